import type { Being } from "../being";
import { carrier, type Item } from "../item";
import { isObject } from "../read";

/** The kinds of rule that an aura carries. The rest are its owner's body and doing. */
const SHARED: unknown[] = [
  "modifier",
  "targetMark",
  "edge",
  "automatic",
  "allowSave",
  "defense",
  "reduction",
  "grade",
  "gradeShift",
  "shorten",
];

/** What a creature's auras give to another that stands this many feet away. */
export const lentBy = (owner: Being, distance: number): Item[] =>
  owner
    .rules("aura")
    .filter((aura) => !owner.is("dead") && distance <= aura.amount(aura.rule.range))
    .map(({ item: { slug, name, origin, rules, parameters } }) => ({
      ...carrier(
        `aura-${slug}`,
        name,
        origin,
        rules.filter((rule) => isObject(rule) && SHARED.includes(rule.kind)),
      ),
      slug,
      parameters,
    }));
