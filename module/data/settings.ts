import { DEFAULT_GAME, type Choices, type Game } from "@fourfold/rules";

export function registerSettings(): void {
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

export const worldGame = (): Game => DEFAULT_GAME;

export const choicesFor = ({ id }: Game): Choices => ({ game: id, extras: [], rulings: {} });

export const npcsAreOpen = (): boolean => game.settings.get("fourfold", "openNpcs");
