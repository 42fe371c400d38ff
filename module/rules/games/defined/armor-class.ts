import type { Subsystem } from "../../core/subsystems/define-game";
import type { BonusKind } from "../../core/values/bonus-kinds";
import { pickFields } from "../../core/values/read";
import { reason, remark, type Reason } from "../../core/values/reasons";
import { text, word } from "../../core/values/text";
import { defenseOf } from "../../core/world/defense";
import { syntheticItem } from "../../core/world/item";
import type { PreparedCreature } from "../../core/world/prepared-creature";
import type { Situation } from "../../core/world/traits/active-rule";
import { statReason } from "./attributes";
import { CREATURE_FIELDS } from "./fields";
import { RULINGS } from "./rulings";

const LOST_FLAT_FOOTED = ["dexterity", "dodge", "insight", "parry"];
const LOST_TO_TOUCH = ["armor", "shield", "natural", "parry"];

const isFlatFooted = (creature: PreparedCreature, { tags, other }: Situation): boolean =>
  creature.is("flat-footed") ||
  tags.has("flat-footed") ||
  (tags.has("melee") && Boolean(other?.is("full-concealment")));

function denies(creature: PreparedCreature, situation: Situation, kind: BonusKind | "dexterity"): Reason | undefined {
  const why =
    (LOST_FLAT_FOOTED.includes(kind) && isFlatFooted(creature, situation) && "flatFooted") ||
    (LOST_TO_TOUCH.includes(kind) && situation.tags.has("touch") && "touch");
  return why ? remark(text(`defined.denied.${why}`, { kind: word(kind) }), "book") : undefined;
}

function defense(creature: PreparedCreature, situation: Situation): Reason[] {
  const { world } = creature;
  const dexterity = statReason(creature, "dexterity");
  const denial = creature.modifier("dexterity") > 0 ? denies(creature, situation, "dexterity") : undefined;
  return [reason(text("reason.base"), world.ruling(RULINGS.baseAc), world.from(RULINGS.baseAc)), denial ?? dexterity];
}

export const armorClass: Subsystem = {
  defense,
  deniesBonus: denies,
  innateItems(source) {
    const typed = pickFields(CREATURE_FIELDS, source.fields).armorClass;
    const rules = Object.entries(typed).flatMap(([bonus, value]) => (value ? { kind: "defense", bonus, value } : []));
    return rules.length ? [syntheticItem("armor-class", text("reason.typed"), "table", rules)] : [];
  },
  panels: (creature) => [
    {
      place: "vitals",
      leads: true,
      lines: ["touch", "flat-footed"].map((tag) => ({
        label: text(`defined.ac.${tag}`),
        sum: defenseOf(creature, { tags: new Set([tag]) }),
      })),
    },
  ],
};
