/** The kinds of bonus to Defense. Of several of one kind the best counts, unless the kind stacks. */
export const BONUS_KINDS = ["armor", "shield", "natural", "dodge", "insight", "parry", "circumstance"] as const;
export type BonusKind = (typeof BONUS_KINDS)[number];

export const STACKING: readonly BonusKind[] = ["dodge", "circumstance"];
