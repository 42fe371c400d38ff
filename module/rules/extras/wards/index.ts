import type { Being } from "../../core/being";
import type { Line, Panel } from "../../core/panel";
import type { Extra } from "../../core/ruleset";
import { text, word } from "../../core/text";
import { endWard, ward } from "./commands";
import { regenerate, REGENERATES, regenerationOf } from "./regeneration";
import { cushion, HIGHER_COUNTS, isLiving, TEMP_HP, tempHp } from "./temporary";
import { refills, shield, sweep, wardLines, wardsIn } from "./wards";

function panels(being: Being): Panel[] {
  const { id: who } = being;
  const [value, regeneration, lines] = [being.counter(TEMP_HP), regenerationOf(being), wardLines(being)];
  const grant = { label: text("wards.grant"), icon: "heart-circle-plus", command: { do: "tempHp", who } };
  const make = { label: text("wards.make"), icon: "shield-heart", command: { do: "ward", who } };
  const vitals: Line[] = [
    ...(isLiving(being) ? [{ label: word(TEMP_HP), value, counter: TEMP_HP, actions: [grant] }] : []),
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
  shield,
  cushion,
  onTurn: (being, moment) => (moment === "start" ? [...refills(being), ...regenerate(being)] : []),
  onRest: (being) => ({ changes: sweep(being) }),
  summary: (world) => ({ wards: Object.fromEntries(wardsIn(world).map(({ id, left }) => [id, left])) }),
};
