/** The kinds of bonus to Defense. Only the best bonus of each kind counts, unless the kind is in `STACKING`. */
export const BONUS_KINDS = ["armor", "shield", "natural", "dodge", "insight", "parry", "circumstance"] as const;
export type BonusKind = (typeof BONUS_KINDS)[number];

export const STACKING: readonly BonusKind[] = ["dodge", "circumstance"];
