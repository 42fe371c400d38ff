import type * as road from "./run";

/** `run`, for code that is loaded at start: the road of a roll is fetched at the first roll. */
export const run: typeof road.run = async (...args) => (await import("./run")).run(...args);
