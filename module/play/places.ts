import { lightingAt, toFeet, type Command, type Lamp } from "@fourfold/rules";
import { shinesAt, skyOf } from "../data/sky";
import { worldOf } from "../data/tables";
import { creatureAt, tokenOf } from "./cast";
import { feetBetween } from "./distance";
import { spare } from "./spare";

/** A linked actor can have several tokens, so the one that the user points at comes first. */
export function tokenFor(id: string): Token.Implementation | null | undefined {
  const model = creatureAt(id);
  const pointed = [...game.user.targets, ...(canvas.tokens?.controlled ?? [])];
  return pointed.find(({ actor }) => actor?.uuid === id) ?? (model && tokenOf(model)?.object);
}

function apartOf(from: Token.Implementation, to: Token.Implementation, { grid }: Scene.Implementation): number[] {
  const along = (axis: "x" | "y", extent: "width" | "height"): number => {
    const gap = Math.abs(from.center[axis] - to.center[axis]) - (from.bounds[extent] + to.bounds[extent]) / 2;
    return toFeet(Math.max(0, Math.round(gap / grid.size) + 1) * grid.distance, grid.units);
  };
  return [along("x", "width"), along("y", "height")];
}

function lampsOf(scene: Scene.Implementation, darkness: number): Lamp[] {
  const pixels = scene.grid.size / scene.grid.distance;
  const fixed = scene.lights.map(({ x, y, config, hidden, rotation, walls }) => ({
    x,
    y,
    config,
    hidden,
    rotation,
    walls,
    edge: 0,
  }));
  const carried = (canvas.tokens?.placeables ?? []).map(
    ({ center, bounds, document: { light, hidden, rotation } }) => ({
      x: center.x,
      y: center.y,
      config: light,
      hidden,
      rotation,
      walls: true,
      edge: bounds.width / 2,
    }),
  );
  return [...fixed, ...carried]
    .filter(({ hidden, config }) => !hidden && shinesAt(darkness, config.darkness))
    .map(({ x, y, rotation, walls, edge, config: { bright, dim, angle, negative } }) => ({
      x,
      y,
      rotation,
      angle,
      negative,
      bright: bright && bright * pixels + edge,
      dim: dim && dim * pixels + edge,
      shaded: (point) =>
        walls && CONFIG.Canvas.polygonBackends.light.testCollision({ x, y }, point, { type: "light", mode: "any" }),
    }));
}

function withPlaces(command: Command): Command {
  const { who = "", to } = command;
  const roller = creatureAt(who);
  const scene = canvas.ready && canvas.scene;
  if (!scene || !roller?.game.commands[command.do]?.fields.places) return command;
  const [world, sky, from] = [worldOf(roller.game), skyOf(scene), tokenFor(who)];
  const lamps = lampsOf(scene, sky.darkness);
  const places = [who, ...(Array.isArray(to) ? to : [])].flatMap((id) => {
    const token = tokenFor(id);
    if (!token) return [];
    const away = from && from !== token && { distance: feetBetween(from, token), apart: apartOf(from, token, scene) };
    const fighting = game.combat?.started && game.combat.combatants.some(({ actor }) => actor?.uuid === id);
    return [[id, { ...lightingAt(world, sky, lamps, token.center), ...away, ...(fighting && { fighting }) }]];
  });
  return { ...command, places: Object.fromEntries(places) };
}

/** A roll with the light on its roller and targets, and how far away each is, for those with a token in view. */
export const placed = (command: Command): Command => spare("light and distance", () => withPlaces(command)) ?? command;
