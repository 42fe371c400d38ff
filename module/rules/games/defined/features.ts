import type { Part } from "../../core/parts";

/** All that these do is in their trait rules. */
const FEATURE = { fields: {}, tab: "features" };

export const features: Part = { itemTypes: { definition: FEATURE, feat: FEATURE, affliction: FEATURE } };
