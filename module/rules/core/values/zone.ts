import { choice, decimal, optional, plainText, type Values } from "./fields";

/** An area as it lies on a map, in pixels and in degrees clockwise from east. */
export const ZONE_FIELDS = {
  form: choice(["circle", "cone", "ray"]),
  x: decimal(),
  y: decimal(),
  length: decimal(0),
  direction: decimal(-360, 360),
  /** A cone's angle, or a ray's width. */
  spread: decimal(0),
  /** How far a burst's centre is from its user. */
  feet: optional(decimal(0)),
  /** The id of the scene's level that it lies on, where scenes have levels. */
  level: optional(plainText()),
};
export type Zone = Values<typeof ZONE_FIELDS>;
