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

/**
 * Tags that Fourfold cannot work out, which users tick in the roll dialog. Traits may also use tags not listed here.
 */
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

/** Each condition's category, so that a trait against poison or fear applies to the condition. */
const CATEGORIES: Record<string, string> = { poisoned: "poison", shaken: "fear", rattled: "fear", cowed: "fear" };

export const tagsOfCondition = (id: string): string[] => [CATEGORIES[id] ?? [], id].flat();

/** Builds a set of tags, adding `magic` if `spell` is among them. */
export const tagSet = (tags: readonly (string | undefined)[]): Set<string> =>
  new Set([...tags.filter((tag) => tag !== undefined), ...(tags.includes("spell") ? ["magic"] : [])]);
