import type { Command } from "@fourfold/rules";
import { modelOfActor, type CreatureModel } from "../data/creature-model";
import { withPlaces } from "../play/map/places";

export const selectedCreatures = (): CreatureModel[] => [
  ...new Set((canvas.ready ? (canvas.tokens?.controlled ?? []) : []).flatMap(({ actor }) => modelOfActor(actor) ?? [])),
];

export const targetedCreatures = (): string[] =>
  [...game.user.targets].flatMap(({ actor }) => (actor && modelOfActor(actor) ? [actor.uuid] : []));

/** Adds this user's targets to the command, with each one's lighting and distance. */
export const withUserTargets = (command: Command): Command => withPlaces({ ...command, to: targetedCreatures() });
