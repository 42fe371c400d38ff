import { d20Test } from "../../core/rolls/d20";
import { ROLL_FIELDS } from "../../core/rolls/modifiers";
import type { Row } from "../../core/rolls/outcome";
import { SAVE_EFFECT_FIELDS, tagsOfSave } from "../../core/rolls/save-effects";
import { oddsOf } from "../../core/rolls/test";
import { pickFields, readFields } from "../../core/values/read";
import { figure, remark, type Sum } from "../../core/values/reasons";
import { signed, text, word } from "../../core/values/text";
import type { World } from "../../core/world/world";
import type { Power } from "./power";
import { RULINGS } from "./rulings";
import { basisOf } from "./stats";

/** Sample stats to show odds against, for when there is no target or its stat is secret. */
const USUAL_STATS = [0, 2, 4];

/** Adds the chance that the target fails its save, assuming that it spends no points on the save. */
export function withOdds(world: World, row: Row, { save }: Power, dc: Sum): Row {
  if (!save) return row;
  const failing = USUAL_STATS.map((stat) =>
    text("affinity.against", { stat: signed(stat), odds: 5 * Math.max(0, Math.min(20, dc.total - stat - 1)) }),
  );
  const usual = remark(text("affinity.takesHold", { save: word(save), failing }), world.from(RULINGS.statRolls));
  const withRemark = { ...row, remarks: [...row.remarks, usual] };
  const saveCommand = row.offers[0]?.command;
  if (!saveCommand || row.subject === null) return withRemark;
  const target = world.creature(row.subject);
  const effects = pickFields({ ...SAVE_EFFECT_FIELDS, tags: ROLL_FIELDS.tags }, saveCommand);
  const options = { ...readFields(ROLL_FIELDS, { tags: tagsOfSave(effects) }), target: dc.total };
  const test = d20Test(target, "save", basisOf(target, save), options, world.creature(String(effects.source)));
  const bonus = figure("bonus", test.bonus, {
    label: text("title.save", { stat: word(save) }),
    owner: target.id,
    signed: true,
  });
  return { ...withRemark, odds: 1 - oddsOf(test), figures: [...row.figures, bonus] };
}
