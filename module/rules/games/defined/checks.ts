import type { Being } from "../../core/being";
import { SIX_STATS, type SixStat } from "../../core/d20-family";
import { statDamageAction } from "../../core/damage/stats";
import type { Action } from "../../core/panel";
import type { Part } from "../../core/parts";
import { readFields } from "../../core/read";
import { reason, totalOf } from "../../core/reasons";
import { checkAction, contestAction } from "../../core/rolls/actions";
import { AWARENESS_RULINGS } from "../../core/rolls/awareness";
import { d20Commands, d20Test, type Basis } from "../../core/rolls/d20";
import { ROLL_FIELDS } from "../../core/rolls/influences";
import { signed, text, word } from "../../core/text";
import { statReason } from "./attributes";
import { CREATURE_FIELDS, SAVES, type Save } from "./fields";
import { RULINGS } from "./rulings";
import { MANEUVERS } from "./size";
import { OPPOSITIONS, requireSkill, skillBasis } from "./skills";

/** Each save's attribute, and the tag by which traits know it. */
const SAVE_TERMS: Record<Save, [SixStat, string]> = {
  ego: ["charisma", "spirit"],
  fortitude: ["constitution", "body"],
  reflex: ["dexterity", "body"],
  will: ["wisdom", "mind"],
};

/** What a creature adds to a roll of an attribute, a save, Awareness, a maneuver, or a skill by its slug or id. */
export function basisOf(being: Being, id: string): Basis {
  const label = word(id);
  const stat = SIX_STATS.find((one) => one === id);
  if (stat) return { label, tags: [id], reasons: [statReason(being, stat)] };
  if (id === "awareness") return { label, tags: [id, "wisdom"], reasons: [statReason(being, "wisdom")] };
  const save = SAVES.find((one) => one === id);
  if (save) {
    const [attribute, tag] = SAVE_TERMS[save];
    const base = reason(text("defined.baseSave"), being.read(CREATURE_FIELDS).baseSaves[save], "table");
    return { label, tags: [id, attribute, tag], reasons: [statReason(being, attribute), base] };
  }
  if (MANEUVERS.includes(id)) {
    const from = being.world.from(RULINGS.maneuvers);
    const base = reason(text("defined.field.baseAttack"), being.read(CREATURE_FIELDS).baseAttack, from);
    return { label, tags: [id, "strength"], reasons: [statReason(being, "strength", from), base] };
  }
  return skillBasis(being, requireSkill(being, id, "stat", [...SIX_STATS, "awareness", ...MANEUVERS]));
}

const PLAIN = readFields(ROLL_FIELDS, {});

/** A button that shows the bonus as the roll itself would work it out. */
export function rollAction(being: Being, kind: "check" | "save" | "contest", stat: string): Action {
  const basis = basisOf(being, stat);
  const detail = signed(d20Test(being, kind, basis, PLAIN).bonus.total);
  return { label: basis.label, detail, command: { do: kind, who: being.id, stat } };
}

export const checks: Part = {
  commands: d20Commands({ saves: SAVES, oppositions: OPPOSITIONS, basisOf }),
  rulings: AWARENESS_RULINGS,
  saveBonus: (being, save) => totalOf(basisOf(being, save).reasons),
  statActions: (being, stat) => [
    checkAction(being, stat),
    contestAction(being, stat, text("defined.contest", { stat: word(stat) })),
    statDamageAction(being, stat, text("title.damage", { types: word(stat) })),
  ],
  panels: (being) => [
    {
      place: "vitals",
      lines: [
        {
          label: text("defined.saves"),
          actions: SAVES.map((save) => ({ ...rollAction(being, "save", save), subject: word("save") })),
        },
        { label: "", actions: [rollAction(being, "check", "awareness")] },
      ],
    },
    {
      place: "attacks",
      lines: [{ label: text("defined.maneuvers"), actions: MANEUVERS.map((id) => rollAction(being, "contest", id)) }],
    },
  ],
};
