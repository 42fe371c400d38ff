import { MOVEMENT_RULINGS } from "../values/common-rulings";
import { adjust, atLeast, reason, sum, totalOf, type Reason, type Sum } from "../values/reasons";
import { SPEED_MODES, type SpeedMode } from "../values/speed-modes";
import { text } from "../values/text";
import type { PreparedCreature } from "./prepared-creature";

export type Speeds = Partial<Record<SpeedMode, Sum>>;

const ACTING = { tags: new Set(["action"]) };

/** The speed typed on the sheet, or else the best speed that a rule gives. */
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

/** Applies `speedChange` rules. Additions come before multipliers, so that the order of items does not matter. */
function modifiedSpeed(creature: PreparedCreature, mode: SpeedMode, base: Reason): Sum {
  // A speed of 0 means the creature cannot move this way, so bonuses do not apply.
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

/** The creature's speed in feet for each way that it can move. `ground` is always present. */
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
    if (base) speeds[mode] = modifiedSpeed(creature, mode, base);
  }
  return speeds;
}
