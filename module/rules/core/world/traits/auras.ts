import type { PreparedCreature } from "../prepared-creature";
import { syntheticItem, type Item } from "../item";
import { isObject } from "../../values/read";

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
export const lentBy = (owner: PreparedCreature, distance: number): Item[] =>
  owner
    .rules("aura")
    .filter((aura) => !owner.is("dead") && distance <= aura.amount(aura.rule.range))
    .map(({ item: { slug, name, origin, rules, parameters } }) => ({
      ...syntheticItem(
        `aura-${slug}`,
        name,
        origin,
        rules.filter((rule) => isObject(rule) && SHARED.includes(rule.kind)),
      ),
      slug,
      parameters,
    }));
