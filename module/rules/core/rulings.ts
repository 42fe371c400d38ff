import { choice, decimal, flag, formula, initially, integer, type Field } from "./fields";
import { evaluate } from "./formula/evaluate";
import { within } from "./errors";
import { read } from "./read";

/** A gap in the published rules and how we fill it. One with no `field` has nothing to change. */
export interface Ruling<T = unknown> {
  id: string;
  field?: Field<T>;
  /** What a formula may read. */
  variables?: string[];
}
export interface OpenRuling<T> extends Ruling<T> {
  field: Field<T>;
}

export const fixedRuling = (id: string): Ruling => ({ id });
export const numberRuling = (id: string, initial: number, min?: number, max?: number): OpenRuling<number> => ({
  id,
  field: initially(initial, integer(min, max)),
});
export const factorRuling = (id: string, initial: number, min: number = 0, max: number = 100): OpenRuling<number> => ({
  id,
  field: initially(initial, decimal(min, max)),
});
export const flagRuling = (id: string, initial: boolean): OpenRuling<boolean> => ({ id, field: flag(initial) });
export const formulaRuling = (id: string, initial: string, variables: string[]): OpenRuling<string> => ({
  id,
  field: initially(initial, formula()),
  variables,
});
/** The first option is the default. */
export const choiceRuling = <const T extends string>(id: string, options: readonly [T, ...T[]]): OpenRuling<T> => ({
  id,
  field: initially(options[0], choice(options)),
});

export function readRuling<T>(ruling: OpenRuling<T>, given: unknown): T {
  const path = `rulings.${ruling.id}`;
  const value = read(ruling.field, given, path);
  if (ruling.variables && given !== undefined) {
    const known = (name: string): number | undefined => (ruling.variables?.includes(name) ? 1 : undefined);
    within(path, () => evaluate(String(value), known, (count) => count));
  }
  return value;
}

export const COMMON_RULINGS = {
  orderOfDamage: fixedRuling("orderOfDamage"),
  edgesCancel: fixedRuling("edgesCancel"),
  bonusStacking: fixedRuling("bonusStacking"),
  bestSense: fixedRuling("bestSense"),
  protection: numberRuling("protection", 1, 0, 20),
  senseRange: numberRuling("senseRange", 60, 0, 10_000),
  dimFrom: factorRuling("dimFrom", 0.4, 0, 1),
  darkFrom: factorRuling("darkFrom", 0.75, 0, 1),
  footprint: fixedRuling("footprint"),
  enhancedSense: numberRuling("enhancedSense", 2, 0, 20),
  fallStep: numberRuling("fallStep", 10, 1, 1000),
  flyersFall: flagRuling("flyersFall", true),
  fallDie: numberRuling("fallDie", 6, 2, 100),
  allowedSave: fixedRuling("allowedSave"),
  naturalWeight: numberRuling("naturalWeight", 0, 0, 2),
  naturalPain: numberRuling("naturalPain", 2, 0, 100),
  powerMark: numberRuling("powerMark", 10, 0, 100),
  psionics: fixedRuling("psionics"),
  tremorsense: fixedRuling("tremorsense"),
  deafEcholocation: fixedRuling("deafEcholocation"),
  eyelessSenses: fixedRuling("eyelessSenses"),
  traitUses: numberRuling("traitUses", 1, 0, 100),
};
