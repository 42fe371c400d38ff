/** The lowest score of each tier from −1 up. */
const THRESHOLDS = [6, 9, 13, 16, 19];

/** A score's tier, which is this game's modifier. */
export const tier = (score: number): number => THRESHOLDS.filter((threshold) => score >= threshold).length - 2;
