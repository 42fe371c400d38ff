import {
  isObject,
  lentBy,
  named,
  Refusal,
  specOf,
  text,
  type Command,
  type EntryDraft,
  type Nearby,
  type Participant,
  type World,
  type Game,
} from "@fourfold/rules";
import { modelOfActor, type CreatureModel } from "../../data/creature-model";
import { t } from "../../data/localize";
import { configFor, worldOf } from "../../data/rules-world";
import { choicesFor, worldGame } from "../../data/settings";
import {
  CREATURE_UUID,
  creatureFromUuid,
  everyCreature,
  findCreature,
  participantOf,
  requireCreature,
  tokenOf,
} from "../creatures/lookup";
import { feetBetween } from "../map/distance";
import { withPlaces } from "../map/places";
import { scratchDraft } from "../writer/write-entry";

/** A command, with what the asker's screen knows about it. The writer may be looking at another scene. */
export interface CommandInContext {
  command: Command;
  /** The creatures that it names or involves. */
  creatures: string[];
  nearby: Nearby[];
  participants: Participant[];
  speaker: object;
}

export function checkGame(gameRules: Game, models: CreatureModel[]): void {
  const stranger = models.find((model) => model.game !== gameRules);
  if (stranger)
    throw new Refusal(
      text("refusal.otherGame", { what: named(stranger.parent.uuid), game: text(`${stranger.game.id}.name`) }),
    );
}

/** Replaces each token UUID in the command with its actor's UUID, and lists the creatures that the command names. */
function withActorUuids(given: Command): { command: Command; ids: string[] } {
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
function involvedIn(name: string, gameRules: Game): CreatureModel[] {
  const { involves } = specOf(worldOf(gameRules), name) ?? {};
  return (involves ? everyCreature() : []).filter(
    (other) => other.game === gameRules && involves?.(other.source, Boolean(tokenOf(other)?.object)),
  );
}

/** The auras on the viewed scene that reach these creatures. */
export function aurasAround(ids: string[]): Nearby[] {
  const holders = (canvas.ready ? (canvas.tokens?.placeables ?? []) : []).filter(
    ({ actor }) => modelOfActor(actor)?.hasAura,
  );
  return holders.flatMap((token) => {
    const holder = modelOfActor(token.actor);
    return ids.flatMap((to) => {
      const model = findCreature(to);
      const own = model && tokenOf(model)?.object;
      if (!holder || !own || holder === model || holder.game !== model.game) return [];
      const feet = feetBetween(token, own);
      return lentBy(holder.creature, feet).length ? { to, from: holder.parent.uuid, feet } : [];
    });
  });
}

function speakerOf(model: CreatureModel | undefined): object {
  if (!model) return { alias: game.user.name };
  const { name, concealed } = participantOf(model);
  if (concealed) return { alias: t("someone") };
  const token = tokenOf(model);
  return { alias: name, actor: model.parent.id, token: token?.id ?? null, scene: token?.parent?.id ?? null };
}

export function inContext(given: Command): CommandInContext {
  const { command, ids } = withActorUuids(given);
  const named = ids.flatMap((id) => findCreature(id) ?? []);
  const involved = involvedIn(command.do, gameFor(command, ids));
  const models = [...new Set([...named, ...involved])];
  const creatures = [...new Set([...ids, ...involved.map(({ parent }) => parent.uuid)])];
  return {
    command: command.places ? command : withPlaces(command),
    creatures,
    nearby: aurasAround(creatures),
    participants: models.map(participantOf),
    speaker: speakerOf(findCreature(command.who ?? "")),
  };
}

/** A command is under the game of whoever acts, or else of its first creature. */
const gameFor = ({ who = "" }: Command, ids: string[]): Game =>
  [who, ...ids].map(findCreature).find(Boolean)?.game ?? worldGame();

/** The command's creatures as a draft has them. One that was deleted can still be the source of a save, but nothing more. */
export function worldIn(draft: EntryDraft, { command, creatures, nearby }: CommandInContext): World {
  const acting = [command.who, ...(Array.isArray(command.to) ? command.to : [])];
  const needed = creatures.filter((id) => findCreature(id) || acting.includes(id) || !draft.documents.get(id));
  const gameRules = gameFor(command, creatures);
  checkGame(gameRules, needed.map(requireCreature));
  return draft.documents.world(creatures, configFor(choicesFor(gameRules)), draft.now, nearby);
}

/** A command with the world that it would be resolved in now. */
export function worldFor(given: Command): { command: Command; world: World } {
  const context = inContext(given);
  return { command: context.command, world: worldIn(scratchDraft(), context) };
}
