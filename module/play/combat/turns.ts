import { groupsOf, isTied, type Move } from "@fourfold/rules";
import { modelOfActor } from "../../data/creature-model";
import { run } from "../rolling/run";
import { tryAndNotify } from "../users/notify";
import { Queue } from "../writer/queue";
import { ask } from "../writer/writer";
import { combatStateOf, membersOf, setInitiative } from "./state";

// Rolls are queued, so that a second click sees that the first has already rolled.
const rolls = new Queue();

/** A limit on rerolling ties, in case the dice always tie. */
const MOST_REROLLS = 10;

/**
 * Rolls once for each group that includes one of `ids` and has no initiative. The group's best member that this user
 * owns rolls.
 */
export const rollInitiative = (combat: Combat.Implementation, ids: string[]): Promise<void> =>
  rolls.add(async () => {
    const { fighters, world } = combatStateOf(combat);
    for (const group of groupsOf(fighters, world)) {
      const members = group.map(({ id }) => id);
      const roller = membersOf(combat, members).find(({ isOwner }) => isOwner);
      const unrolled = membersOf(combat, members).every(({ initiative }) => initiative === null);
      if (!roller || !unrolled || !members.some((id) => ids.includes(id))) continue;
      const who = modelOfActor(roller.actor)?.parent.uuid;
      const mode = roller.hidden ? "gm" : "public";
      const initiative = who
        ? (await tryAndNotify(() => run({ do: "initiative", who }, { mode })))?.outcome.result.total
        : 0;
      if (typeof initiative === "number")
        await setInitiative(
          combat,
          members.map((id) => ({ id, initiative })),
        );
    }
  });

async function rollForAll(combat: Combat.Implementation): Promise<void> {
  const ids = combat.combatants.map(({ id }) => id ?? "");
  await rollInitiative(combat, ids);
  for (let left = MOST_REROLLS; left; left--) {
    const { fighters, world } = combatStateOf(combat);
    if (!isTied(fighters, world)) return;
    await setInitiative(
      combat,
      ids.map((id) => ({ id, initiative: null })),
    );
    await rollInitiative(combat, ids);
  }
}

/**
 * Sends a move to the writer, and notifies the user if it is refused. Before the first move, rolls any missing
 * initiative.
 */
export async function moveFight(combat: Combat.Implementation, move: Move): Promise<boolean> {
  const { fight } = combatStateOf(combat);
  if (!fight.step && game.user.isGM) await rollForAll(combat);
  const made = await tryAndNotify(async () => {
    await ask({ action: "turn", combat: combat.id ?? "", step: fight.step, move });
    return true;
  });
  return made ?? false;
}

/** Standing up costs the same as drawing an item: the turn's movement, except what a trait lets the creature keep. */
export async function standUp(combat: Combat.Implementation, id: string): Promise<void> {
  if (await moveFight(combat, { do: "handle", id }))
    await combat.combatants.get(id)?.actor?.toggleStatusEffect("prone", { active: false });
}
