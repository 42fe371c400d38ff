import { play as playAny, weapon } from "../../harness";

export const play = (creatures, steps, choices = {}) =>
  playAny(
    creatures,
    steps.map((step) => ({ who: "a", ...step })),
    { game: "vorrengarde", ...choices },
  );

export const armed = (fields = {}, more = {}) => ({ items: [weapon("w", { dice: "1d8", ...fields })], ...more });
export const swing = (dice, more = {}) => ({ do: "attack", with: "w", to: ["b"], dice, ...more });
export const hurt = (to, amount) => ({ do: "damage", to: [to], parts: [{ amount }] });
