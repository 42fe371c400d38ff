/** As tabletop maps have it: a space of 5 ft is 1.5 m. */
const METRE = 5 / 1.5;

const FEET_IN: [names: RegExp, feet: number][] = [
  [/^(m|met(er|re)s?)$/, METRE],
  [/^(km|kilomet(er|re)s?)$/, 1000 * METRE],
  [/^(yds?|yards?)$/, 3],
  [/^(mi|miles?)$/, 5280],
];

/** A map's units are free text. Any that we do not know are taken for feet. */
function feetIn(units: string = ""): number {
  const name = units.trim().toLowerCase().replace(/\.$/, "");
  return FEET_IN.find(([names]) => names.test(name))?.[1] ?? 1;
}

/** Drops floating-point dust, which would put a creature at a range's very edge beyond it. */
const tidy = (distance: number): number => Math.round(distance * 1e6) / 1e6;

/** A distance on a map, in the feet that the rules count in. */
export const toFeet = (distance: number, units?: string): number => tidy(distance * feetIn(units));

/** To the hundredth, which is fine enough for a label or a token's setting. */
export const fromFeet = (feet: number, units?: string): number => Math.round((feet / feetIn(units)) * 100) / 100;

export const SQUARE = 5;

/** To the nearest whole square, since a metric map's 1.5 m is a little short of 5 ft. */
export const inSquares = (feet: number): number => Math.round(feet / SQUARE) * SQUARE;
