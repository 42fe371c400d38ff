import { areaOf } from "../commands/area";
import { previewOf, specOf } from "../commands/resolve";
import type { Area } from "../values/area";
import { attempt, UserError } from "../values/errors";
import type { Action } from "../values/panel";
import type { PreparedCreature } from "../world/prepared-creature";
import { actionsOf, actionTaken, attacksByDamage, reachOf, takesTurn, type ActionTaken } from "./actions";
import type { Estimate } from "./estimates";

/** One way for a creature to spend its turn, before a target is chosen. */
export interface Option {
  action: Action;
  taken: ActionTaken;
  reach: number;
  area?: Area;
  /** Whether it is worth trying on foes, and on which allies. */
  harms: boolean;
  helps?: "dying" | "hurt" | "all";
  /** It uses up something, such as a slot. */
  costs: boolean;
  /** It is tried only where nothing else will do. */
  lastResort?: boolean;
  /** What it does to each creature, by index, once that has been asked. */
  estimates: (Estimate[] | undefined)[];
}

/** Where the dialog has a slider for what to spend on a spell, a third of all that is left is tried too. */
function withSpending(creature: PreparedCreature, action: Action): Action[] {
  const spec = specOf(creature.world, action.command.do);
  const offered = spec?.kind === "magic" ? (spec.offered?.(creature, action.command) ?? {}) : {};
  const more = Object.entries(offered).flatMap(([key, { slider, min = 0, max = 0 }]) =>
    slider && Math.ceil(max / 3) > min ? { ...action, command: { ...action.command, [key]: Math.ceil(max / 3) } } : [],
  );
  return [action, ...more];
}

function optionOf(creature: PreparedCreature, action: Action): Option | undefined {
  const { world, id } = creature;
  const { command } = action;
  const spec = specOf(world, command.do);
  const area = attempt(() => areaOf(creature, command));
  if (!spec?.targeted || area instanceof UserError || !takesTurn(creature, command)) return undefined;
  const firstAid = command.do === "stabilize";
  if (spec.kind === "roll" && !firstAid) return undefined;
  const preview = previewOf(world, { ...command, to: [id], anyway: true });
  const kinds =
    preview?.rows.flatMap(({ changes, offers }) => [
      ...changes.map(({ kind }) => kind),
      ...offers.map((offer) => offer.command.do),
    ]) ?? [];
  const hurts = spec.kind === "attack" || kinds.includes("damage") || kinds.includes("save");
  const heals = kinds.includes("heal") && !hurts;
  return {
    action,
    taken: actionTaken(creature, command, preview?.item?.id),
    reach: reachOf(creature, command),
    area,
    harms: !heals && !firstAid,
    helps: firstAid ? "dying" : heals ? "hurt" : !hurts && kinds.includes("condition") ? "all" : undefined,
    costs: Boolean(preview?.costs.length),
    estimates: [],
  };
}

/**
 * What the tactics choose from. Of the attacks that need no item, such as a punch, only the best is kept. It comes
 * last, and is a last resort if a weapon does better.
 */
export function optionsOf(creature: PreparedCreature): Option[] {
  const actions = actionsOf(creature);
  const attacks = attacksByDamage(creature, actions);
  const bare = attacks.filter(({ command }) => command.with === undefined);
  const punch = bare[0] && optionOf(creature, bare[0]);
  const options = actions
    .filter((action) => !bare.includes(action))
    .flatMap((action) => withSpending(creature, action))
    .flatMap((action) => optionOf(creature, action) ?? []);
  return punch ? [...options, { ...punch, lastResort: bare[0] !== attacks[0] }] : options;
}
