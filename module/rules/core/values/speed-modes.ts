export const SPEED_MODES = ["ground", "fly", "swim", "climb", "burrow", "swing"] as const;
export type SpeedMode = (typeof SPEED_MODES)[number];

export const TERRAINS = [
  "forest",
  "hills",
  "mountains",
  "plains",
  "swamp",
  "desert",
  "tundra",
  "coast",
  "urban",
  "underground",
] as const;
