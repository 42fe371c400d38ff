import type { Subsystem } from "../../core/subsystems/define-game";
import { MAY_TAKE_ACTION } from "./action-types";

/** These item types have no code of their own: their trait rules do everything. */
const FEATURE = { fields: {}, tab: "features" };
const USABLE = { ...FEATURE, fields: MAY_TAKE_ACTION };

export const features: Subsystem = { itemTypes: { definition: USABLE, feat: USABLE, affliction: FEATURE } };
