const ITEM_ICONS: Record<string, string> = {
  trait: "systems/fourfold/icons/rune-stone.svg",
  condition: "systems/fourfold/icons/heart-beats.svg",
  weapon: "systems/fourfold/icons/broadsword.svg",
  species: "systems/fourfold/icons/person.svg",
  affinity: "systems/fourfold/icons/rune-stone.svg",
  spell: "systems/fourfold/icons/magic-swirl.svg",
};

export const itemIcon = (type: string): string => ITEM_ICONS[type] ?? "systems/fourfold/icons/swap-bag.svg";

export const creatureIcon = (npc: boolean): string =>
  npc ? "systems/fourfold/icons/orc-head.svg" : "systems/fourfold/icons/cowled.svg";
