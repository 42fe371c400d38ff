import { defineExtra } from "../../core/subsystems/define-game";
import { choice, initially } from "../../core/values/fields";
import { remark, type Reason } from "../../core/values/reasons";
import { fixedRuling } from "../../core/values/rulings";
import { text, word } from "../../core/values/text";
import type { PreparedCreature } from "../../core/world/prepared-creature";

const SIDES = ["holy", "unholy"] as const;
const FIELDS = { sanctity: initially("unsanctified", choice(["unsanctified", ...SIDES])) };
/** The tags of the effects that can be Holy or Unholy. A power is tagged `action`. */
const SANCTIFIABLE = ["attack", "damage", "healing", "ward", "spell", "action"];
const AT_ONCE = fixedRuling("sanctityAtOnce");

const sanctityOf = (creature: PreparedCreature): string => creature.read(FIELDS).sanctity;
const sidesIn = (tags: Iterable<string> = []): string[] => SIDES.filter((side) => [...tags].includes(side));

const negation = ({ world, id }: PreparedCreature): Reason =>
  remark(text("sanctity.negated"), { ...world.from(AT_ONCE), owner: id });

/**
 * An effect with both tags is both versions at once. One of them always affects a sanctified target, and they cancel
 * out on any other.
 */
function exempt(target: PreparedCreature, tags: ReadonlySet<string>, effect: "harm" | "help"): Reason | undefined {
  const [side, both] = sidesIn(tags);
  if (!side) return undefined;
  const own = sanctityOf(target);
  if (own === "unsanctified") return both ? negation(target) : undefined;
  if (both || (side === own) !== (effect === "harm")) return undefined;
  return remark(text(`sanctity.${effect}`, { own: word(own), side: word(side) }), { origin: "book", owner: target.id });
}

function cancels(target: PreparedCreature, one: readonly string[], other: readonly string[]): Reason | undefined {
  const [side] = sidesIn(one);
  const opposed = side !== undefined && sidesIn(other).some((its) => its !== side);
  return opposed && sanctityOf(target) === "unsanctified" ? negation(target) : undefined;
}

export const sanctity = defineExtra("sanctity", [
  {
    rulings: { AT_ONCE },
    creatureFields: FIELDS,
    exempt,
    cancels,
    ticks: ({ tags }) => (SANCTIFIABLE.some((tag) => tags.has(tag)) ? [...SIDES] : []),
    panels(creature) {
      const own = sanctityOf(creature);
      return own === "unsanctified"
        ? []
        : [{ place: "vitals", lines: [{ label: word("sanctity"), value: word(own) }] }];
    },
  },
]);
