import { commandHooks, SECONDS, text, type Doc } from "@fourfold/rules";
import type { MessageData } from "../cards/post";
import { findCreature } from "../creatures/lookup";
import { dataOf } from "../history/documents";
import { tryAndNotify } from "../users/notify";
import { runAutomatic } from "../writer/jobs/automatic";
import { isOwnWrite } from "../writer/save-documents";
import { isWriter } from "../writer/tab";
import { writeEntry, type JobResult, type Work } from "../writer/write-entry";

/** Records the end of a fight, with what the rules ask for each creature then, such as the collapse after a Last Stand. */
async function endFight(combat: Combat.Implementation, work: Work): Promise<JobResult> {
  const { draft } = work;
  draft.edit([{ doc: combat.uuid, path: [] }]);
  const messages: MessageData[] = [];
  for (const { actor, hidden } of combat.combatants.contents) {
    const creature = findCreature(actor?.uuid ?? "")?.creature;
    for (const command of creature ? commandHooks(creature.world, "afterCombat").flatMap((hook) => hook(creature)) : [])
      messages.push(...(await runAutomatic(command, Boolean(hidden), work)));
  }
  // Finishes the last round, so that every reaction is available again when the next fight begins.
  draft.passTime(SECONDS.rounds);
  return { heading: { kind: "turn", title: text("history.fightEnded") }, messages };
}

function onCombatDeleted(combat: Combat.Implementation, options: object): void {
  if (!isWriter() || !combat.started || isOwnWrite(options) || combat.getFlag("fourfold", "selfCheck")) return;
  const deleted: [string, Doc][] = [[combat.uuid, structuredClone(dataOf(combat))]];
  void tryAndNotify(() => writeEntry((work) => endFight(combat, work), { deleted }));
}

export function registerCombatEnd(): void {
  Hooks.on("deleteCombat", onCombatDeleted);
}
