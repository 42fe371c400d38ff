import { usePower } from "../../core/commands/power";
import { COMMAND_FIELDS, type CommandSpec, type Resolved } from "../../core/rolls/command";
import { inflict, spellPower } from "../../core/rolls/inflict";
import { withEffects } from "../../core/rolls/outcome";
import type { Resolver } from "../../core/rolls/resolver";
import { BadInput } from "../../core/values/errors";
import { plainText, tagList } from "../../core/values/fields";
import { pickFields, readFields } from "../../core/values/read";
import { figure, reason, sum, type Sum } from "../../core/values/reasons";
import { text, word } from "../../core/values/text";
import type { Item } from "../../core/world/item";
import type { PreparedCreature } from "../../core/world/prepared-creature";
import type { ActiveRule } from "../../core/world/traits/active-rule";
import { attack } from "./attack/command";
import { SPELL_FIELDS } from "./items";
import { RULINGS } from "./rulings";
import { statReason } from "./scores";

const MAGIC = { mind: { method: "sorcery", stat: "logic" }, spirit: { method: "divine", stat: "faith" } } as const;

export const magicOf = (item: Item): (typeof MAGIC)[keyof typeof MAGIC] =>
  MAGIC[item.fields.pool === "spirit" ? "spirit" : "mind"];

/** The Target Mark for a save against this spell. */
export function spellMark(caster: PreparedCreature, item: Item): Sum {
  const { world } = caster;
  const from = world.from(RULINGS.spellMark);
  return sum([
    reason(text("reason.base"), world.ruling(RULINGS.spellMark), from),
    statReason(caster, magicOf(item).stat, from),
  ]);
}

function powerOf(caster: PreparedCreature, item: Item, mark: number): ActiveRule<"power"> {
  const spell = pickFields(SPELL_FIELDS, item.fields, item.slug);
  const { dice, heals, damageType: type, save, half, condition, rounds: duration } = spell;
  const effect = { [heals ? "healing" : "damage"]: dice, type, save, half, condition, duration };
  const tags = ["spell", "magic", magicOf(item).method, ...spell.tags];
  return spellPower(caster, item, { ...effect, target: `${mark}`, tags });
}

/** Adds the spell's condition to each hit, with a save if the spell has one. */
function withCondition(resolver: Resolver, attacked: Resolved, source: ActiveRule<"power">, tags: string[]): Resolved {
  const rows = attacked.rows.map((row) => {
    if (row.subject === null || !row.verdict?.success || source.rule.condition === undefined) return row;
    return withEffects(row, inflict(resolver, source, resolver.world.creature(row.subject), tags));
  });
  return { ...attacked, rows, result: { ...attacked.result, amount: attacked.result?.damage ?? 0 } };
}

function castSpell(resolver: Resolver, item: Item, source: ActiveRule<"power">, mark: Sum, tags: string[]): Resolved {
  const { who } = resolver;
  const { pool, cost } = resolver.fieldsOf(item, SPELL_FIELDS);
  resolver.requireEquipped(item);
  const paid = resolver.spendPool(who, pool, cost);
  const used = usePower(resolver, source, tags);
  const shown = figure("target", mark, { label: word("target"), owner: who.id, lead: true });
  return {
    ...used,
    rows: used.rows.map((row) =>
      source.rule.save || row.offers.length ? { ...row, figures: [...row.figures, shown] } : row,
    ),
    costs: [...(used.costs ?? []), ...paid],
  };
}

/**
 * Takes the fields of `attack`, because a spell may be an attack. The sheet's button sets `method` for such a spell.
 */
export const cast: CommandSpec = {
  ...attack,
  name: "cast",
  ask: (command) => (command.method ? attack.ask(command) : ["tags"]),
  resolve(resolver, command) {
    const { who } = resolver;
    readFields({ ...COMMAND_FIELDS, ...attack.fields }, command);
    const { with: id, tags } = pickFields({ with: plainText(), tags: tagList() }, command);
    const item = resolver.item(who, id);
    if (item.type !== "spell") throw new BadInput("with", text("realms.spell.notOne", { item: item.name }));
    const mark = spellMark(who, item);
    const source = powerOf(who, item, mark.total);
    const done = item.fields.attacks
      ? withCondition(resolver, attack.resolve(resolver, command), source, tags)
      : castSpell(resolver, item, source, mark, tags);
    return { ...done, result: { ...done.result, dc: mark.total } };
  },
};
