import type { Subsystem } from "../../core/subsystems/define-game";
import { MAY_TAKE_ACTION } from "./action-types";

/** All that these do is in their trait rules. */
const FEATURE = { fields: {}, tab: "features" };
const USABLE = { ...FEATURE, fields: MAY_TAKE_ACTION };

export const features: Subsystem = { itemTypes: { definition: USABLE, feat: USABLE, affliction: FEATURE } };
