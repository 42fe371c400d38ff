import type { Being } from "../../core/being";
import { loses, type Change } from "../../core/changes/change";
import { defineCommand } from "../../core/command";
import { diceFormula, initially, integer } from "../../core/fields";
import { levelGained, levelPanel } from "../../core/growth/level";
import { cannotRest } from "../../core/health/dying";
import type { RestSpec } from "../../core/health/rests";
import type { Part } from "../../core/parts";
import { atLeast, reason, sum, type Reason } from "../../core/reasons";
import { fixedRuling } from "../../core/rulings";
import { text, word } from "../../core/text";

const FIELDS = { baseHp: initially(20, integer(0, 100_000)) };
const RULINGS = { hitPoints: fixedRuling("hitPoints"), twoRests: fixedRuling("twoRests") };

const hardiness = (being: Being, levels: number): Reason =>
  reason(word("constitution"), being.creature.npc ? 0 : being.modifier("constitution") * levels, "book");

function maxHp(being: Being): Reason[] {
  const reasons = [
    reason(text("reason.base"), being.read(FIELDS).baseHp, "table"),
    hardiness(being, being.creature.level),
  ];
  const from = being.world.from(RULINGS.hitPoints);
  return atLeast(reasons, 1, from);
}

const levelUp = defineCommand({
  fields: { hitDie: initially("1d6", diceFormula()) },
  ask: ["hitDie"],
  immediate: true,
  resolve(resolver, { hitDie }) {
    const { who } = resolver;
    resolver.requireAlive(who);
    const { total, dice } = resolver.rollFormula(hitDie, who.id, "hitDie", who.variables);
    const [label, by] = [text("vorrengarde.field.baseHp"), Math.max(0, total)];
    const health = sum([reason(label, by, who.world.from(RULINGS.hitPoints)), hardiness(who, 1)]);
    return levelGained(who, [{ path: "baseHp", label, by }], health, dice, true);
  },
});

const refusal: RestSpec["refusal"] = (being) =>
  being.health <= 0 && !being.is("stable") ? cannotRest(being) : undefined;

export const health: Part = {
  commands: { levelUp },
  rulings: RULINGS,
  creatureFields: FIELDS,
  pools: { hp: { max: maxHp, min: -1e9 } },
  rests: {
    short: { hours: 1, refreshes: ["short-rest"], refusal },
    long: { hours: 8, sleep: true, refreshes: ["short-rest", "long-rest", "daily"], refusal },
  },
  onRest(being, { kind }) {
    const { id: to, world } = being;
    const amount = kind === "long" ? being.pool("hp").max.total - being.health : 0;
    const reasons = [reason(word("long-rest"), amount, world.from(RULINGS.twoRests))];
    const changes: Change[] = amount ? [{ kind: "heal", to, amount, reasons, tags: [] }] : [];
    if (being.is("strained")) changes.push(loses(being, "strained"));
    return { changes };
  },
  panels: (being) => [levelPanel(being)],
};
