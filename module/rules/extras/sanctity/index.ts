import type { Being } from "../../core/being";
import type { ConditionChange } from "../../core/changes/change";
import type { Draft } from "../../core/changes/draft";
import { choice, initially } from "../../core/fields";
import { remark, type Reason } from "../../core/reasons";
import type { Extra } from "../../core/ruleset";
import { fixedRuling } from "../../core/rulings";
import { text, word } from "../../core/text";

const SIDES = ["holy", "unholy"] as const;
const FIELDS = { sanctity: initially("unsanctified", choice(["unsanctified", ...SIDES])) };
const AT_ONCE = fixedRuling("sanctityAtOnce");

const sanctityOf = (being: Being): string => being.read(FIELDS).sanctity;
const sidesIn = (tags: Iterable<string> = []): string[] => SIDES.filter((side) => [...tags].includes(side));

const negation = ({ world, id }: Being): Reason =>
  remark(text("sanctity.negated"), { ...world.from(AT_ONCE), owner: id });

/** Both tags stand for both versions at once, of which one always reaches the sanctified. */
function exempt(target: Being, tags: ReadonlySet<string>, effect: "harm" | "help"): Reason | undefined {
  const [side, both] = sidesIn(tags);
  if (!side) return undefined;
  const own = sanctityOf(target);
  if (own === "unsanctified") return both ? negation(target) : undefined;
  if (both || (side === own) !== (effect === "harm")) return undefined;
  return remark(text(`sanctity.${effect}`, { own: word(own), side: word(side) }), { origin: "book", owner: target.id });
}

function negates(draft: Draft, { to, id, tags }: ConditionChange): Reason | undefined {
  const target = draft.being(to);
  const [side] = sidesIn(tags);
  if (!side || sanctityOf(target) !== "unsanctified") return undefined;
  const met = draft.removeConditions(
    to,
    ({ id: borne, tags: carried, expires = Infinity }) =>
      borne === id && expires > draft.world.now && sidesIn(carried).some((other) => other !== side),
  );
  return met ? negation(target) : undefined;
}

export const sanctity: Extra = {
  id: "sanctity",
  commands: {},
  rulings: { AT_ONCE },
  creatureFields: FIELDS,
  exempt,
  negates,
  ticks: ({ tags }) => (tags.has("damage") || tags.has("healing") ? [...SIDES] : []),
  panels(being) {
    const own = sanctityOf(being);
    return own === "unsanctified" ? [] : [{ place: "vitals", lines: [{ label: word("sanctity"), value: word(own) }] }];
  },
};
