import type { Being } from "../../core/being";
import { defineCommand } from "../../core/command";
import { identifier, initially, integer } from "../../core/fields";
import { soundFields, type Item } from "../../core/item";
import { rowFor } from "../../core/outcome";
import type { Action, Line } from "../../core/panel";
import type { Part } from "../../core/parts";
import { adjust, reason, sum, type Sum } from "../../core/reasons";
import { contestAction } from "../../core/rolls/actions";
import { named, text, word, type Text } from "../../core/text";
import { lastingModifier } from "./attributes";
import { rollAction } from "./checks";
import { RULINGS } from "./rulings";
import { ranksCounter, ranksIn, requireSkill, SKILL_FIELDS, skillsOf } from "./skills";

const FIELDS = { skillPoints: initially(4, integer(0, 1000)) };

const knownSkills = (being: Being): Item[] => skillsOf(being).filter((skill) => ranksIn(being, skill) > 0);

const mostKnown = (being: Being): number =>
  being.world.compute(RULINGS.skillsKnown, { modifier: lastingModifier(being, "intelligence") });

export function pointsLeft(being: Being): Sum {
  const { level } = being.creature;
  const from = being.world.from(RULINGS.skillPoints);
  const each = (what: Text): Text => text("defined.skills.eachLevel", { what, level });
  const earned = [
    reason(each(text("reason.base")), being.read(FIELDS).skillPoints * level, "table"),
    reason(each(word("intelligence")), lastingModifier(being, "intelligence") * level, "book"),
  ];
  return sum([
    ...adjust(earned, (total) => Math.max(level, total), each(text("reason.atLeast", { min: 1 })), from),
    ...knownSkills(being).map((skill) => reason(skill.name, -ranksIn(being, skill), from)),
  ]);
}

/** Spends skill points on ranks, or with `ranks` below 0 takes them back. */
const train = defineCommand({
  fields: { skill: identifier(), ranks: initially(1, integer(-1000, 1000)) },
  ask: ["ranks"],
  immediate: true,
  resolve(resolver, { skill: id, ranks }) {
    const { who } = resolver;
    resolver.requireAlive(who);
    const skill = requireSkill(who, id, "skill");
    const counter = ranksCounter(skill);
    const [left, most] = [pointsLeft(who).total, mostKnown(who)];
    const data = { who: named(who.id), skill: skill.name };
    if (ranks > Math.max(0, left))
      resolver.refuse(text("refusal.cost", { ...data, pool: text("defined.skills.points"), cost: ranks, left }));
    if (ranks > 0 && !ranksIn(who, skill) && knownSkills(who).length >= most)
      resolver.refuse(text("defined.skills.tooMany", { ...data, most }));
    if (who.counter(counter) < -ranks)
      resolver.refuse(text("defined.skills.tooFew", { ...data, bought: who.counter(counter) }));
    const label = text("defined.skills.ranksIn", data);
    return {
      title: label,
      rows: [rowFor(who.id, { changes: [{ kind: "counter", to: who.id, counter, by: ranks, label }] })],
    };
  },
});

function skillLine(being: Being, skill: Item): Line[] {
  const { stat } = soundFields(SKILL_FIELDS, skill) ?? {};
  if (!stat) return [];
  const who = being.id;
  const check = rollAction(being, "check", skill.id);
  const actions: Action[] = [
    { ...check, label: word("check"), subject: skill.name },
    contestAction(being, skill.id, text("defined.contest", { stat: skill.name })),
    {
      label: text("defined.skills.ranksIn", { skill: skill.name }),
      icon: "plus",
      command: { do: "train", who, skill: skill.id },
    },
  ];
  const notes = [text("defined.skills.note", { stat: word(stat), ranks: ranksIn(being, skill) })];
  return [{ label: skill.name, img: skill.img, notes, actions }];
}

export const training: Part = {
  creatureFields: FIELDS,
  commands: { train },
  objection(before, after) {
    // Lost Intelligence may overdraw the points, and nobody chose that.
    const lostLevel = after.creature.level < before.creature.level && !after.creature.npc;
    const short = lostLevel ? -pointsLeft(after).total : 0;
    return short > 0 ? text("defined.skills.overdrawn", { who: named(after.id), short }) : undefined;
  },
  panels(being) {
    const known = text("defined.skills.of", { count: knownSkills(being).length, most: mostKnown(being) });
    const account = [
      { label: text("defined.skills.left"), sum: pointsLeft(being) },
      { label: text("defined.skills.known"), value: known },
    ];
    const lines = skillsOf(being).flatMap((skill) => skillLine(being, skill));
    return [being.creature.npc ? [] : account, lines].map((some) => ({ place: "main", tab: "skills", lines: some }));
  },
};
