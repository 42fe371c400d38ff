/** A seeded die roller. It hashes a Weyl sequence, which is little code and gives the same faces on every engine. */
export function seeded(seed: number): (sides: number) => number {
  let state = seed;
  return (sides) => {
    state = (state + 0x9e3779b9) | 0;
    let mixed = Math.imul(state ^ (state >>> 16), 0x21f0aaad);
    mixed = Math.imul(mixed ^ (mixed >>> 15), 0x735a2d97);
    return 1 + Math.floor((((mixed ^ (mixed >>> 15)) >>> 0) / 2 ** 32) * sides);
  };
}
