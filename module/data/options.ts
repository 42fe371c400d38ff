import { attempt, UserError, EVERY_RULING, EXTRAS, isOpenRuling, readRuling, TURN_ORDERS } from "@fourfold/rules";

/** Each option is stored as a plain string, because actors read them during their first data preparation. */
export function registerOptions(): void {
  for (const key of ["game", "order", "extras", "rulings"] as const)
    game.settings.register("fourfold", key, {
      scope: "world",
      config: false,
      type: String,
      default: "",
      onChange: () => void Hooks.callAll("fourfold.gameChanged", key),
    });
}

/** The turn order that the GM chose, or undefined if the world uses its game's own. */
export const chosenOrder = (): string | undefined =>
  TURN_ORDERS.find(({ id }) => id === game.settings.get("fourfold", "order"))?.id;

export const borrowedExtras = (): string[] =>
  EXTRAS.map(({ id }) => id).filter((id) => game.settings.get("fourfold", "extras").split(/\W+/).includes(id));

let checked = { stored: "", rulings: {} };

/**
 * The Rulings that the GM changed, by id, for all games. An invalid stored value is ignored, so that actors still open.
 */
export function changedRulings(): Record<string, unknown> {
  const stored = game.settings.get("fourfold", "rulings");
  if (stored !== checked.stored) {
    const given: Record<string, unknown> = JSON.parse(stored || "{}");
    const sound = EVERY_RULING.filter(isOpenRuling).filter(
      (one) => one.id in given && !(attempt(() => readRuling(one, given[one.id])) instanceof UserError),
    );
    checked = { stored, rulings: Object.fromEntries(sound.map(({ id }) => [id, given[id]])) };
  }
  return checked.rulings;
}
