import type { Being } from "../../core/being";
import { applyHealing } from "../../core/changes/amounts";
import { gains, type Change, type Harm } from "../../core/changes/change";
import type { Draft } from "../../core/changes/draft";
import { defineCommand } from "../../core/command";
import { deathSaveCommand, deathSaveFor, FIRST_AID, firstAidLine, giveFirstAid } from "../../core/health/dying";
import type { Line, Panel } from "../../core/panel";
import type { Part } from "../../core/parts";
import { reason, remark, sum, type Provenance } from "../../core/reasons";
import { d20Test } from "../../core/rolls/d20";
import { influencesOn, ROLL_FIELDS, tagSet } from "../../core/rolls/influences";
import { rollTest } from "../../core/rolls/test";
import { flagRuling, numberRuling } from "../../core/rulings";
import { text, word } from "../../core/text";
import { basisOf } from "./checks";

export const WOUNDS = "wounds";
export const FAILED = "failedDeathSaves";
const PASSED = "passedDeathSaves";

/** A Blow of Mercy leaves even an NPC dying and not dead. */
export const FELLED_BY_MERCY = "blow-of-mercy";

export const DYING_RULINGS = {
  firstAid: FIRST_AID,
  deathSaveDc: numberRuling("deathSaveDc", 10, 1, 20),
  deathSaves: numberRuling("deathSaves", 3, 1, 20),
  npcsDie: flagRuling("npcsDie", true),
};

/** How many failed death saves kill, and how many passed ones stabilize. */
export const deathSavesOf = ({ world }: Being): number => world.ruling(DYING_RULINGS.deathSaves);

export const tally = ({ id: to }: Being, counter: string, by: number): Change => ({
  kind: "counter",
  to,
  counter,
  by,
  label: word(counter),
});

function vitals(being: Being): string[] {
  if (being.health > 0 || being.is("dead")) return [];
  const outright = being.creature.npc && !being.mark(FELLED_BY_MERCY) && being.world.ruling(DYING_RULINGS.npcsDie);
  if (outright || being.counter(FAILED) >= deathSavesOf(being)) return ["dead"];
  return being.is("stable") ? ["unconscious"] : ["unconscious", "dying"];
}

const deathSave = deathSaveCommand((resolver, command) => {
  const { who, world } = resolver;
  const { deathSaveDc, deathSaves } = DYING_RULINGS;
  const situation = { tags: tagSet(["save", "death-save", ...command.tags]) };
  const influences = influencesOn(who, situation, command);
  const needed = deathSavesOf(who);
  const [passed, failed] = [who.counter(PASSED), who.counter(FAILED)];
  const { row, success, result } = rollTest(resolver, {
    roller: who,
    situation,
    influences,
    bonus: sum(influences.bonus),
    target: sum([reason(word("deathSave"), world.ruling(deathSaveDc), world.from(deathSaveDc))]),
    targetLabel: word("target"),
    naturals: true,
    remarks: [
      remark(text("defined.dying.soFar", { passed, failed, needed }), { ...world.from(deathSaves), owner: who.id }),
    ],
  });
  const stable = success && passed + 1 >= needed;
  const changes = stable ? [gains(who, "stable")] : [tally(who, success ? PASSED : FAILED, 1)];
  return { row: { ...row, changes }, result };
});

const stabilize = defineCommand({
  fields: ROLL_FIELDS,
  ask: ["modifier", "advantage", "tags"],
  targeted: true,
  resolve: (resolver, command) =>
    giveFirstAid(resolver, command, (target) => {
      const { who } = resolver;
      const test = d20Test(who, "check", basisOf(who, "heal"), {
        ...command,
        target,
        tags: [...command.tags, "stabilize"],
      });
      resolver.act(who, test.situation);
      const { row, result } = rollTest(resolver, test);
      return { title: word("stabilize"), rows: [row], result };
    }),
});

function addOne(draft: Draft, owner: string, counter: string, from: Provenance): void {
  draft.report.remarks.push(reason(word(counter), draft.count(owner, counter, 1), { ...from, owner }));
}

const forgetPasses = (draft: Draft, being: Being): void => void draft.count(being.id, PASSED, -being.counter(PASSED));

/** An extra may keep a creature on its feet at 0 HP. */
const isDown = (being: Being): boolean => being.health <= 0 && ["dying", "stable", "dead"].some((id) => being.is(id));

/** A fall to 0 HP leaves a wound, and a blow down there costs a death save. */
function afterDamage(draft: Draft, before: Being, { pools }: Harm): void {
  const { id } = before;
  const after = draft.being(id);
  if (!pools[draft.world.game.health] || !isDown(after) || before.is("dead")) return;
  if (!before.is("dying")) forgetPasses(draft, after);
  if (isDown(before)) addOne(draft, id, FAILED, draft.world.from(DYING_RULINGS.deathSaves));
  else if (!after.creature.npc || !after.is("dead")) addOne(draft, id, WOUNDS, { origin: "book" });
}

/** Regaining HP wakes a creature, whatever knocked it out. */
function afterHealing(draft: Draft, { id }: Being): void {
  forgetPasses(draft, draft.being(id));
  if (draft.being(id).mark(FELLED_BY_MERCY)) draft.setMark(id, FELLED_BY_MERCY, null);
  draft.removeConditions(id, (entry) => entry.id === "unconscious");
}

/** One whose unconsciousness is cured is healed up to 1 HP. */
function afterCure(draft: Draft, { id: to, health }: Being, condition: string): void {
  if (condition === "unconscious" && health < 1)
    applyHealing(draft, { kind: "heal", to, amount: 1 - health, tags: [] });
}

function dyingPanel(being: Being): Panel {
  const count = (counter: string): Line => ({ label: word(counter), counter, value: being.counter(counter) });
  const down = being.is("dying");
  const shown = [WOUNDS, FAILED].filter(
    (counter) => down || being.counter(counter) || (counter === WOUNDS && !being.creature.npc),
  );
  return {
    place: "vitals",
    lines: [...shown.map(count), down ? { ...count(PASSED), actions: deathSaveFor(being) } : firstAidLine(being)],
  };
}

export const dying: Part = {
  commands: { deathSave, stabilize },
  rulings: DYING_RULINGS,
  counters: [WOUNDS, FAILED, PASSED],
  vitals,
  afterDamage,
  afterHealing,
  afterCure,
  panels: (being) => [dyingPanel(being)],
};
