import type { PreparedCreature } from "../world/prepared-creature";
import { remark, type Reason } from "../values/reasons";
import { text, word } from "../values/text";
import type { Situation } from "../world/traits/active-rule";
import type { OBSTACLES } from "../world/traits/kinds";
import { lightOn, type RollOptions } from "./modifiers";

/** One way of perceiving the other creature: plain sight, or a special sense. */
export interface Perception {
  /** The roll's situation, with tags for the light and the sense. */
  situation: Situation;
  /** The poor light that still hinders the roller with this sense. */
  poorLight?: "dim" | "dark";
  unseen: boolean;
  remarks: Reason[];
}

export const BEHIND_WALL = "behind-wall";

/** A remark naming the light found on the canvas, unless the user chose a light for this roll. */
function placeRemarks(options: RollOptions, at: string): Reason[] {
  const { light, distance, tags = [] } = options.places[at] ?? {};
  if (!light || options.light || options.tags.includes("magical-darkness")) return [];
  const label = text(distance === undefined ? "reason.lightHere" : "reason.lightThere", {
    light: word(tags.includes("magical-darkness") ? "magical-darkness" : light),
    distance: Math.round(distance ?? 0),
  });
  return [remark(label, "table")];
}

function plainSight({ world }: PreparedCreature, seen: Perception, distance: number): Perception {
  const feet = world.game.sight?.[seen.poorLight ? "dim" : "day"] ?? Infinity;
  if (distance <= feet) return seen;
  return { ...seen, unseen: true, remarks: [...seen.remarks, remark(text("reason.outOfSight", { feet }), "book")] };
}

/** Each way that the creature can perceive the other: normal sight first, then every special sense in range. */
export function perceptions(creature: PreparedCreature, given: Situation, options: RollOptions): Perception[] {
  const at = given.other?.id ?? creature.id;
  const light = lightOn(options, at);
  const { distance = 0, tags: about = [] } = options.places[at] ?? {};
  // Choosing the light for one roll also lifts the scene's magical darkness.
  const around = about.filter((tag) => !options.light || tag !== "magical-darkness");
  const situation = { ...given, tags: new Set([...given.tags, ...around]) };
  const ignoring = creature.rules("ignore", situation).filter(({ rule }) => situation.tags.has(rule.tag));
  const ignored = ignoring.map(({ rule }) => rule.tag);
  const tags = [...situation.tags, `light:${light}`].filter((tag) => !ignored.includes(tag));
  const poorLight = light === "dim" || light === "dark" ? light : undefined;
  const darkness = situation.tags.has("magical-darkness") ? "magical-darkness" : poorLight;
  const invisible =
    ["invisible", "other:invisible"].some((tag) => situation.tags.has(tag)) ||
    Boolean(situation.other?.is("invisible"));

  const through = (pierces: (typeof OBSTACLES)[number][], more: string[], remarks: Reason[]): Perception => ({
    situation: { ...situation, tags: new Set([...tags, ...more]) },
    poorLight: darkness && pierces.includes(darkness) ? undefined : poorLight,
    unseen: tags.includes(BEHIND_WALL) || (invisible && !pierces.includes("invisible")),
    remarks: [...placeRemarks(options, at), ...remarks, ...ignoring.map((one) => one.remark("unaffected"))],
  });
  const senses = creature
    .rules("sense", { ...situation, tags: new Set(tags) })
    .filter((one) => distance <= one.amount(one.rule.range) && (one.rule.sightless || !creature.is("blind")));
  return [
    plainSight(creature, through([], [], []), distance),
    ...senses.map((one) => {
      const { pierces, sense, sightless } = one.rule;
      return through(
        pierces,
        [`sense:${sense}`, ...(sightless ? ["sightless"] : [])],
        [remark(one.label("sense-used"), one.provenance())],
      );
    }),
  ];
}

/**
 * The candidate with the highest score. Each later function breaks ties in the earlier ones, and the first candidate
 * wins a full tie.
 */
export function bestOf<T>(candidates: T[], criteria: ((candidate: T) => number)[]): T {
  const leadOf = (one: T, other: T): number =>
    criteria.reduce((lead, criterion) => lead || criterion(one) - criterion(other), 0);
  return candidates.reduce((best, next) => (leadOf(next, best) > 0 ? next : best));
}
