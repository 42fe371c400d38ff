import {
  Books,
  isObject,
  lentBy,
  named,
  Refusal,
  specOf,
  text,
  type Command,
  type Creature,
  type Game,
} from "@fourfold/rules";
import type { CastMember } from "../data/card-model";
import { modelOfActor, type CreatureModel } from "../data/creature-model";
import { worldOf } from "../data/tables";
import { feetBetween } from "./distance";

const CREATURE_UUID = /^(Actor\.\w+|Scene\.\w+\.Token\.\w+(\.Actor\.\w+)?)$/;

/** Takes an actor's UUID or a token's. An unlinked token gives its own actor, never the one in the sidebar. */
export function creatureAt(uuid: string): CreatureModel | undefined {
  const [kind, id = "", , tokenId = ""] = CREATURE_UUID.test(uuid) ? uuid.split(".") : [];
  return modelOfActor(kind === "Actor" ? game.actors.get(id) : game.scenes.get(id)?.tokens.get(tokenId)?.actor);
}

/** As `creatureAt`, but not a token that has been linked to another actor since. */
export function sameCreature(uuid: string): CreatureModel | undefined {
  const model = creatureAt(uuid);
  return model?.parent.uuid === uuid ? model : undefined;
}

export function requireCreature(uuid: string): CreatureModel {
  const model = sameCreature(uuid);
  if (!model) throw new Refusal(text("refusal.gone", { who: named(uuid) }));
  return model;
}

/** The command with each token's UUID made its actor's, and the creatures that it names. */
export function castOf(given: Command): { command: Command; ids: string[] } {
  const ids = new Set<string>();
  const walk = (value: unknown): unknown => {
    if (Array.isArray(value)) return value.map(walk);
    if (isObject(value)) return Object.fromEntries(Object.entries(value).map(([key, one]) => [key, walk(one)]));
    if (typeof value !== "string" || !CREATURE_UUID.test(value)) return value;
    const id = creatureAt(value)?.parent.uuid ?? value;
    ids.add(id);
    return id;
  };
  const fields = Object.fromEntries(Object.entries(given).map(([key, value]) => [key, walk(value)]));
  return { command: { ...fields, do: given.do }, ids: [...ids] };
}

/** Every creature of the world, with the unlinked tokens of the given scenes. */
export function everyCreature(scenes: Scene.Implementation[] = game.scenes.contents): CreatureModel[] {
  const unlinked = scenes.flatMap((scene) => scene.tokens.filter((token) => !token.actorLink));
  return [...game.actors.contents, ...unlinked.map((token) => token.actor)].flatMap(
    (actor) => modelOfActor(actor) ?? [],
  );
}

/** Adds those whose marks, such as a shared ward, cover any of these. */
export function withProtectors(models: CreatureModel[]): CreatureModel[] {
  const ids = models.map(({ parent }) => parent.uuid);
  const covering = everyCreature().filter(({ marks }) =>
    marks.some(({ covers }) => covers?.some((id) => ids.includes(id))),
  );
  return [...new Set([...models, ...covering.filter((one) => one.game === models[0]?.game)])];
}

export function checkGame(played: Game, models: CreatureModel[]): void {
  const stranger = models.find((model) => model.game !== played);
  if (stranger)
    throw new Refusal(
      text("refusal.otherGame", { what: named(stranger.parent.uuid), game: text(`${stranger.game.id}.name`) }),
    );
}

/** The creature with what the auras around its token lend it. Two of one trait do not add up. */
function underAuras(model: CreatureModel): Creature {
  const { creature } = model;
  const place = canvas.ready ? tokenOf(model)?.object?.center : undefined;
  if (!place) return creature;
  const lent = (canvas.tokens?.placeables ?? []).flatMap(({ actor, center }) => {
    const other = modelOfActor(actor);
    if (other === model || other?.game !== model.game || !other.being.everyRule("aura").length) return [];
    return lentBy(other.being, feetBetween(center, place));
  });
  const items = new Map(lent.filter(({ slug }) => !model.being.is(slug)).map((item) => [item.slug, item]));
  return items.size ? { ...creature, items: [...creature.items, ...items.values()] } : creature;
}

/** The creatures as they are now, with their receipts. `absent` stand in for any that are gone. */
export function booksOf(played: Game, models: CreatureModel[], absent: Creature[] = []): Books {
  checkGame(played, models);
  const all = withProtectors(models);
  const world = worldOf(played, [...absent, ...all.map(underAuras)]);
  return new Books(world, new Map(all.map(({ parent, ledger }) => [parent.uuid, ledger])));
}

export const tokenOf = ({ parent: actor }: CreatureModel): TokenDocument.Implementation | undefined =>
  actor.token ?? actor.getActiveTokens(true, true)[0];

export function memberOf(model: CreatureModel): CastMember {
  const { parent: actor, npc } = model;
  const token = tokenOf(model);
  const { name, displayName, texture } = token ?? actor.prototypeToken;
  const { HOVER, ALWAYS } = CONST.TOKEN_DISPLAY_MODES;
  const concealed = npc && (Boolean(token?.hidden) || (displayName !== HOVER && displayName !== ALWAYS));
  return { id: actor.uuid, name: name || actor.name, img: texture.src ?? actor.img ?? "", npc, concealed };
}

/** The others that a command must know of, such as those who could counter a spell. */
export function involvedIn(name: string, model: CreatureModel): CreatureModel[] {
  const { involves } = specOf(model.being.world, name) ?? {};
  return (involves ? everyCreature() : []).filter(
    (other) => other.game === model.game && involves?.(model.being, other.being, Boolean(tokenOf(other)?.object)),
  );
}
