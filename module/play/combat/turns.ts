import { groupsOf, isTied, type Move } from "@fourfold/rules";
import { modelOfActor } from "../../data/creature-model";
import { membersOf, setInitiative, combatStateOf } from "./state";
import { Queue } from "../writer/queue";
import { run } from "../rolling/run-later";
import { tryAndNotify } from "../users/notify";
import { ask } from "../writer/writer";

// One at a time, so that a second click finds the roll made.
const rolls = new Queue();

/** Dice that always tie must not hold up the fight. */
const MOST_REROLLS = 10;

/** Rolls once for each group of these that has no initiative yet, with the best of it that this user owns. */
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

/** Asks the writer for a move, and tells the user if it is refused. The first one rolls for all who have not. */
export async function moveFight(combat: Combat.Implementation, move: Move): Promise<boolean> {
  const { fight } = combatStateOf(combat);
  if (!fight.step && game.user.isGM) await rollForAll(combat);
  const made = await tryAndNotify(async () => {
    await ask({ action: "turn", combat: combat.id ?? "", step: fight.step, move });
    return true;
  });
  return made ?? false;
}

/** Standing up costs what drawing an item does: the turn's movement, less what the creature keeps. */
export async function standUp(combat: Combat.Implementation, id: string): Promise<void> {
  if (await moveFight(combat, { do: "handle", id }))
    await combat.combatants.get(id)?.actor?.toggleStatusEffect("prone", { active: false });
}
