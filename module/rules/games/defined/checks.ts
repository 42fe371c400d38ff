import { AWARENESS_RULINGS } from "../../core/rolls/awareness";
import { d20Commands, d20Test, type RollBasis } from "../../core/rolls/d20";
import { ROLL_FIELDS } from "../../core/rolls/modifiers";
import { checkAction, contestAction } from "../../core/sheets/actions";
import type { Subsystem } from "../../core/subsystems/define-game";
import { statDamageAction } from "../../core/subsystems/stat-damage";
import type { Action } from "../../core/values/panel";
import { readFields } from "../../core/values/read";
import { reason, totalOf } from "../../core/values/reasons";
import { signed, text, word } from "../../core/values/text";
import { SIX_STATS, type SixStat } from "../../core/world/d20-family";
import type { PreparedCreature } from "../../core/world/prepared-creature";
import { statReason } from "./attributes";
import { CREATURE_FIELDS, SAVES, type Save } from "./fields";
import { RULINGS } from "./rulings";
import { MANEUVERS } from "./size";
import { OPPOSITIONS, requireSkill, skillBasis } from "./skills";

/** Each save's attribute, and the tag that traits test for it. */
const SAVE_TERMS: Record<Save, [SixStat, string]> = {
  ego: ["charisma", "spirit"],
  fortitude: ["constitution", "body"],
  reflex: ["dexterity", "body"],
  will: ["wisdom", "mind"],
};

/** What a creature adds to a roll of an attribute, a save, Awareness, a maneuver, or a skill by its slug or id. */
export function basisOf(creature: PreparedCreature, id: string): RollBasis {
  const label = word(id);
  const stat = SIX_STATS.find((one) => one === id);
  if (stat) return { label, tags: [id], reasons: [statReason(creature, stat)] };
  if (id === "awareness") return { label, tags: [id, "wisdom"], reasons: [statReason(creature, "wisdom")] };
  const save = SAVES.find((one) => one === id);
  if (save) {
    const [attribute, tag] = SAVE_TERMS[save];
    const base = reason(text("defined.baseSave"), creature.read(CREATURE_FIELDS).baseSaves[save], "table");
    return { label, tags: [id, attribute, tag], reasons: [statReason(creature, attribute), base] };
  }
  if (MANEUVERS.includes(id)) {
    const from = creature.world.from(RULINGS.maneuvers);
    const base = reason(text("defined.field.baseAttack"), creature.read(CREATURE_FIELDS).baseAttack, from);
    return { label, tags: [id, "strength"], reasons: [statReason(creature, "strength", from), base] };
  }
  return skillBasis(creature, requireSkill(creature, id, "stat", [...SIX_STATS, "awareness", ...MANEUVERS]));
}

const PLAIN = readFields(ROLL_FIELDS, {});

/** A roll button. Its bonus comes from setting up the real roll, so the two match. */
export function rollAction(creature: PreparedCreature, kind: "check" | "save" | "contest", stat: string): Action {
  const basis = basisOf(creature, stat);
  const detail = signed(d20Test(creature, kind, basis, PLAIN).bonus.total);
  return { label: basis.label, detail, command: { do: kind, who: creature.id, stat } };
}

export const checks: Subsystem = {
  commands: d20Commands({ saves: SAVES, oppositions: OPPOSITIONS, basisOf }),
  rulings: AWARENESS_RULINGS,
  saveBonus: (creature, save) => totalOf(basisOf(creature, save).reasons),
  statActions: (creature, stat) => [
    checkAction(creature, stat),
    contestAction(creature, stat, text("defined.contest", { stat: word(stat) })),
    statDamageAction(creature, stat, text("title.damage", { types: word(stat) })),
  ],
  panels: (creature) => [
    {
      place: "vitals",
      lines: [
        {
          label: text("defined.saves"),
          actions: SAVES.map((save) => ({ ...rollAction(creature, "save", save), subject: word("save") })),
        },
        { label: "", actions: [rollAction(creature, "check", "awareness")] },
      ],
    },
    {
      place: "attacks",
      lines: [
        { label: text("defined.maneuvers"), actions: MANEUVERS.map((id) => rollAction(creature, "contest", id)) },
      ],
    },
  ],
};
