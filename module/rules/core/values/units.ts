/** Feet per metre, by the tabletop convention that 5 ft is 1.5 m. */
const METRE = 5 / 1.5;

const FEET_IN: [names: RegExp, feet: number][] = [
  [/^(m|met(er|re)s?)$/, METRE],
  [/^(km|kilomet(er|re)s?)$/, 1000 * METRE],
  [/^(yds?|yards?)$/, 3],
  [/^(mi|miles?)$/, 5280],
];

/** A scene's units are free text. Unknown units are treated as feet. */
function feetIn(units: string = ""): number {
  const name = units.trim().toLowerCase().replace(/\.$/, "");
  return FEET_IN.find(([names]) => names.test(name))?.[1] ?? 1;
}

/** Rounds off floating-point error, which could put a creature at the exact edge of a range out of it. */
const roundOff = (distance: number): number => Math.round(distance * 1e6) / 1e6;

/** Converts a distance from a scene's units to feet. */
export const toFeet = (distance: number, units?: string): number => roundOff(distance * feetIn(units));

/** Converts feet to a scene's units, to two decimals, which is enough for a label or a token setting. */
export const fromFeet = (feet: number, units?: string): number => Math.round((feet / feetIn(units)) * 100) / 100;

export const SQUARE = 5;

/** Rounds feet to the nearest whole square, because a metric map's 1.5 m is a little short of 5 ft. */
export const inSquares = (feet: number): number => Math.round(feet / SQUARE) * SQUARE;
