import type { Change } from "../changes/change";
import { describeCondition } from "../changes/conditions";
import { exemptionOf, intentOf } from "../changes/exemption";
import type { SharedCommand } from "../values/command";
import { COMMON_RULINGS } from "../values/common-rulings";
import { remark, type Reason } from "../values/reasons";
import { tagSet, tagsOfCondition } from "../values/tags";
import { text, word } from "../values/text";
import { firstAnswer } from "../world/hooks";
import type { Item } from "../world/item";
import type { PreparedCreature } from "../world/prepared-creature";
import { ActiveRule, type Situation } from "../world/traits/active-rule";
import type { Predicate, RuleOf } from "../world/traits/kinds";
import { rollHooks } from "./hooks";
import type { Effects } from "./outcome";
import type { Resolver } from "./resolver";
import type { SaveEffects } from "./save-effects";

/** The save that an `allowSave` rule gives the target against an effect that normally allows none. */
function allowedSave(target: PreparedCreature, situation: Situation): { save?: string; remarks: Reason[] } {
  const allowing = target.rules("allowSave", situation);
  const source = allowing.find(({ rule }) => rule.save ?? rule.prefers) ?? allowing[0];
  if (!source) return { remarks: [] };
  const { world } = target;
  const remarks = [source.remark("save-allowed")];
  const named = source.rule.save ?? world.saves.find((save) => save === source.rule.prefers);
  if (named) return { save: named, remarks };
  const bonusOf = (save: string): number =>
    firstAnswer(rollHooks(world, "saveBonus"), target, save) ?? target.modifier(save);
  const [best] = world.saves.toSorted((a, b) => bonusOf(b) - bonusOf(a));
  const chosen = remark(text("reason.bestSave"), { ...world.from(COMMON_RULINGS.allowedSave), owner: target.id });
  return { save: best, remarks: [...remarks, chosen] };
}

/** The effect of a rider or a power on one target: an offer to save, or else the damage and the condition directly. */
export function inflict(
  resolver: Resolver,
  source: ActiveRule<"rider"> | ActiveRule<"power">,
  target: PreparedCreature,
  inherited: string[],
  { parts, half, dc }: Pick<SaveEffects, "parts" | "half"> & { dc?: number } = { parts: [], half: false },
): Effects {
  const { owner, rule, item } = source;
  const { condition: id, unit, until } = rule;
  if (id === undefined && !parts.length && rule.save === undefined && "healing" in rule && rule.healing !== undefined)
    return { dice: [], offers: [], changes: [], remarks: [] };
  const role = `duration.${owner.allRules.indexOf(source)}`;
  const rolled =
    id === undefined || rule.duration === undefined
      ? undefined
      : resolver.rollFormula(rule.duration, owner.id, role, source.variables);
  const lasting = rolled && { amount: Math.max(0, rolled.total), unit };
  const tags = [...new Set([...rule.tags, ...(id === undefined ? [] : tagsOfCondition(id)), ...inherited])];
  const condition = id && describeCondition(resolver.world, { id, duration: lasting, until });
  const exemption = exemptionOf(target, tags, intentOf(tags));
  // A target that is exempt from the effect makes no save. Applying the row then says why nothing happens.
  const { save, remarks } = exemption
    ? { save: undefined, remarks: [exemption] }
    : rule.save === undefined
      ? allowedSave(target, { tags: tagSet(tags), other: owner })
      : { save: rule.save, remarks: [] };
  const shown = {
    dice: rolled?.dice ?? [],
    remarks: [
      ...(condition ? [remark(text("reason.rider", { source: item.name, condition }), source.provenance())] : []),
      ...remarks,
    ],
  };
  if (save === undefined) {
    const changes: Change[] = parts.length ? [{ kind: "damage", to: target.id, parts, tags, from: owner.id }] : [];
    if (id)
      changes.push({
        kind: "condition",
        to: target.id,
        id,
        active: true,
        duration: lasting,
        until,
        tags,
        cause: owner.id,
      });
    return { ...shown, changes, offers: [] };
  }
  const effects = {
    source: owner.id,
    ...(id && { condition: id }),
    ...(lasting && { duration: lasting }),
    ...(until && { until }),
    ...(parts.length > 0 && { parts, half }),
  };
  const offer = {
    label: condition ? text("offer.save", { save: word(save), condition }) : text("title.save", { stat: word(save) }),
    command: {
      do: "save",
      who: target.id,
      stat: save,
      target: dc ?? source.amount(rule.target),
      tags,
      ...effects,
    } satisfies SharedCommand,
  };
  return { ...shown, changes: [], offers: [offer] };
}

const INHERITED_TAGS = ["magic", "spell", "sorcery", "divine", "holy", "unholy", "spirit-edge", "glamour", "inhaled"];

/** The tags that an attack passes on to the other effects of its hit. */
export const inheritedTags = ({ tags }: Situation): string[] => INHERITED_TAGS.filter((tag) => tags.has(tag));

/** The effects of an attack's riders on a hit. They inherit tags such as `magic` from the attack. */
export function ridersOf(
  resolver: Resolver,
  attacker: PreparedCreature,
  target: PreparedCreature,
  situation: Situation,
): Effects {
  const all = attacker
    .rules("rider", situation)
    .map((source) => inflict(resolver, source, target, inheritedTags(situation)));
  return {
    dice: all.flatMap(({ dice }) => dice),
    offers: all.flatMap(({ offers }) => offers),
    changes: all.flatMap(({ changes }) => changes),
    remarks: all.flatMap(({ remarks }) => remarks),
  };
}

/** Wraps a spell's effect as a `power` rule, so that the same defences apply to spells and to traits' powers. */
export const spellPower = (
  caster: PreparedCreature,
  item: Item,
  effect: Omit<RuleOf<"power">, "kind" | "unit" | keyof Predicate>,
): ActiveRule<"power"> =>
  new ActiveRule<"power">({ kind: "power", unit: "rounds", if: [], any: [], unless: [], ...effect }, item, caster);
