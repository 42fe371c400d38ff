import type { Being } from "../../core/being";
import type { BonusKind } from "../../core/rolls/bonuses";
import { defenseOf } from "../../core/attack/defense";
import { carrier } from "../../core/item";
import type { Part } from "../../core/parts";
import { pickFields } from "../../core/read";
import { reason, remark, type Reason } from "../../core/reasons";
import { text, word } from "../../core/text";
import type { Situation } from "../../core/traits/active-rule";
import { statReason } from "./attributes";
import { CREATURE_FIELDS } from "./fields";
import { RULINGS } from "./rulings";

const LOST_FLAT_FOOTED = ["dexterity", "dodge", "insight", "parry"];
const LOST_TO_TOUCH = ["armor", "shield", "natural", "parry"];

const isFlatFooted = (being: Being, { tags, other }: Situation): boolean =>
  being.is("flat-footed") || tags.has("flat-footed") || (tags.has("melee") && Boolean(other?.is("full-concealment")));

function denies(being: Being, situation: Situation, kind: BonusKind | "dexterity"): Reason | undefined {
  const why =
    (LOST_FLAT_FOOTED.includes(kind) && isFlatFooted(being, situation) && "flatFooted") ||
    (LOST_TO_TOUCH.includes(kind) && situation.tags.has("touch") && "touch");
  return why ? remark(text(`defined.denied.${why}`, { kind: word(kind) }), "book") : undefined;
}

export function defense(being: Being, situation: Situation): Reason[] {
  const { world } = being;
  const dexterity = statReason(being, "dexterity");
  const denial = being.modifier("dexterity") > 0 ? denies(being, situation, "dexterity") : undefined;
  return [reason(text("reason.base"), world.ruling(RULINGS.baseAc), world.from(RULINGS.baseAc)), denial ?? dexterity];
}

export const armorClass: Part = {
  deniesBonus: denies,
  innateItems(creature) {
    const typed = pickFields(CREATURE_FIELDS, creature.fields).armorClass;
    const rules = Object.entries(typed).flatMap(([bonus, value]) => (value ? { kind: "defense", bonus, value } : []));
    return rules.length ? [carrier("armor-class", text("reason.typed"), "table", rules)] : [];
  },
  panels: (being) => [
    {
      place: "vitals",
      leads: true,
      lines: ["touch", "flat-footed"].map((tag) => ({
        label: text(`defined.ac.${tag}`),
        sum: defenseOf(being, { tags: new Set([tag]) }),
      })),
    },
  ],
};
