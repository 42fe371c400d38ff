import { phrase, text, type Game, type Speaker, type Text } from "@fourfold/rules";
import { worldGame } from "./settings";

export type Say = (value: Text) => string;

export const hasWords = (key: string): boolean => game.i18n.has(`FOURFOLD.${key}`);

/** `nameOf` gives nothing for a creature that is concealed. Without it, all are. */
export function sayer(played: Game = worldGame(), nameOf?: (creature: string) => string | undefined): Say {
  const translate = (key: string): string => game.i18n.localize(`FOURFOLD.${key}`);
  const speaker: Speaker = {
    game: played.id,
    translate,
    has: hasWords,
    nameOf: (id) => nameOf?.(id) ?? translate("someone"),
    conceals: (id) => nameOf?.(id) === undefined,
  };
  return (value) => phrase(value, speaker);
}

export const t = (key: string, data?: Record<string, Text>): string => sayer()(text(key, data));
