import { follow, fromFeet, isObject, lightingAt, tokenSettingsOf, type PreparedCreature } from "@fourfold/rules";
import { detectionChange, detectionOf } from "../../compat";
import { modelOfActor } from "../../data/creature-model";
import { sceneLightingOf } from "../../data/sky";
import { unchecked, write } from "../../data/write";
import { isWriterFor, writes } from "../writer/queue";

/** Our own detection mode. Foundry's that need no eyes all pass through walls. */
export const EYELESS = "fourfoldEyeless";
const MODES = ["seeAll", EYELESS, "feelTremor", "lightPerception"] as const;
const BLANK = {
  size: [1, 1],
  light: [0, 0],
  range: 0,
  mode: "basic",
  seeAll: 0,
  [EYELESS]: 0,
  feelTremor: 0,
  lightPerception: 0,
};

type Stored = Pick<TokenDocument.Source, "width" | "height" | "light" | "sight" | "detectionModes" | "flags">;
type Settings = Record<keyof typeof BLANK, unknown> & { size: number[]; light: number[] };

function wantedBy(creature: PreparedCreature, scene?: Scene.Implementation): Settings {
  const { footprint, light, sight, horizon, finds } = tokenSettingsOf(
    creature,
    scene && lightingAt(creature.world, sceneLightingOf(scene)),
  );
  const [range, gray] = sight;
  const onMap = (feet: number): number => fromFeet(feet, scene?.grid.units);
  return {
    size: [footprint, footprint],
    light: light.map(onMap),
    range: onMap(range),
    mode: gray ? "darkvision" : "basic",
    seeAll: onMap(finds.seeing),
    [EYELESS]: onMap(finds.sensing),
    feelTremor: onMap(finds.feeling),
    lightPerception: onMap(horizon),
  };
}

/** The update that makes a token follow its creature, apart from what was set by hand. Nothing if it already does. */
function fitting(stored: Stored, wanted: Settings): Record<string, unknown> | undefined {
  const { width, height, light, sight } = stored;
  const modes = detectionOf(stored.detectionModes);
  const current: Settings = {
    ...BLANK,
    size: [width, height],
    light: [light.bright, light.dim],
    range: sight.range,
    mode: sight.visionMode,
    // A mode that is listed but switched off or unlimited is not one that we set.
    ...Object.fromEntries(MODES.map((id) => [id, modes[id] ? (modes[id].enabled && modes[id].range) || null : 0])),
  };
  const flag = foundry.utils.getProperty(stored, "flags.fourfold.fitted");
  // One string, since Foundry would merge an object and keep what we no longer set.
  const noted = typeof flag === "string" ? flag : "{}";
  const before: unknown = JSON.parse(noted);
  const { changes, left } = follow<Settings>(current, wanted, BLANK, isObject(before) ? before : {});
  const fitted = JSON.stringify(left);
  if (fitted === noted && !Object.keys(changes).length) return undefined;
  const ranges = MODES.filter((id) => id in changes).map((id): [string, number] => [id, Number(changes[id])]);
  const update = {
    width: changes.size?.[0],
    height: changes.size?.[1],
    "light.bright": changes.light?.[0],
    "light.dim": changes.light?.[1],
    "sight.range": changes.range,
    "sight.visionMode": changes.mode,
    // A mode that is set by an update brings none of its looks along.
    "sight.saturation": "mode" in changes ? (changes.mode === "darkvision" ? -1 : 0) : undefined,
    detectionModes: ranges.length ? detectionChange(modes, ranges) : undefined,
    "flags.fourfold.fitted": fitted,
  };
  return Object.fromEntries(Object.entries(update).filter(([, value]) => value !== undefined));
}

async function fitOn(
  scene: Scene.Implementation,
  chosen: (token: TokenDocument.Implementation) => boolean,
): Promise<void> {
  if (!game.ready) return;
  const updates = scene.tokens.filter(chosen).flatMap((token) => {
    const creature = token.isOwner && modelOfActor(token.actor)?.creature;
    const update = creature && fitting(token._source, wantedBy(creature, scene));
    return update ? [unchecked({ _id: token.id, ...update })] : [];
  });
  if (updates.length) await scene.updateEmbeddedDocuments("Token", updates);
}

/** Fits an actor's tokens on every scene, and its prototype, so that a new one is placed at the right size. */
export async function fitTokensOf(actor: Actor.Implementation, creature: PreparedCreature): Promise<void> {
  const update = game.ready && !actor.isToken && fitting(actor._source.prototypeToken, wantedBy(creature));
  if (update) await write(actor, { prototypeToken: foundry.utils.expandObject(update) });
  for (const scene of game.scenes.contents)
    await fitOn(scene, (token) => (actor.isToken ? token === actor.token : token.actorId === actor.id));
}

export function refitToken(token: TokenDocument.Implementation, userId: string): void {
  const { parent: scene } = token;
  if (scene && isWriterFor(userId)) void writes.add(() => fitOn(scene, (one) => one === token));
}

export function refitScene(scene: Scene.Implementation, userId: string): void {
  if (isWriterFor(userId)) void writes.add(() => fitOn(scene, () => true));
}
