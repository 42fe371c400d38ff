import { lastDaylight } from "@fourfold/rules";
import { worldGame } from "../data/settings";
import { worldOf } from "../data/rules-world";
import { unchecked } from "../data/write";
import { logIfFails } from "../log-if-fails";
import { EYELESS, syncScene, syncToken } from "../play/map/token-sync";

const SYNCED_KEYS = ["width", "height", "light", "sight", "detectionModes", "actorId", "actorLink"];

function addEyeless(): void {
  const { DetectionMode, DetectionModeAll } = foundry.canvas.perception;
  const type = DetectionMode.DETECTION_TYPES.OTHER;
  Object.assign(CONFIG.Canvas.detectionModes, {
    [EYELESS]: new DetectionModeAll({ id: EYELESS, label: "FOURFOLD.sky.eyeless", type, walls: true, angle: false }),
  });
}

/** Foundry's new scenes have no global illumination, which leaves most characters looking at a black map. */
function lightNewScene(scene: Scene.Implementation, data: object): void {
  if (foundry.utils.getProperty(data, "environment.globalLight.enabled") !== undefined) return;
  const globalLight = { enabled: true, darkness: { max: lastDaylight(worldOf(worldGame())) } };
  scene.updateSource(unchecked({ environment: { globalLight } }), {});
}

export function registerSight(): void {
  logIfFails("senses that need no eyes", addEyeless);
  Object.assign(CONFIG.specialStatusEffects, { BLIND: "blind", INVISIBLE: "invisible", DEFEATED: "dead" });

  // Applies changes that were made while no user who could update the tokens was online.
  for (const hook of ["ready", "canvasReady"] as const)
    Hooks.on(hook, () => {
      if (canvas.scene) syncScene(canvas.scene, game.user.id);
    });
  Hooks.on("preCreateScene", lightNewScene);
  Hooks.on("createToken", (token, _options, userId) => syncToken(token, userId));
  Hooks.on("updateToken", (token, changed, _options, userId) => {
    if (SYNCED_KEYS.some((key) => key in changed)) syncToken(token, userId);
  });
  Hooks.on("updateScene", (scene, changed, _options, userId) => {
    if (["environment", "flags", "grid", "tokenVision"].some((key) => key in changed)) syncScene(scene, userId);
  });
}
