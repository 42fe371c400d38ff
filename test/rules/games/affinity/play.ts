import { play } from "../../harness";

export const GAME = { game: "affinity" };

export const pools = (given: Record<string, number[]>) => ({
  pools: Object.fromEntries(Object.entries(given).map(([id, [value, max = value]]) => [id, { value, max }])),
});

/** Each step is taken by `a`, unless it has a `who`. */
export const run = (creatures, steps, rulings = {}) =>
  play(
    { b: {}, ...creatures },
    steps.map((step) => (["undo", "wait"].includes(step.do) ? step : { who: "a", ...step })),
    { ...GAME, rulings },
  );

export const left = (source) => ["hp", "sp", "mp"].map((id) => source.pools[id].value);
