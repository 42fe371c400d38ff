import { choice, initially, integer, objectOf, optional, type Values } from "./fields";

/** A burst is centred on a point. The other shapes start from the creature that uses them. */
export const SHAPES = ["burst", "cone", "line", "emanation"] as const;
export const LARGEST_AREA = 1000;

const AREA_FIELDS = {
  shape: optional(choice(SHAPES)),
  /** The radius or length, in feet. */
  size: initially(15, integer(1, LARGEST_AREA)),
  /** Limits whom the area affects. By default it affects everyone inside it. */
  only: optional(choice(["allies", "enemies"])),
};

/**
 * The `area` field of an item type or a command. When an action has an area, clicking it places the area on the canvas,
 * and the creatures inside become the command's `to`, nearest first. An area with no shape is ignored.
 */
export const AREA = optional(objectOf(AREA_FIELDS));
export type Area = Values<typeof AREA_FIELDS> & { shape: (typeof SHAPES)[number] };
