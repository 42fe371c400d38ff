import type { PreparedCreature } from "../../../core/world/prepared-creature";
import { half, reason, type Reason } from "../../../core/values/reasons";
import { text, word } from "../../../core/values/text";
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
  stat(creature: PreparedCreature): Stat;
  /** A second score that counts only where it helps. */
  bonusStat?: Stat;
  /** Left out, the damage is the spell's. */
  damage?(creature: PreparedCreature, hits: number, arms: Arms): Reason[];
  /** Left out, the Pain is the weapon's or the spell's. */
  pain?(creature: PreparedCreature): Reason[];
  /** One die whatever the skills, and no harm. */
  touch?: "plain" | "trained";
}

const better = (creature: PreparedCreature): Stat =>
  creature.modifier("agility") > creature.modifier("strength") ? "agility" : "strength";

export const tableStat = (creature: PreparedCreature, stat: Stat): Reason =>
  statReason(creature, stat, creature.world.from(RULINGS.combatTable));

const halfOf = (creature: PreparedCreature, stat: Stat): Reason => ({
  ...tableStat(creature, stat),
  label: text("realms.reason.half", { stat: word(stat) }),
  value: half(creature.modifier(stat)),
});

const perHit = (hits: number): Reason => reason(text("realms.reason.hits"), hits, "book");
const bodilyPain = (creature: PreparedCreature, stat: Stat): Reason[] => [
  reason(text("reason.base"), 1, "book"),
  halfOf(creature, stat),
];

export const METHODS: Record<MethodId, Method> = {
  melee: {
    stat: () => "strength",
    damage: (creature, hits, { weight }) => [
      perHit(hits),
      reason(text("realms.reason.weight"), weight, "book"),
      tableStat(creature, "strength"),
    ],
  },
  thrown: {
    ranged: true,
    stat: () => "agility",
    damage: (creature, hits) => [perHit(hits), tableStat(creature, "strength")],
  },
  shooter: {
    ranged: true,
    stat: () => "agility",
    damage: (creature, hits) => [
      reason(text("realms.reason.shots", { hits }), half(3 * hits), "book"),
      tableStat(creature, "agility"),
    ],
  },
  unarmed: {
    stat: () => "strength",
    damage: (creature) => [halfOf(creature, "strength")],
    pain: (creature) => bodilyPain(creature, "strength"),
  },
  martial: {
    stat: better,
    damage: (creature, hits) => [perHit(hits), tableStat(creature, better(creature))],
    pain: (creature) => bodilyPain(creature, better(creature)),
  },
  touch: { stat: better, touch: "plain" },
  martialTouch: { stat: better, touch: "trained" },
  divine: { ranged: true, stat: () => "agility", bonusStat: "faith" },
  sorcery: { ranged: true, stat: () => "agility", bonusStat: "logic" },
};
