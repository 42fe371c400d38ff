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
/** The GM's last word on one row. */
export type Override = Values<typeof OVERRIDE_FIELDS>;

export interface DamagePart {
  amount: number;
  /** Untyped damage, as typed on a token's bar, passes armor and grades. */
  type?: DamageType;
}

interface Amount {
  to: string;
  tags: string[];
  /** Where that is not the pool that the rules would pick. */
  pool?: string;
  override?: Omit<Override, "success">;
}

export interface Damage extends Amount {
  kind: "damage";
  parts: DamagePart[];
  halved?: boolean;
  /** Each ignores that much of the target's flat reductions. */
  pierces?: Reason[];
  /** The creature that deals it. */
  from?: string;
}

export interface Healing extends Amount {
  kind: "heal";
  amount: number;
  /** What the amount is made of, where no figure of the card says. */
  reasons?: Reason[];
  /** The GM heals even the dead. */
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
  /** It takes the place of any earlier condition of the same id. */
  replaces?: boolean;
  /** The game time of the roll that brought it, which may be earlier than the moment when it is applied. */
  rolledAt?: number;
  /** Lifts only what this creature caused. */
  onlyFrom?: string;
  /** The bearer's item that it puts out of use. */
  item?: string;
  /** For one that is in no list of conditions, such as what a spell lends. */
  definition?: Item;
}

/** What is meant to happen. What it comes to is worked out when it is applied, against the creature as it is then. */
export type Change =
  | Damage
  | Healing
  | ConditionChange
  | { kind: "turn"; to: string; of: string; moment: "start" | "end" }
  /** Moves game time on, in seconds. `to` keeps the receipt. */
  | { kind: "time"; to: string; by: number; gmOnly?: boolean }
  | { kind: "pool"; to: string; pool: string; by: number }
  | {
      kind: "counter";
      to: string;
      counter: string;
      by: number;
      /** Raises it to `by`, where it is lower. */
      tops?: boolean;
      /** An empty one keeps it off the card. */
      label: Text;
      /** The tags of the effect that it is part of, which an immunity or a sanctity may stop. */
      tags?: string[];
      /** Counts to each unit shown. */
      scale?: number;
    }
  /** Moves a figure that is typed on the sheet, such as `level`. */
  | { kind: "figure"; to: string; path: string; by: number; label: Text }
  | StateChange;

export const gains = ({ id: to }: { id: string }, id: string): Change => ({ kind: "condition", to, id, active: true });
export const loses = ({ id: to }: { id: string }, id: string): Change => ({ kind: "condition", to, id, active: false });

/** What a blow came to. */
export interface DamageTaken {
  /** What reached each pool, before the pool's bounds. A loss of temporary HP counts, and a ward's does not. */
  pools: Record<string, number>;
  /** The types of which any was left after the grades. */
  types: DamageType[];
  tags: string[];
}
