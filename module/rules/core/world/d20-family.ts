import type { PoolSpec } from "./game";
import { reason } from "../values/reasons";
import { text } from "../values/text";

export const SIX_STATS = ["strength", "dexterity", "constitution", "intelligence", "wisdom", "charisma"] as const;
export type SixStat = (typeof SIX_STATS)[number];

/** A pool whose maximum has no formula, and is 20 until one is typed. */
export const TYPED_POOL: PoolSpec = { max: () => [reason(text("reason.typed"), 20, "table")] };
