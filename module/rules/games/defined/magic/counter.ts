import type { Resolved } from "../../../core/rolls/command";
import { diceWithAdvantage, opponentOf, rollContest, type Side } from "../../../core/rolls/contest";
import { advantageRemarks, modifiersOn, netAdvantageOf, type RollOptions } from "../../../core/rolls/modifiers";
import type { Offer } from "../../../core/rolls/outcome";
import type { Resolver } from "../../../core/rolls/resolver";
import type { CommandFor } from "../../../core/values/command";
import { reason, sum } from "../../../core/values/reasons";
import { tagSet } from "../../../core/values/tags";
import { named, text, word } from "../../../core/values/text";
import type { Item } from "../../../core/world/item";
import type { PreparedCreature } from "../../../core/world/prepared-creature";
import { canStop } from "../elements";
import type { cast } from "./cast";
import { casterLevelOf, MAGIC_RULINGS, spellsOf } from "./caster";
import type { Casting } from "./effect";
import { spellOf, tagsOf } from "./fields";
import { slotsFor } from "./slots";

/** A spell that the creature could cast now to counter a spell with the tags `against`. */
export const counterspellOf = (creature: PreparedCreature, against: string[] = []): Item | undefined =>
  spellsOf(creature).find(
    (item) =>
      item.fields.counters &&
      canStop(tagsOf(spellOf(item)), against) &&
      creature.canAct("spell", "magic") &&
      creature.uses(item)?.left !== 0 &&
      (spellOf(item).casting === "ability" || slotsFor(creature, item).length),
  );

/** Offers a counterspell to the caster's opponents, and to any ally among the `victims` that the spell would harm. */
export const counterOffers = ({ caster, tags }: Casting, against: number, victims: PreparedCreature[]): Offer[] =>
  [...caster.world.creatures.values()].flatMap(({ id, npc }) => {
    const creature = caster.world.creature(id);
    const item =
      creature !== caster &&
      (npc !== caster.source.npc || victims.includes(creature)) &&
      counterspellOf(creature, tags);
    const label = text("magic.counterOffer", { who: named(id) });
    return item
      ? [
          {
            label,
            command: { do: "cast", who: id, with: item.id, to: [caster.id], against } satisfies CommandFor<typeof cast>,
          },
        ]
      : [];
  });

type Options = Pick<RollOptions, "modifier" | "advantage" | "disadvantage" | "tags">;

/** One side of a counterspell contest. `lead` is how many levels this creature's slot is above the other's. */
function sideOf(
  creature: PreparedCreature,
  other: PreparedCreature,
  lead: number,
  options: Options,
  tie: number,
): Side {
  const { world } = creature;
  const situation = { tags: tagSet(["contest", "counterspell", ...options.tags]), other };
  const modifiers = modifiersOn(creature, situation, options);
  const { casterLevel, counterStep } = MAGIC_RULINGS;
  const bonus = sum([
    reason(word("casterLevel"), casterLevelOf(creature), world.from(casterLevel)),
    reason(text("magic.higherSlot"), Math.max(0, lead) * world.ruling(counterStep), world.from(counterStep)),
    ...modifiers.bonus,
  ]);
  return {
    creature,
    situation,
    bonus,
    dice: diceWithAdvantage(20, netAdvantageOf(modifiers)),
    score: (face) => 2 * (face + bonus.total) + tie,
    remarks: advantageRemarks(creature, modifiers),
  };
}

export function counter(resolver: Resolver, lead: number, options: Options): Omit<Resolved, "title"> {
  const { who, world } = resolver;
  const caster = opponentOf(resolver);
  const plain = { modifier: 0, advantage: false, disadvantage: false, tags: [] };
  const tie = world.ruling(MAGIC_RULINGS.counterTies) ? 1 : -1;
  const { rows, result } = rollContest(
    resolver,
    sideOf(who, caster, lead, options, tie),
    sideOf(caster, who, -lead, plain, 0),
  );
  return { rows, result, cancels: result.success === true };
}
