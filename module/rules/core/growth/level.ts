import type { Being } from "../being";
import type { Change } from "../changes/change";
import type { Resolved } from "../command";
import { figure, rowFor, type ShownDie } from "../outcome";
import type { Panel } from "../panel";
import type { Sum } from "../reasons";
import { named, text, word, type Text } from "../text";

/** A typed figure that goes up, by its path in an actor's data. */
export interface Gain {
  path: string;
  label: Text;
  by: number;
}

export const gainChanges = ({ id }: Being, gains: Gain[]): Change[] =>
  gains.filter(({ by }) => by).map((gain) => ({ kind: "figure", to: id, ...gain }));

/** The card of a new level. `health` raises what the creature has, and its maximum unless that follows a `formula`. */
export function levelGained(
  being: Being,
  gains: Gain[],
  health?: Sum,
  dice: ShownDie[] = [],
  formula: boolean = false,
): Resolved {
  const level = being.creature.level + 1;
  const pool = being.world.game.health;
  const label = text("sheet.maximum", { pool: word(pool) });
  const by = health?.total ?? 0;
  const { value = null, max = null } = being.creature.pools[pool] ?? {};
  const changes = gainChanges(being, [
    { path: "level", label: text("field.level"), by: 1 },
    { path: `pools.${pool}.max`, label, by: formula && max === null ? 0 : by },
    ...gains,
  ]);
  // A new level brings nobody round.
  if (being.health > 0 && value !== null) changes.push({ kind: "pool", to: being.id, pool, by });
  const figures = health
    ? [figure("gained", health, { label: text("level.gained", { pool: word(pool) }), lead: true, owner: being.id })]
    : [];
  return {
    title: text("level.reached", { who: named(being.id), level }),
    rows: [rowFor(being.id, { dice, figures, changes })],
    result: { level, gained: by },
  };
}

/** The level, with a button for each of these commands. */
export function levelPanel({ id: who, creature }: Being, commands: string[] = ["levelUp"]): Panel {
  const actions = commands.map((name) => ({ label: word(name), command: { do: name, who } }));
  return { place: "main", lines: [{ label: text("field.level"), value: creature.level, actions }] };
}

/** Whether nobody has set its scores yet. */
export const hasNoScores = ({ creature, world }: Being): boolean =>
  Object.values(creature.stats).every((score) => score === world.game.scores.initial);
