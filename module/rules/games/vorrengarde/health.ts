import { loses, type Change } from "../../core/changes/change";
import { cannotRest } from "../../core/commands/dying";
import { levelGained, levelPanel } from "../../core/commands/level";
import type { RestSpec } from "../../core/commands/rest-rules";
import { defineCommand } from "../../core/rolls/command";
import type { Subsystem } from "../../core/subsystems/define-game";
import { diceFormula, initially, integer } from "../../core/values/fields";
import { atLeast, reason, sum, type Reason } from "../../core/values/reasons";
import { fixedRuling } from "../../core/values/rulings";
import { text, word } from "../../core/values/text";
import type { PoolSpec } from "../../core/world/game";
import type { PreparedCreature } from "../../core/world/prepared-creature";

const FIELDS = { baseHp: initially(20, integer(0, 100_000)) };
const RULINGS = { hitPoints: fixedRuling("hitPoints"), twoRests: fixedRuling("twoRests") };

const constitutionHp = (creature: PreparedCreature, levels: number): Reason =>
  reason(word("constitution"), creature.source.npc ? 0 : creature.modifier("constitution") * levels, "book");

function maxHp(creature: PreparedCreature): Reason[] {
  const reasons = [
    reason(text("reason.base"), creature.read(FIELDS).baseHp, "table"),
    constitutionHp(creature, creature.source.level),
  ];
  const from = creature.world.from(RULINGS.hitPoints);
  return atLeast(reasons, 1, from);
}

export const HIT_POINTS: PoolSpec = { max: maxHp, min: -1e9 };

const levelUp = defineCommand({
  name: "levelUp",
  kind: "advancement",
  fields: { hitDie: initially("1d6", diceFormula()) },
  ask: ["hitDie"],
  immediate: true,
  resolve(resolver, { hitDie }) {
    const { who } = resolver;
    resolver.requireAlive(who);
    const { total, dice } = resolver.rollFormula(hitDie, who.id, "hitDie", who.variables);
    const [label, by] = [text("vorrengarde.field.baseHp"), Math.max(0, total)];
    const health = sum([reason(label, by, who.world.from(RULINGS.hitPoints)), constitutionHp(who, 1)]);
    return levelGained(who, [{ path: "baseHp", label, by }], health, dice, true);
  },
});

const refusal: RestSpec["refusal"] = (creature) =>
  creature.health <= 0 && !creature.is("stable") ? cannotRest(creature) : undefined;

export const health: Subsystem = {
  commands: [levelUp],
  rulings: RULINGS,
  creatureFields: FIELDS,
  rests: {
    short: { hours: 1, refreshes: ["short-rest"], refusal },
    long: { hours: 8, sleep: true, refreshes: ["short-rest", "long-rest", "daily"], refusal },
  },
  onRest(creature, { kind }) {
    const { id: to, world } = creature;
    const amount = kind === "long" ? creature.pool("hp").max.total - creature.health : 0;
    const reasons = [reason(word("long-rest"), amount, world.from(RULINGS.twoRests))];
    const changes: Change[] = amount ? [{ kind: "heal", to, amount, reasons, tags: [] }] : [];
    if (creature.is("strained")) changes.push(loses(creature, "strained"));
    return { changes };
  },
  panels: (creature) => [levelPanel(creature)],
};
