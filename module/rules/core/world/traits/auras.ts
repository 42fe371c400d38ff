import type { PreparedCreature } from "../prepared-creature";
import { syntheticItem, type Item } from "../item";
import { isObject } from "../../values/read";

/** The kinds of rule that an aura passes to others. All other kinds apply only to the aura's owner. */
const AURA_RULE_KINDS: unknown[] = [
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

/** The items that a creature's auras give to another creature `distance` feet away. */
export const lentBy = (owner: PreparedCreature, distance: number): Item[] =>
  owner
    .rules("aura")
    .filter((aura) => !owner.is("dead") && distance <= aura.amount(aura.rule.range))
    .map(({ item: { slug, name, origin, rules, parameters } }) => ({
      ...syntheticItem(
        `aura-${slug}`,
        name,
        origin,
        rules.filter((rule) => isObject(rule) && AURA_RULE_KINDS.includes(rule.kind)),
      ),
      slug,
      parameters,
    }));
