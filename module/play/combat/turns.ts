import { groupsOf, isStalled, isTied, text, type Move } from "@fourfold/rules";
import { modelOfActor } from "../../data/creature-model";
import { storedFight } from "../../data/fight-model";
import { mayWrite } from "../history/documents";
import { run } from "../rolling/run";
import { tryAndNotify } from "../users/notify";
import { runTurnJob } from "../writer/jobs/turn";
import { Queue } from "../writer/queue";
import { syncTurn } from "../writer/save-documents";
import { writeEntry } from "../writer/write-entry";
import { ask } from "../writer/writer";
import { encounterOf, initiativeEdit, membersOf } from "./state";

// Rolls are queued, so that a second click sees that the first has already rolled.
const rolls = new Queue();

/** A limit on rerolling ties, in case the dice always tie. */
const MOST_REROLLS = 10;

/** Sets or clears the initiative of those of these combatants that this user owns. */
export async function setInitiative(
  combat: Combat.Implementation,
  ids: string[],
  initiative: number | null,
): Promise<void> {
  const edits = ids.map((id) => initiativeEdit(combat, id, initiative)).filter((edit) => mayWrite(game.user, edit));
  const title = text(initiative === null ? "history.initiativeCleared" : "history.initiativeSet", {
    who: membersOf(combat, ids).map(({ name }) => name ?? ""),
    to: initiative ?? "",
  });
  await ask({ action: "edit", kind: "turn", title, edits });
}

/**
 * Rolls once for each group that includes one of `ids` and has no initiative. The group's best member that this user
 * owns rolls.
 */
export const rollInitiative = (combat: Combat.Implementation, ids: string[]): Promise<void> =>
  rolls.add(async () => {
    const { fighters, world } = encounterOf(combat);
    for (const group of groupsOf(fighters, world)) {
      const members = group.map(({ id }) => id);
      const roller = membersOf(combat, members).find(({ isOwner }) => isOwner);
      const unrolled = membersOf(combat, members).every(({ initiative }) => initiative === null);
      if (!roller || !unrolled || !members.some((id) => ids.includes(id))) continue;
      const who = modelOfActor(roller.actor)?.parent.uuid;
      const mode = roller.hidden ? "gm" : "public";
      const initiative = { combat: combat.id ?? "", combatants: members };
      await tryAndNotify<unknown>(() =>
        who ? run({ do: "initiative", who }, { mode, initiative }) : setInitiative(combat, members, 0),
      );
    }
  });

async function rollForAll(combat: Combat.Implementation): Promise<void> {
  const ids = combat.combatants.map(({ id }) => id ?? "");
  await rollInitiative(combat, ids);
  for (let left = MOST_REROLLS; left; left--) {
    const { fighters, world } = encounterOf(combat);
    if (!isTied(fighters, world)) return;
    await setInitiative(combat, ids, null);
    await rollInitiative(combat, ids);
  }
}

/**
 * Sends a move to the writer, and notifies the user if it is refused. Before the first move, rolls any missing
 * initiative.
 */
export async function moveFight(combat: Combat.Implementation, move: Move, standsUp?: boolean): Promise<void> {
  const { step } = encounterOf(combat).fight;
  if (!step && game.user.isGM) await rollForAll(combat);
  await tryAndNotify(() => ask({ action: "turn", combat: combat.id ?? "", step, move, standsUp }));
}

/** Standing up costs the same as drawing an item: the turn's movement, except what a trait lets the creature keep. */
export const standUp = (combat: Combat.Implementation, id: string): Promise<void> =>
  moveFight(combat, { do: "handle", id }, true);

/** Has the writer end the fight and delete its Combat. */
export async function endFight(combat: Combat.Implementation): Promise<void> {
  await tryAndNotify(() => ask({ action: "endFight", combat: combat.id ?? "" }));
}

/** Takes back the fight's last move. */
export async function stepBack(combat: Combat.Implementation): Promise<void> {
  const { step } = storedFight(combat);
  await tryAndNotify((anyway, withLater) => ask({ action: "back", combat: combat.id ?? "", step, anyway, withLater }));
}

/** Moves the fight on if the combatant who was up has `left`. Otherwise keeps Foundry's `turn` on whoever is up. */
export const afterCombatantsChange = (combat: Combat.Implementation, left: boolean): Promise<void> =>
  writeEntry(async (work) => {
    const { fight, fighters } = encounterOf(combat);
    if (!fight.step || !game.combats.has(combat.id ?? "")) return undefined;
    if (left && isStalled(fight, fighters))
      return runTurnJob({ action: "turn", combat: combat.id ?? "", step: fight.step, move: { do: "resume" } }, work);
    await syncTurn(combat);
    return undefined;
  });
