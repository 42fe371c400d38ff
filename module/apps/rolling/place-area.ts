import {
  areaOf,
  caughtIn,
  describeArea,
  mayCatch,
  middleOf,
  outOfRange,
  text,
  toFeet,
  zoneOf,
  type Command,
  type Point,
  type World,
} from "@fourfold/rules";
import { levelOf } from "../../compat";
import { modelOfActor } from "../../data/creature-model";
import { translatorFor } from "../../data/localize";
import { feetTo } from "../../play/map/distance";
import { withPlaces, tokenFor } from "../../play/map/places";
import { logIfFails } from "../../log-if-fails";
import { wallTest } from "../../play/map/walls";
import { previewArea, type AreaPlacement } from "./area-preview";

/**
 * Lets the user place the command's area on the map, and returns the command with the tokens inside as its targets.
 * Returns it unchanged if it has no area, the roller has no token, or the user keeps their own targets. Returns
 * undefined if the user cancels.
 */
export async function placeArea(world: World, command: Command): Promise<Command | undefined> {
  const { who = "" } = command;
  const area = world.creatures.has(who) ? areaOf(world.creature(who), command) : undefined;
  const [scene, user] = canvas.ready && area ? [canvas.scene, tokenFor(who)] : [];
  if (!area || !scene || !user) return command;
  const { size, distance, units } = scene.grid;

  const [level, walled, say] = [levelOf(user.document), wallTest(user, "move"), translatorFor(world.game)];
  const eligible = ({ actor, document }: Token.Implementation): boolean => {
    const { hidden, disposition } = document;
    if (levelOf(document) !== level) return false;
    const model = modelOfActor(actor);
    if (model?.game !== world.game || model.creature.is("dead") || (hidden && actor?.uuid !== who)) return false;
    const side = disposition === user.document.disposition ? "allies" : "enemies";
    return mayCatch(area, actor?.uuid === who ? "self" : side);
  };
  const placementAt = (point: Point): AreaPlacement => {
    const spot = (area.shape === "burst" && canvas.grid?.getCenterPoint(point)) || point;
    const feet = area.shape === "burst" ? feetTo(user, spot) : undefined;
    const zone = { ...zoneOf(world, area, user.bounds, spot, size / toFeet(distance, units)), feet, level };
    const objection = walled(middleOf(user.bounds), zone)
      ? text("area.barred")
      : outOfRange(world.creature(who), command, feet ?? 0);
    const caught = caughtIn(zone, canvas.tokens?.placeables.filter(eligible) ?? [], size, walled);
    const seen = caught.filter(({ visible }) => visible);
    const status = say(objection ?? text("area.catches", { count: seen.length }));
    return { zone, caught, seen, status, allowed: !objection || game.user.isGM };
  };

  const [target = user] = game.user.targets;
  const title = say(describeArea(area));
  const around = (): AreaPlacement | "targets" => logIfFails("the area", () => placementAt(user.center)) ?? "targets";
  const aim = area.shape === "emanation" ? around() : await previewArea(title, target.center, placementAt);
  if (!aim || aim === "targets") return aim && command;
  const to = [...new Set(aim.caught.flatMap(({ actor }) => actor?.uuid ?? []))];
  return withPlaces({ ...command, to, area, zone: { ...aim.zone, scene: scene.id } });
}
