import type { Command } from "@fourfold/rules";
import { modelOfActor, type CreatureModel } from "../data/creature-model";
import { placed } from "../play/map/places";

export const selectedCreatures = (): CreatureModel[] => [
  ...new Set((canvas.ready ? (canvas.tokens?.controlled ?? []) : []).flatMap(({ actor }) => modelOfActor(actor) ?? [])),
];

export const targetedCreatures = (): string[] =>
  [...game.user.targets].flatMap(({ actor }) => (actor && modelOfActor(actor) ? [actor.uuid] : []));

/** The command with this user's targets, and the light on each and how far away it is. */
export const aimed = (command: Command): Command => placed({ ...command, to: targetedCreatures() });
