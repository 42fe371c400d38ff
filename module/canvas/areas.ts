import {
  areaOf,
  caughtIn,
  describeArea,
  mayCatch,
  middleOf,
  toFeet,
  zoneOf,
  type Command,
  type Point,
  type World,
} from "@fourfold/rules";
import { modelOfActor } from "../data/creature-model";
import { sayer, t } from "../data/speech";
import { placed, tokenFor } from "../play/places";
import { spare } from "../play/spare";
import { pointAt, type Aim } from "./pointing";

/** What stops a thrown object stops an effect: a window does, and a curtain of fog does not. */
const walled = (from: Point, to: Point): boolean =>
  (from.x !== to.x || from.y !== to.y) &&
  CONFIG.Canvas.polygonBackends.move.testCollision(from, to, { type: "move", mode: "any" });

/**
 * Has the user place the command's area, and gives the command with those caught as its targets. It is unchanged where
 * there is no area or no token to measure from, or the user prefers their own targets. Nothing means that they gave up.
 */
export async function withArea(world: World, command: Command): Promise<Command | undefined> {
  const { who = "" } = command;
  const area = world.creatures.has(who) ? areaOf(world.being(who), command) : undefined;
  const [scene, user] = canvas.ready && area ? [canvas.scene, tokenFor(who)] : [];
  if (!area || !scene || !user) return command;
  const { size, distance, units } = scene.grid;

  const eligible = ({ actor, document: { hidden, disposition } }: Token.Implementation): boolean => {
    const model = modelOfActor(actor);
    if (model?.game !== world.game || model.being.is("dead") || (hidden && actor?.uuid !== who)) return false;
    const side = disposition === user.document.disposition ? "allies" : "enemies";
    return mayCatch(area, actor?.uuid === who ? "self" : side);
  };
  const aimAt = (point: Point): Aim => {
    const spot = (area.shape === "burst" && canvas.grid?.getCenterPoint(point)) || point;
    const zone = zoneOf(world, area, user.bounds, spot, size / toFeet(distance, units));
    const barred = walled(middleOf(user.bounds), { x: zone.x, y: zone.y });
    const caught = caughtIn(zone, canvas.tokens?.placeables.filter(eligible) ?? [], size, walled);
    const seen = caught.filter(({ visible }) => visible);
    const status = barred ? t("area.barred") : t("area.catches", { count: String(seen.length) });
    return { zone, caught, seen, status, allowed: !barred || game.user.isGM };
  };

  const [target = user] = game.user.targets;
  const title = sayer(world.game)(describeArea(area));
  const around = (): Aim | "targets" => spare("the area", () => aimAt(user.center)) ?? "targets";
  const aim = area.shape === "emanation" ? around() : await pointAt(title, target.center, aimAt);
  if (!aim || aim === "targets") return aim && command;
  const to = [...new Set(aim.caught.flatMap(({ actor }) => actor?.uuid ?? []))];
  return placed({ ...command, to, area, zone: { ...aim.zone, scene: scene.id } });
}
