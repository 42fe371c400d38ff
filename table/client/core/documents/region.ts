import { ArrayField } from "../data/fields.ts";
import type { DocumentCollection } from "../world/collections.ts";
import { Document } from "./document.ts";
import { common, embedded, flag, group, name, number, text, typed, type Schema } from "./schema.ts";

export class RegionBehavior extends Document {
  declare readonly parent: Region;
  declare disabled: boolean;

  static override documentName = "RegionBehavior";

  static override defineSchema(): Schema {
    return { ...common(), ...typed("RegionBehavior"), name: text(), disabled: flag() };
  }
}

/** Its shapes are rectangles only. */
export class Region extends Document {
  declare shapes: { x: number; y: number; width: number; height: number }[];
  declare behaviors: DocumentCollection<RegionBehavior>;

  static override documentName = "Region";

  static override defineSchema(): Schema {
    const box = { type: text("rectangle"), x: number(0), y: number(0), width: number(0), height: number(0) };
    return { ...common(), name: name(), shapes: new ArrayField(group(box)), behaviors: embedded() };
  }

  testPoint(point: { x: number; y: number }): boolean {
    return this.shapes.some(
      ({ x, y, width, height }) => point.x >= x && point.x < x + width && point.y >= y && point.y < y + height,
    );
  }
}
