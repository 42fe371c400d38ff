/** Leaves room between neighbours, as Foundry does, for a user to drag one in. */
export const sortAt = (index: number): number => (index + 1) * 100_000;
