import { choice, initially, integer, objectOf, optional, type Values } from "./fields";

/** A burst is centred on a point. The others start from their user. */
export const SHAPES = ["burst", "cone", "line", "emanation"] as const;
export const LARGEST_AREA = 1000;

const AREA_FIELDS = {
  shape: optional(choice(SHAPES)),
  /** Its radius or length, in feet. */
  size: initially(15, integer(1, LARGEST_AREA)),
  /** By default it catches everyone in it. */
  only: optional(choice(["allies", "enemies"])),
};

/**
 * The `area` of an item's type, and of a command. A click on an action of such an item, or on one whose command has
 * it, places it on the canvas, and those caught become the command's `to`, nearest first. With no shape there is none.
 */
export const AREA = optional(objectOf(AREA_FIELDS));
export type Area = Values<typeof AREA_FIELDS> & { shape: (typeof SHAPES)[number] };
