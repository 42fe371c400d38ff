import type { Being } from "../../../core/being";
import { half, reason, type Reason } from "../../../core/reasons";
import { text, word } from "../../../core/text";
import { RULINGS } from "../rulings";
import { statReason, type Stat } from "../scores";
import type { Arms } from "./arms";

export const METHOD_IDS = [
  "melee",
  "thrown",
  "shooter",
  "unarmed",
  "martial",
  "touch",
  "martialTouch",
  "divine",
  "sorcery",
] as const;
export type MethodId = (typeof METHOD_IDS)[number];

/** One row of the Book's Combat table. */
export interface Method {
  ranged?: boolean;
  /** The score on each die. */
  stat(being: Being): Stat;
  /** A second score that counts only where it helps. */
  bonusStat?: Stat;
  /** Left out, the damage is the spell's. */
  damage?(being: Being, hits: number, arms: Arms): Reason[];
  /** Left out, the Pain is the weapon's or the spell's. */
  pain?(being: Being): Reason[];
  /** One die whatever the skills, and no harm. */
  touch?: "plain" | "trained";
}

const better = (being: Being): Stat =>
  being.modifier("agility") > being.modifier("strength") ? "agility" : "strength";

export const tableStat = (being: Being, stat: Stat): Reason =>
  statReason(being, stat, being.world.from(RULINGS.combatTable));

const halfOf = (being: Being, stat: Stat): Reason => ({
  ...tableStat(being, stat),
  label: text("realms.reason.half", { stat: word(stat) }),
  value: half(being.modifier(stat)),
});

const perHit = (hits: number): Reason => reason(text("realms.reason.hits"), hits, "book");
const bodilyPain = (being: Being, stat: Stat): Reason[] => [
  reason(text("reason.base"), 1, "book"),
  halfOf(being, stat),
];

export const METHODS: Record<MethodId, Method> = {
  melee: {
    stat: () => "strength",
    damage: (being, hits, { weight }) => [
      perHit(hits),
      reason(text("realms.reason.weight"), weight, "book"),
      tableStat(being, "strength"),
    ],
  },
  thrown: {
    ranged: true,
    stat: () => "agility",
    damage: (being, hits) => [perHit(hits), tableStat(being, "strength")],
  },
  shooter: {
    ranged: true,
    stat: () => "agility",
    damage: (being, hits) => [
      reason(text("realms.reason.shots", { hits }), half(3 * hits), "book"),
      tableStat(being, "agility"),
    ],
  },
  unarmed: {
    stat: () => "strength",
    damage: (being) => [halfOf(being, "strength")],
    pain: (being) => bodilyPain(being, "strength"),
  },
  martial: {
    stat: better,
    damage: (being, hits) => [perHit(hits), tableStat(being, better(being))],
    pain: (being) => bodilyPain(being, better(being)),
  },
  touch: { stat: better, touch: "plain" },
  martialTouch: { stat: better, touch: "trained" },
  divine: { ranged: true, stat: () => "agility", bonusStat: "faith" },
  sorcery: { ranged: true, stat: () => "agility", bonusStat: "logic" },
};
