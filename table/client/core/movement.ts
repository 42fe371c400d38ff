import { NumberField, type DataField } from "./data/fields.ts";
import { DataModel, TypeDataModel } from "./data/model.ts";
import type { TokenDocument } from "./documents/token.ts";
import { strict } from "./strict.ts";

export interface Space {
  i: number;
  j: number;
}

export interface MovementAction {
  label: string;
  canSelect(token: TokenDocument): boolean;
  getCostFunction(token: TokenDocument): (cost: number, from: Space, to: Space, distance: number) => number;
}

export class RegionBehaviorType extends TypeDataModel {
  _getTerrainEffects(_token: TokenDocument, _segment: { action: string }): object[] {
    return [];
  }
}

export class TerrainData extends DataModel {
  /** Null is infinite. */
  declare difficulty: number | null;

  static override defineSchema(): Record<string, DataField> {
    return { difficulty: new NumberField({ required: true, nullable: true, min: 0, initial: 1 }) };
  }

  /** The table has none of Foundry's own Region behaviors, so there is no effect to resolve. */
  static resolveTerrainEffects(_effects: object[]): TerrainData | null {
    return null;
  }
}

const action = (id: string): [string, MovementAction] => [
  id,
  { label: `TABLE.Move.${id}`, canSelect: () => true, getCostFunction: () => (cost) => cost },
];

export const movement = strict("CONFIG.Token.movement", {
  TerrainData,
  actions: Object.fromEntries(["walk", "fly", "swim", "burrow", "crawl", "climb"].map(action)),
});
