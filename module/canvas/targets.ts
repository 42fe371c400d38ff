import type { Command } from "@fourfold/rules";
import { modelOfActor, type CreatureModel } from "../data/creature-model";
import { creatureAt, tokenOf } from "../play/cast";

export const selectedCreatures = (): CreatureModel[] => [
  ...new Set((canvas.ready ? (canvas.tokens?.controlled ?? []) : []).flatMap(({ actor }) => modelOfActor(actor) ?? [])),
];

/** The command with this user's targets, and how far away each is. */
export function aimed(command: Command): Command {
  const roller = creatureAt(command.who ?? "");
  const from = roller && tokenOf(roller)?.object?.center;
  const targets = [...game.user.targets].flatMap(({ actor, center }) =>
    actor && modelOfActor(actor) ? [{ id: actor.uuid, center }] : [],
  );
  const places = targets.map(({ id, center }) => [
    id,
    { distance: from && canvas.grid?.measurePath([from, center], {}).distance },
  ]);
  const measured = "places" in (roller?.game.commands[command.do]?.fields ?? {});
  return { ...command, to: targets.map(({ id }) => id), ...(measured && { places: Object.fromEntries(places) }) };
}
