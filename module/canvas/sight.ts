import { lastDaylight } from "@fourfold/rules";
import { worldGame } from "../data/settings";
import { worldOf } from "../data/rules-world";
import { unchecked } from "../data/write";
import { logIfFails } from "../log-if-fails";
import { EYELESS, refitScene, refitToken } from "../play/map/token-sync";

const FITTED = ["width", "height", "light", "sight", "detectionModes", "actorId", "actorLink"];

async function openSky(): Promise<void> {
  const { SkyDialog } = await import("../apps/scene/sky-dialog");
  if (canvas.scene) await new SkyDialog(canvas.scene).render({ force: true });
}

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

  // Catches up with what changed while nobody who could write was looking.
  for (const hook of ["ready", "canvasReady"] as const)
    Hooks.on(hook, () => {
      if (canvas.scene) refitScene(canvas.scene, game.user.id);
    });
  Hooks.on("preCreateScene", lightNewScene);
  Hooks.on("createToken", (token, _options, userId) => refitToken(token, userId));
  Hooks.on("updateToken", (token, changed, _options, userId) => {
    if (FITTED.some((key) => key in changed)) refitToken(token, userId);
  });
  Hooks.on("updateScene", (scene, changed, _options, userId) => {
    if (["environment", "flags", "grid", "tokenVision"].some((key) => key in changed)) refitScene(scene, userId);
  });
  Hooks.on("getSceneControlButtons", ({ tokens }) => {
    if (!tokens) return;
    tokens.tools.fourfoldSky = {
      name: "fourfoldSky",
      title: "FOURFOLD.sky.open",
      icon: "fa-solid fa-cloud-sun",
      order: Object.keys(tokens.tools).length,
      button: true,
      visible: game.user.isGM,
      onChange: () => void openSky(),
    };
  });
}
