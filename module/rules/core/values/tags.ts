/** Tags that every game puts on its rolls and its damage. */
export const ROLL_TAGS = [
  "attack",
  "check",
  "save",
  "contest",
  "resisting",
  "initiative",
  "awareness",
  "action",
  "reaction",
  "damage",
  "melee",
  "ranged",
  "weapon",
  "sightless",
  "body",
  "mind",
  "spirit",
] as const;

/** Tags that only the table can know, and ticks in the roll dialog. Any other word works as well. */
export const SITUATION_TAGS = [
  "magic",
  "spell",
  "sorcery",
  "divine",
  "holy",
  "unholy",
  "helpful",
  "silver",
  "spirit-edge",
  "inhaled",
  "fall",
  "sound",
  "smell",
  "taste",
  "touch",
  "vibration",
  "climb",
  "stealth",
  "backstab",
  "lockpick",
  "sleight",
  "grapple",
  "escape",
  "social",
  "invisible",
  "magical-darkness",
  "underground",
  "indoors",
  "windowless",
  "rocky",
  "silence",
  "airborne",
  "blind-spot",
  "line-of-sight",
  "behind-wall",
  "thin-wall",
  "fear",
  "sneak-attack",
  "glamour",
  "shroud",
  "masked-lifesong",
  "saveless-divination",
  "squeeze",
  "pass-through",
  "upside-down",
  "slope",
  "trained-climber",
] as const;

/** What a condition is a case of, so that a trait against poison or fear answers to it. */
const KINDS: Record<string, string> = { poisoned: "poison", shaken: "fear", rattled: "fear", cowed: "fear" };

export const tagsOfCondition = (id: string): string[] => [KINDS[id] ?? [], id].flat();

/** A spell counts as magic. */
export const tagSet = (tags: readonly (string | undefined)[]): Set<string> =>
  new Set([...tags.filter((tag) => tag !== undefined), ...(tags.includes("spell") ? ["magic"] : [])]);
