import { follow, fromFeet, isObject, lightingAt, tokenSettingsOf, type PreparedCreature } from "@fourfold/rules";
import { detectionChange, detectionOf } from "../../compat";
import { modelOfActor } from "../../data/creature-model";
import { sceneLightingOf } from "../../data/sky";
import { unchecked, write } from "../../data/write";
import { writes } from "../writer/queue";
import { isWriterFor } from "../writer/tab";

/**
 * Our detection mode for senses that need no eyes but are stopped by walls. Foundry's own such modes pass through
 * walls.
 */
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

/**
 * The update that makes a token match its creature, leaving values that were set by hand. Undefined if nothing changes.
 */
function tokenUpdate(stored: Stored, wanted: Settings): Record<string, unknown> | undefined {
  const { width, height, light, sight } = stored;
  const modes = detectionOf(stored.detectionModes);
  const current: Settings = {
    ...BLANK,
    size: [width, height],
    light: [light.bright, light.dim],
    range: sight.range,
    mode: sight.visionMode,
    // We never set a mode to disabled or unlimited, so such a mode reads as null and counts as set by hand.
    ...Object.fromEntries(MODES.map((id) => [id, modes[id] ? (modes[id].enabled && modes[id].range) || null : 0])),
  };
  const flag = foundry.utils.getProperty(stored, "flags.fourfold.fitted");
  // The flag holds the values that we last wrote. It is a string, because Foundry would merge an object and keep old
  // keys.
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
    // CommandInContext the vision mode by an update does not apply that mode's default saturation.
    "sight.saturation": "mode" in changes ? (changes.mode === "darkvision" ? -1 : 0) : undefined,
    detectionModes: ranges.length ? detectionChange(modes, ranges) : undefined,
    "flags.fourfold.fitted": fitted,
  };
  return Object.fromEntries(Object.entries(update).filter(([, value]) => value !== undefined));
}

async function syncTokensOn(
  scene: Scene.Implementation,
  chosen: (token: TokenDocument.Implementation) => boolean,
): Promise<void> {
  if (!game.ready) return;
  const updates = scene.tokens.filter(chosen).flatMap((token) => {
    const creature = token.isOwner && modelOfActor(token.actor)?.creature;
    const update = creature && tokenUpdate(token._source, wantedBy(creature, scene));
    return update ? [unchecked({ _id: token.id, ...update })] : [];
  });
  if (updates.length) await scene.updateEmbeddedDocuments("Token", updates);
}

/** Updates an actor's tokens on every scene, and its prototype token, so that new ones are placed at the right size. */
export async function syncTokensOf(actor: Actor.Implementation, creature: PreparedCreature): Promise<void> {
  const update = game.ready && !actor.isToken && tokenUpdate(actor._source.prototypeToken, wantedBy(creature));
  if (update) await write(actor, { prototypeToken: foundry.utils.expandObject(update) });
  for (const scene of game.scenes.contents)
    await syncTokensOn(scene, (token) => (actor.isToken ? token === actor.token : token.actorId === actor.id));
}

export function syncToken(token: TokenDocument.Implementation, userId: string): void {
  const { parent: scene } = token;
  if (scene && isWriterFor(userId)) void writes.add(() => syncTokensOn(scene, (one) => one === token));
}

export function syncScene(scene: Scene.Implementation, userId: string): void {
  if (isWriterFor(userId)) void writes.add(() => syncTokensOn(scene, () => true));
}
