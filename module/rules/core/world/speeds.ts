import { MOVEMENT_RULINGS } from "../values/common-rulings";
import { adjust, atLeast, reason, sum, totalOf, type Reason, type Sum } from "../values/reasons";
import { SPEED_MODES, type SpeedMode } from "../values/speed-modes";
import { text } from "../values/text";
import type { PreparedCreature } from "./prepared-creature";

export type Speeds = Partial<Record<SpeedMode, Sum>>;

const ACTING = { tags: new Set(["action"]) };

/** What is typed on the sheet, or else the best that a rule gives. */
function baseSpeed(creature: PreparedCreature, mode: SpeedMode, walking: number): Reason | undefined {
  const typed = creature.source.speeds[mode];
  if (typed !== undefined) return reason(text("reason.typed"), typed, "table");
  return creature
    .rules("speed")
    .filter(({ rule }) => rule.mode === mode)
    .map((one) => {
      const given = one.reason(one.rule.value);
      return { ...given, value: Math.floor((given.value || walking) * one.rule.share) };
    })
    .sort((a, b) => b.value - a.value)[0];
}

/** Feet are added before any factor, so that the order of items does not matter. */
function changed(creature: PreparedCreature, mode: SpeedMode, base: Reason): Sum {
  // A speed of 0 is no speed at all, so nothing adds to it.
  if (!base.value) return sum([base]);
  const changes = creature.rules("speedChange").filter(({ rule }) => (rule.mode ?? mode) === mode);
  let reasons = [base, ...changes.map((one) => one.reason(one.rule.value))];
  reasons = atLeast(reasons, 0, "ruling");
  for (const one of changes)
    reasons = adjust(reasons, (total) => Math.floor(total * one.rule.factor), one.item.name, one.provenance());
  for (const one of changes) {
    const most = one.rule.most === undefined ? Infinity : Math.max(0, one.amount(one.rule.most));
    reasons = adjust(reasons, (total) => Math.min(total, most), one.item.name, one.provenance());
  }
  for (const one of creature.rules("prevent", ACTING))
    reasons = adjust(reasons, () => 0, one.item.name, one.provenance());
  return sum(reasons);
}

/** Each way in which it can move, in feet. It always has `ground`. */
export function speedsOf(creature: PreparedCreature): Speeds {
  const { world } = creature;
  const { walkingSpeed } = MOVEMENT_RULINGS;
  const { speed } = world.game;
  const usual = reason(
    text("reason.base"),
    speed ?? world.ruling(walkingSpeed),
    speed ? "book" : world.from(walkingSpeed),
  );
  const ground = baseSpeed(creature, "ground", totalOf([usual])) ?? usual;
  const speeds: Speeds = {};
  for (const mode of SPEED_MODES) {
    const base = mode === "ground" ? ground : baseSpeed(creature, mode, totalOf([ground]));
    if (base) speeds[mode] = changed(creature, mode, base);
  }
  return speeds;
}
