import { attempt, RestedOn } from "@fourfold/rules";
import { expect } from "vitest";
import { GameTable } from "../../game-table";
import { worldOf } from "../../harness";

export const tableOf = (...given: Parameters<typeof worldOf>) => new GameTable(worldOf(...given));

export const hurt = (amount: number, to = "hero") => ({ do: "damage", to: [to], parts: [{ amount }] });
export const heal = (amount: number, to = "hero") => ({ do: "heal", to: [to], amount });
export const give = (id: string, more = {}) => ({ do: "condition", to: ["hero"], id, ...more });
export const half = (row = "hero") => ({ override: { row, to: { scale: "half" } } }) as const;
export const force = (success: boolean, row = "hero") => ({ override: { row, to: { success } } });
export const nudge = (by: number, who = "hero") => ({ do: "nudge", who, die: 0, by });

export const hp = (value: number, max = value) => ({ pools: { hp: { value, max } } });

/** A caster of Defined. */
export const mage = (slots: number[], ...items: (string | object)[]) => ({
  level: 6,
  stats: { intelligence: 10 },
  pma: "intelligence",
  slots,
  items: items.map((one) => (typeof one === "string" ? { use: one } : one)),
});

export const health = ({ world }: GameTable, id = "hero") => world.creature(id).health;
export const heroAt = ({ world }: GameTable) => world.creature("hero");

/** The ids of the entries that `work` is refused for. */
export function restingOn(work: () => unknown): string[] {
  const refusal = attempt(work);
  expect(refusal).toBeInstanceOf(RestedOn);
  return (refusal as RestedOn).later.map(({ id }) => id);
}

/** An item of The Realms as it is stored, from how a scenario writes it. */
export const itemOf = (given: object) => worldOf({ owner: { items: [given] } }).creature("owner").source.items[0];
