import type { Being } from "../being";
import type { Panel } from "../panel";
import { adjust, atLeast, reason, sum, totalOf, type Reason, type Sum } from "../reasons";
import { text } from "../text";
import { SPEED_MODES, type SpeedMode } from "./modes";
import { MOVEMENT_RULINGS } from "./rulings";

export type Speeds = Partial<Record<SpeedMode, Sum>>;

const ACTING = { tags: new Set(["action"]) };

/** What is typed on the sheet, or else the best that a rule gives. */
function baseSpeed(being: Being, mode: SpeedMode, walking: number): Reason | undefined {
  const typed = being.creature.speeds[mode];
  if (typed !== undefined) return reason(text("reason.typed"), typed, "table");
  return being
    .rules("speed")
    .filter(({ rule }) => rule.mode === mode)
    .map((one) => {
      const given = one.reason(one.rule.value);
      return { ...given, value: Math.floor((given.value || walking) * one.rule.share) };
    })
    .sort((a, b) => b.value - a.value)[0];
}

/** Feet are added before any factor, so that the order of items does not matter. */
function changed(being: Being, mode: SpeedMode, base: Reason): Sum {
  // A speed of 0 is no speed at all, so nothing adds to it.
  if (!base.value) return sum([base]);
  const changes = being.rules("speedChange").filter(({ rule }) => (rule.mode ?? mode) === mode);
  let reasons = [base, ...changes.map((one) => one.reason(one.rule.value))];
  reasons = atLeast(reasons, 0, "ruling");
  for (const one of changes)
    reasons = adjust(reasons, (total) => Math.floor(total * one.rule.factor), one.item.name, one.provenance());
  for (const one of changes) {
    const most = one.rule.most === undefined ? Infinity : Math.max(0, one.amount(one.rule.most));
    reasons = adjust(reasons, (total) => Math.min(total, most), one.item.name, one.provenance());
  }
  for (const one of being.rules("prevent", ACTING)) reasons = adjust(reasons, () => 0, one.item.name, one.provenance());
  return sum(reasons);
}

/** Each way in which it can move, in feet. It always has `ground`. */
export function speedsOf(being: Being): Speeds {
  const { world } = being;
  const { walkingSpeed } = MOVEMENT_RULINGS;
  const { speed } = world.game;
  const usual = reason(
    text("reason.base"),
    speed ?? world.ruling(walkingSpeed),
    speed ? "book" : world.from(walkingSpeed),
  );
  const ground = baseSpeed(being, "ground", totalOf([usual])) ?? usual;
  const speeds: Speeds = {};
  for (const mode of SPEED_MODES) {
    const base = mode === "ground" ? ground : baseSpeed(being, mode, totalOf([ground]));
    if (base) speeds[mode] = changed(being, mode, base);
  }
  return speeds;
}

export const speedPanel = (being: Being): Panel => ({
  place: "vitals",
  lines: Object.entries(speedsOf(being)).map(([mode, speed]) => ({ label: text(`speed.${mode}`), sum: speed })),
});
