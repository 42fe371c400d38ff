import type { DamageType } from "../values/damage-types";
import type { Duration, Until } from "../values/durations";
import { choice, flag, integer, optional, type Values } from "../values/fields";
import type { Reason } from "../values/reasons";
import type { Text } from "../values/text";
import type { Item } from "../world/item";
import type { StateChange } from "../world/state";

export const OVERRIDE_FIELDS = {
  success: optional(flag()),
  amount: optional(integer(0)),
  scale: optional(choice(["half", "double"])),
};
/** The GM's override of one row's success or amount. */
export type Override = Values<typeof OVERRIDE_FIELDS>;

/** Damage of one type. */
export interface DamagePart {
  amount: number;
  /** Untyped damage, such as that typed on a token's bar, ignores armor and grades. */
  type?: DamageType;
}

interface Amount {
  to: string;
  tags: string[];
  /** The pool to change, if not the one that the rules would pick. */
  pool?: string;
  override?: Omit<Override, "success">;
}

export interface Damage extends Amount {
  kind: "damage";
  parts: DamagePart[];
  halved?: boolean;
  /** Armor piercing: each value is an amount of the target's damage reduction to ignore. */
  pierces?: Reason[];
  /** The creature that deals the damage. */
  from?: string;
}

export interface Healing extends Amount {
  kind: "heal";
  amount: number;
  /** The breakdown of `amount`, for when the card does not already show one. */
  reasons?: Reason[];
  /** Heals even a dead creature. Set when the GM heals anyway. */
  revives?: boolean;
}

export interface ConditionChange {
  kind: "condition";
  to: string;
  id: string;
  active: boolean;
  duration?: Duration;
  until?: Until;
  tags?: string[];
  cause?: string;
  /** Removes any existing condition with the same id first. */
  replaces?: boolean;
  /** The game time of the roll that caused the condition, which may be before the change is applied. */
  rolledAt?: number;
  /** When removing a condition, remove it only where this creature caused it. */
  onlyFrom?: string;
  /** The id of the affected creature's item that the condition disables. */
  item?: string;
  /** The item for a condition that is in no compendium, such as a spell's lasting effect. */
  definition?: Item;
}

/** An intended change. Its actual effect is worked out when it is applied, against the creature as it is then. */
export type Change =
  | Damage
  | Healing
  | ConditionChange
  /** Refuses its row where the creature no longer has the condition, has been healed, or `holds` too little to pay. */
  | {
      kind: "require";
      to: string;
      condition?: string;
      mostHealth?: number;
      holds?: { counter: string; least: number };
      otherwise: Text;
    }
  | { kind: "turn"; to: string; of: string; moment: "start" | "end" }
  /** Moves game time on, in seconds. `to` is the creature whose card shows it. */
  | { kind: "time"; to: string; by: number; gmOnly?: boolean }
  | { kind: "pool"; to: string; pool: string; by: number }
  | {
      kind: "counter";
      to: string;
      counter: string;
      by: number;
      /** Raises the counter to `by` if it is lower, instead of adding `by`. */
      tops?: boolean;
      /** An empty label hides the change from the card. */
      label: Text;
      /** The tags of the effect that this change belongs to, so that an immunity or a sanctity can stop it. */
      tags?: string[];
      /** The card shows the change divided by this, as for a purse that is counted in hundredths. */
      scale?: number;
    }
  /** Changes a number that is typed on the sheet, such as `level`. */
  | { kind: "figure"; to: string; path: string; by: number; label: Text }
  | StateChange;

/** The change with the GM's amount or scale on it, in place of any earlier one. */
export function withOverride(change: Change, { amount, scale }: Override): Change {
  if (change.kind !== "damage" && change.kind !== "heal") return change;
  if (amount !== undefined || scale) return { ...change, override: { amount, scale } };
  return change.override ? { ...change, override: undefined } : change;
}

/** The change that adds a condition. */
export const gains = ({ id: to }: { id: string }, id: string): Change => ({ kind: "condition", to, id, active: true });
/** The change that removes a condition. */
export const loses = ({ id: to }: { id: string }, id: string): Change => ({ kind: "condition", to, id, active: false });

/** The result of applying one `Damage`. */
export interface DamageTaken {
  /**
   * The damage to each pool, before the pool's minimum. Includes damage to temporary HP, but not what a ward stopped.
   */
  pools: Record<string, number>;
  /** The damage types that were not reduced to 0 by armor, grades or wards. */
  types: DamageType[];
  tags: string[];
}
