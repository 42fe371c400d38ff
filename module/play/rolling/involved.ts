import { isObject, specOf, type Command } from "@fourfold/rules";
import type { CreatureModel } from "../../data/creature-model";
import { CREATURE_UUID, creatureFromUuid, everyCreature, tokenOf } from "../creatures/lookup";

/** Replaces each token UUID in the command with its actor's UUID, and lists the creatures that the command names. */
export function withActorUuids(given: Command): { command: Command; ids: string[] } {
  const ids = new Set<string>();
  const walk = (value: unknown): unknown => {
    if (Array.isArray(value)) return value.map(walk);
    if (isObject(value)) return Object.fromEntries(Object.entries(value).map(([key, one]) => [key, walk(one)]));
    if (typeof value !== "string" || !CREATURE_UUID.test(value)) return value;
    const id = creatureFromUuid(value)?.parent.uuid ?? value;
    ids.add(id);
    return id;
  };
  const fields = Object.fromEntries(Object.entries(given).map(([key, value]) => [key, walk(value)]));
  return { command: { ...fields, do: given.do }, ids: [...ids] };
}

/** The other creatures that a command depends on, such as those who could counter a spell. */
export function involvedIn(name: string, model: CreatureModel): CreatureModel[] {
  const { involves } = specOf(model.creature.world, name) ?? {};
  return (involves ? everyCreature() : []).filter(
    (other) => other.game === model.game && involves?.(model.creature, other.creature, Boolean(tokenOf(other)?.object)),
  );
}
