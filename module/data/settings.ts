import { DEFAULT_GAME, EXTRAS, GAMES, type Choices, type Game } from "@fourfold/rules";

export const PLAYABLE_GAMES = GAMES.filter(({ playable }) => playable);

export function registerSettings(): void {
  game.settings.register("fourfold", "game", {
    name: "FOURFOLD.settings.game.name",
    hint: "FOURFOLD.settings.game.hint",
    scope: "world",
    config: true,
    type: String,
    choices: {
      "": "FOURFOLD.settings.game.unchosen",
      ...Object.fromEntries(PLAYABLE_GAMES.map(({ id }) => [id, `FOURFOLD.${id}.name`])),
    },
    default: "",
    onChange: () => void Hooks.callAll("fourfold.gameChanged"),
  });
  game.settings.register("fourfold", "extras", {
    scope: "world",
    config: false,
    type: String,
    default: "",
  });
  game.settings.register("fourfold", "openNpcs", {
    name: "FOURFOLD.settings.openNpcs.name",
    hint: "FOURFOLD.settings.openNpcs.hint",
    scope: "world",
    config: true,
    type: Boolean,
    default: false,
    onChange: () => void Hooks.callAll("fourfold.secretsChanged"),
  });
}

export function chosenGame(): Game | undefined {
  const chosen = game.settings.get("fourfold", "game");
  return PLAYABLE_GAMES.find(({ id }) => id === chosen);
}

/** It only chooses what is offered. Each actor plays by its own game. */
export const worldGame = (): Game => chosenGame() ?? DEFAULT_GAME;

const borrowedExtras = (): string[] =>
  EXTRAS.map(({ id }) => id).filter((id) => game.settings.get("fourfold", "extras").split(/\W+/).includes(id));

export const choicesFor = ({ id }: Game): Choices => ({ game: id, extras: borrowedExtras(), rulings: {} });

export const npcsAreOpen = (): boolean => game.settings.get("fourfold", "openNpcs");

export function isOtherGamesPack(metadata: object): boolean {
  const home: unknown = foundry.utils.getProperty(metadata, "flags.fourfold.game");
  return Boolean(home) && home !== worldGame().id;
}
