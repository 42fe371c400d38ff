import { BAD_GROUND, groundCost, isMovementAction, TERRAINS, word } from "@fourfold/rules";
import { modelOfActor } from "../data/creature-model";
import { translatorFor, t } from "../data/localize";
import { unchecked } from "../data/write";

interface Effect {
  name: string;
  cost?: number;
}

/** The members of Foundry's TerrainData that we use, as its public documentation gives them. */
interface TerrainClass {
  new (data: { difficulty: number | null }): { difficulty: number };
  resolveTerrainEffects(effects: Effect[]): { difficulty: number } | null;
}

const GROUND = "ground";
const { StringField } = foundry.data.fields;

const labelled = (ids: readonly string[], label: (id: string) => string) => (): Record<string, string> =>
  Object.fromEntries(ids.map((id) => [id, label(id)]));

/**
 * A Region behavior that slows movement. `going` is how bad the ground is, and `terrain` what kind of country it is.
 */
class Ground extends foundry.data.regionBehaviors.RegionBehaviorType<{}> {
  declare going: string;
  declare terrain: string;

  static override LOCALIZATION_PREFIXES = ["FOURFOLD.ground"];

  static override defineSchema(): foundry.data.fields.DataSchema {
    const goings = labelled(Object.keys(BAD_GROUND), (id) => t(`going.${id}`));
    const terrains = labelled(TERRAINS, (id) => translatorFor()(word(id)));
    return {
      going: new StringField({ required: true, blank: false, initial: "difficult", choices: goings }),
      terrain: new StringField({ required: true, blank: true, initial: "", choices: terrains }),
    };
  }

  _getTerrainEffects({ actor }: TokenDocument.Implementation, { action }: { action: string }): Effect[] {
    const creature = modelOfActor(actor)?.creature;
    if (!creature || !isMovementAction(action)) return [];
    return [{ name: GROUND, cost: groundCost(creature, action, this.going, this.terrain) }];
  }
}

export function registerGround(): void {
  const Base: TerrainClass = unchecked(CONFIG.Token.movement.TerrainData);
  class Terrain extends Base {
    /** Where Regions overlap, only the highest cost counts, whether it is ours or Foundry's. */
    static override resolveTerrainEffects(effects: Effect[]): { difficulty: number } | null {
      const core = super.resolveTerrainEffects(effects.filter(({ name }) => name !== GROUND));
      const worst = Math.max(...effects.map(({ name, cost = 1 }) => (name === GROUND ? cost : 1)));
      if (worst <= Math.max(1, core?.difficulty ?? 1)) return core;
      // Foundry stores an infinite difficulty as null.
      return new this({ difficulty: Number.isFinite(worst) ? worst : null });
    }
  }
  Object.assign(CONFIG.Token.movement, { TerrainData: Terrain });
  Object.assign(CONFIG.RegionBehavior.dataModels, { [GROUND]: Ground });
  Object.assign(CONFIG.RegionBehavior.typeIcons, { [GROUND]: "fa-solid fa-hill-rockslide" });
}
