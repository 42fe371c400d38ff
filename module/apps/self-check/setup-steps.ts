import { actorSubtypes, GAMES, itemSubtypes, subtypeOf } from "@fourfold/rules";
import { worldGame } from "../../data/settings";
import { t } from "../../data/localize";
import { unchecked } from "../../data/write";
import { expectThat, need } from "./expect";
import { checkFlags } from "./leftovers";

/** So that no roll can fell it. */
const FOE_HEALTH = 1000;

/** What the steps of one check have made so far. */
export interface Stage {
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

export async function makeActors(stage: Stage): Promise<void> {
  const name = t("selfCheck.title");
  const blanks: Actor.Implementation[] = [];
  for (const { subtype, game: played, npc } of actorSubtypes(GAMES)) {
    stage.signal.throwIfAborted();
    const kinds = itemSubtypes(GAMES).filter(({ game: home = worldGame() }) => !npc && home === played);
    const items = kinds.map(({ subtype: type }) => ({ name: type, type }));
    const system = { pools: { [played.health]: { max: FOE_HEALTH } } };
    blanks.push(await create(Actor.implementation, { name, type: subtype, system, items }));
  }
  stage.blanks = blanks;
}

export async function importHero(stage: Stage): Promise<void> {
  const pack = `fourfold.${worldGame().id}-samples`;
  const samples = (await game.packs.get(pack)?.getDocuments()) ?? [];
  const [sample] = samples
    .filter((one) => one instanceof Actor)
    .filter(({ type }) => type === subtypeOf(worldGame(), "character"))
    .toSorted((a, b) => a.uuid.localeCompare(b.uuid));
  expectThat(sample, t("selfCheck.fault.emptyPack", { pack }));
  const data = { ...game.actors.fromCompendium(sample), name: t("selfCheck.title"), ownership: { default: 0 } };
  stage.hero = await create<Actor.Implementation>(Actor.implementation, data);
}

export const blankOf = ({ blanks }: Stage, type: "character" | "npc"): Actor.Implementation =>
  need(blanks?.find((actor) => actor.type === subtypeOf(worldGame(), type)));

/** On a scene that is neither active nor viewed, so that nobody's canvas changes. */
export async function placeTokens(stage: Stage): Promise<void> {
  const actors = [blankOf(stage, "npc"), stage.hero ?? blankOf(stage, "character")];
  const data = { name: t("selfCheck.title"), active: false, navigation: false };
  const scene = await create<Scene.Implementation>(Scene.implementation, data);
  for (const [index, actor] of actors.entries()) {
    const draft = await actor.getTokenDocument({ x: index * scene.grid.size, y: 0 });
    await scene.createEmbeddedDocuments("Token", [unchecked(draft.toObject())]);
  }
  const foe = scene.tokens.find(({ actorLink }) => !actorLink)?.actor;
  expectThat(foe?.isToken && scene.tokens.some(({ actorLink }) => actorLink), t("selfCheck.fault.links"));
  Object.assign(stage, { scene, foe });
}
