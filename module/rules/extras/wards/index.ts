import type { PreparedCreature } from "../../core/world/prepared-creature";
import type { Line, Panel } from "../../core/rolls/panel";
import type { Extra } from "../../core/ruleset";
import { text, word } from "../../core/values/text";
import { endWard, ward } from "./commands";
import { regenerate, REGENERATES, regenerationOf } from "./regeneration";
import { absorbDamage, HIGHER_COUNTS, isLiving, TEMP_HP, tempHp } from "./temporary";
import { refills, blockDamage, sweep, wardLines, wardsIn } from "./wards";

function panels(creature: PreparedCreature): Panel[] {
  const { id: who } = creature;
  const [value, regeneration, lines] = [creature.counter(TEMP_HP), regenerationOf(creature), wardLines(creature)];
  const grant = { label: text("wards.grant"), icon: "heart-circle-plus", command: { do: "tempHp", who } };
  const make = { label: text("wards.make"), icon: "shield-heart", command: { do: "ward", who } };
  const vitals: Line[] = [
    ...(isLiving(creature) ? [{ label: word(TEMP_HP), value, counter: TEMP_HP, actions: [grant] }] : []),
    { label: word("ward"), actions: [make] },
    ...(regeneration.total > 0 ? [{ label: word("regeneration"), sum: regeneration }] : []),
  ];
  return [
    { place: "vitals", lines: vitals },
    ...(lines.length ? [{ place: "main" as const, title: text("wards.title"), lines }] : []),
  ];
}

export const wards: Extra = {
  id: "wards",
  commands: { ward, endWard, tempHp },
  rulings: { HIGHER_COUNTS, REGENERATES },
  counters: [TEMP_HP],
  panels,
  blockDamage,
  absorbDamage,
  onTurn: (creature, moment) => (moment === "start" ? [...refills(creature), ...regenerate(creature)] : []),
  onRest: (creature) => ({ changes: sweep(creature) }),
  summary: (world) => ({ wards: Object.fromEntries(wardsIn(world).map(({ id, left }) => [id, left])) }),
};
