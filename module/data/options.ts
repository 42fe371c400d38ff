import { attempt, UserError, EVERY_RULING, EXTRAS, isOpenRuling, readRuling, TURN_ORDERS } from "@fourfold/rules";

/** Each is one string, since actors read them while they are first prepared. */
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

/** Nothing while the game keeps its own. */
export const chosenOrder = (): string | undefined =>
  TURN_ORDERS.find(({ id }) => id === game.settings.get("fourfold", "order"))?.id;

export const borrowedExtras = (): string[] =>
  EXTRAS.map(({ id }) => id).filter((id) => game.settings.get("fourfold", "extras").split(/\W+/).includes(id));

let checked = { stored: "", rulings: {} };

/** By id, for every game. A stored value that its Ruling does not take is passed over, so that actors still open. */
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
