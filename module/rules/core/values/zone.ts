import { choice, decimal, optional, plainText, type Values } from "./fields";

/** An area as placed on a scene, in pixels and in degrees clockwise from east. */
export const ZONE_FIELDS = {
  form: choice(["circle", "cone", "ray"]),
  x: decimal(),
  y: decimal(),
  length: decimal(0),
  direction: decimal(-360, 360),
  /** A cone's angle, or a ray's width. */
  spread: decimal(0),
  /** The distance from a burst's centre to the creature that made it. */
  feet: optional(decimal(0)),
  /** The id of the scene level that the area is on, in Foundry versions that have levels. */
  level: optional(plainText()),
};
export type Zone = Values<typeof ZONE_FIELDS>;
