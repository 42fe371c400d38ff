export const PHYSICAL_TYPES = ["blunt", "edged", "piercing"] as const;

export const DAMAGE_TYPES = [
  ...PHYSICAL_TYPES,
  "bleed",
  "crush",
  "fire",
  "cold",
  "lightning",
  "corrosive",
  "necrotic",
  "poison",
  "force",
  "desiccation",
  "sonic",
  "entropic",
  "positive",
  "psychic",
  "smite",
] as const;
export type DamageType = (typeof DAMAGE_TYPES)[number];

export const isDamageType = (tag: string): tag is DamageType => DAMAGE_TYPES.some((type) => type === tag);

export const GRADES = ["protection", "advantage", "resistance", "immunity", "absorption", "vulnerability"] as const;
export type Grade = (typeof GRADES)[number];
