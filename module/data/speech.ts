import { phrase, text, type Game, type Speaker, type Text } from "@fourfold/rules";
import { worldGame } from "./settings";

export type Say = (value: Text) => string;

export const hasWords = (key: string): boolean => game.i18n.has(`FOURFOLD.${key}`);

/** Without `nameOf`, no creature is named. */
export function sayer(played: Game = worldGame(), nameOf?: Speaker["nameOf"]): Say {
  const translate = (key: string): string => game.i18n.localize(`FOURFOLD.${key}`);
  const speaker = { game: played.id, translate, has: hasWords, nameOf: nameOf ?? (() => translate("someone")) };
  return (value) => phrase(value, speaker);
}

export const t = (key: string, data?: Record<string, Text>): string => sayer()(text(key, data));
