import { actorSubtypes, GAMES, itemSubtypes, subtypeOf } from "@fourfold/rules";
import { t } from "../../data/localize";
import { worldGame } from "../../data/settings";
import { unchecked } from "../../data/write";
import { checkFlags } from "./clean-up";
import { expectThat, need } from "./expect";

/** High enough that no roll can drop the test NPC. */
const FOE_HEALTH = 1000;

/** The documents that the steps of one check have created so far. */
export interface Fixtures {
  /** Aborted when the time is up. */
  signal: AbortSignal;
  /** A sample character of the world's game. */
  hero?: Actor.Implementation;
  /** A blank actor of each type. The characters hold a blank item of each type. */
  blanks?: Actor.Implementation[];
  scene?: Scene.Implementation;
  /** An unlinked token's actor. */
  foe?: Actor.Implementation;
  /** A card whose damage is applied. */
  applied?: ChatMessage.Implementation;
}

export async function create<T>(type: { create(data: never): Promise<unknown> }, data: object): Promise<T> {
  const made = await type.create(unchecked({ ...data, flags: checkFlags() }));
  expectThat(made, t("selfCheck.fault.notMade"));
  // Given one object, `create` gives one document of its class.
  return made as T;
}

export async function makeActors(fixtures: Fixtures): Promise<void> {
  const name = t("selfCheck.title");
  const blanks: Actor.Implementation[] = [];
  for (const { subtype, game: gameRules, npc } of actorSubtypes(GAMES)) {
    fixtures.signal.throwIfAborted();
    const kinds = itemSubtypes(GAMES).filter(({ game: home = worldGame() }) => !npc && home === gameRules);
    const items = kinds.map(({ subtype: type }) => ({ name: type, type }));
    const system = { pools: { [gameRules.health]: { max: FOE_HEALTH } } };
    blanks.push(await create(Actor.implementation, { name, type: subtype, system, items }));
  }
  fixtures.blanks = blanks;
}

export async function importHero(fixtures: Fixtures): Promise<void> {
  const pack = `fourfold.${worldGame().id}-samples`;
  const samples = (await game.packs.get(pack)?.getDocuments()) ?? [];
  const [sample] = samples
    .filter((one) => one instanceof Actor)
    .filter(({ type }) => type === subtypeOf(worldGame(), "character"))
    .toSorted((a, b) => a.uuid.localeCompare(b.uuid));
  expectThat(sample, t("selfCheck.fault.emptyPack", { pack }));
  const data = { ...game.actors.fromCompendium(sample), name: t("selfCheck.title"), ownership: { default: 0 } };
  fixtures.hero = await create<Actor.Implementation>(Actor.implementation, data);
}

export const blankOf = ({ blanks }: Fixtures, type: "character" | "npc"): Actor.Implementation =>
  need(blanks?.find((actor) => actor.type === subtypeOf(worldGame(), type)));

/** Uses a scene that is neither active nor viewed, so that nobody's canvas changes. */
export async function placeTokens(fixtures: Fixtures): Promise<void> {
  const actors = [blankOf(fixtures, "npc"), fixtures.hero ?? blankOf(fixtures, "character")];
  const data = { name: t("selfCheck.title"), active: false, navigation: false };
  const scene = await create<Scene.Implementation>(Scene.implementation, data);
  for (const [index, actor] of actors.entries()) {
    const draft = await actor.getTokenDocument({ x: index * scene.grid.size, y: 0 });
    await scene.createEmbeddedDocuments("Token", [unchecked(draft.toObject())]);
  }
  const foe = scene.tokens.find(({ actorLink }) => !actorLink)?.actor;
  expectThat(foe?.isToken && scene.tokens.some(({ actorLink }) => actorLink), t("selfCheck.fault.links"));
  Object.assign(fixtures, { scene, foe });
}
