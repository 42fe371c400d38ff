import type { Part } from "../../core/define-game";

/** All that these do is in their trait rules. */
const FEATURE = { fields: {}, tab: "features" };

export const features: Part = { itemTypes: { definition: FEATURE, feat: FEATURE, affliction: FEATURE } };
