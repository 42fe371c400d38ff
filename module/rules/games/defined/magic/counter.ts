import type { Being } from "../../../core/being";
import type { Resolved } from "../../../core/command";
import type { Item } from "../../../core/item";
import type { Offer } from "../../../core/outcome";
import { reason, sum } from "../../../core/reasons";
import type { Resolver } from "../../../core/resolver";
import { edgeDice, opponentOf, rollContest, type Side } from "../../../core/rolls/contest";
import { edgeOf, edgeRemarks, influencesOn, tagSet, type RollOptions } from "../../../core/rolls/influences";
import { named, text, word } from "../../../core/text";
import { canStop } from "../elements";
import { casterLevelOf, MAGIC_RULINGS, spellsOf } from "./caster";
import type { Casting } from "./effect";
import { spellOf, tagsOf } from "./fields";
import { slotsFor } from "./slots";

/** The spell with which it could counter another now. */
export const counterspellOf = (being: Being, against: string[] = []): Item | undefined =>
  spellsOf(being).find(
    (item) =>
      item.fields.counters &&
      canStop(tagsOf(spellOf(item)), against) &&
      being.canAct("spell", "magic") &&
      being.uses(item)?.left !== 0 &&
      (spellOf(item).casting === "ability" || slotsFor(being, item).length),
  );

/** For the other side, and for any of the caster's own that the spell is aimed at to its harm. */
export const counterOffers = ({ caster, tags }: Casting, against: number, victims: Being[]): Offer[] =>
  [...caster.world.creatures.values()].flatMap(({ id, npc }) => {
    const being = caster.world.being(id);
    const item =
      being !== caster && (npc !== caster.creature.npc || victims.includes(being)) && counterspellOf(being, tags);
    const label = text("magic.counterOffer", { who: named(id) });
    return item ? [{ label, command: { do: "cast", who: id, with: item.id, to: [caster.id], against } }] : [];
  });

type Options = Pick<RollOptions, "modifier" | "advantage" | "disadvantage" | "tags">;

/** `lead` is how many levels its slot is above the other's. */
function sideOf(being: Being, other: Being, lead: number, options: Options, tie: number): Side {
  const { world } = being;
  const situation = { tags: tagSet(["contest", "counterspell", ...options.tags]), other };
  const influences = influencesOn(being, situation, options);
  const { casterLevel, counterStep } = MAGIC_RULINGS;
  const bonus = sum([
    reason(word("casterLevel"), casterLevelOf(being), world.from(casterLevel)),
    reason(text("magic.higherSlot"), Math.max(0, lead) * world.ruling(counterStep), world.from(counterStep)),
    ...influences.bonus,
  ]);
  return {
    being,
    situation,
    bonus,
    dice: edgeDice(20, edgeOf(influences)),
    score: (face) => 2 * (face + bonus.total) + tie,
    remarks: edgeRemarks(being, influences),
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
