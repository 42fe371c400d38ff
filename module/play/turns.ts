import type { Move } from "@fourfold/rules";
import { modelOfActor } from "../data/creature-model";
import { unchecked } from "../data/write";
import { membersOf, standingIn } from "./fights";
import { Queue } from "./queue";
import { run } from "./run";
import { orTell } from "./tell";
import { ask } from "./writer";

// One at a time, so that a second click finds the roll made.
const rolls = new Queue();

/** Rolls once for each group of these that has no initiative yet. A latecomer joins the others of its kind. */
export const rollInitiative = (combat: Combat.Implementation, ids: string[]): Promise<void> =>
  rolls.add(async () => {
    for (const id of ids) {
      const { fighters, world } = standingIn(combat);
      const { order } = world.table;
      const [fighter, combatant] = [fighters.find((one) => one.id === id), combat.combatants.get(id)];
      if (fighter?.initiative !== null || !combatant?.isOwner) continue;
      const group = fighters.filter((one) => order.groupOf(one, world) === order.groupOf(fighter, world));
      const who = modelOfActor(combatant.actor)?.parent.uuid;
      const roll = async (): Promise<unknown> =>
        who
          ? (await orTell(() => run({ do: "initiative", who }, { mode: combatant.hidden ? "gm" : "public" })))?.outcome
              .result.total
          : 0;
      const initiative = group.find((one) => one.initiative !== null)?.initiative ?? (await roll());
      const joining = membersOf(
        combat,
        group.flatMap((one) => (one.initiative === null ? [one.id] : [])),
      );
      const updates = joining.filter(({ isOwner }) => isOwner).map((one) => unchecked({ _id: one.id, initiative }));
      if (initiative !== undefined) await combat.updateEmbeddedDocuments("Combatant", updates);
    }
  });

/** Asks the writer for a move, and tells the user if it is refused. The first one rolls for all who have not. */
export async function moveFight(combat: Combat.Implementation, move: Move): Promise<boolean> {
  const { fight, fighters } = standingIn(combat);
  if (!fight.step && game.user.isGM)
    await rollInitiative(
      combat,
      fighters.map(({ id }) => id),
    );
  const made = await orTell(async (anyway) => {
    await ask({ action: "turn", combat: combat.id ?? "", step: fight.step, move: { ...move, anyway } });
    return true;
  });
  return made ?? false;
}

/** Standing up costs what drawing an item does: the turn's movement, less what the creature keeps. */
export async function standUp(combat: Combat.Implementation, id: string): Promise<void> {
  if (await moveFight(combat, { do: "handle", id }))
    await combat.combatants.get(id)?.actor?.toggleStatusEffect("prone", { active: false });
}
