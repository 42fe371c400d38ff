import {
  sizeFrom,
  type PreparedCreature,
  type ConditionEntry,
  type CreatureSource,
  type CreatureState,
  type Game,
  type Item,
  type Ledger,
  type StateRecord,
  type Receipt,
} from "@fourfold/rules";
import { BONUSES, creatureFields, typedFields } from "./creature-fields";
import { effectItems, type EffectTarget } from "./effects";
import { creatureIcon } from "./icons";
import { modelOfItem } from "./item-model";
import { descriptionField, formatField, Model, schemaOf } from "./schema";
import { worldOf } from "./rules-world";
import { unchecked } from "./write";

interface Stored extends CreatureState {
  level: number;
  size: string;
  tags: string[];
  speeds: Record<string, number | null>;
  stats: Record<string, number>;
  bonuses: Record<string, number>;
  receipts: Receipt[];
  forgotten: number;
}

const TOKEN_ART = "prototypeToken.texture.src";

/** The data model of every actor. It is the only place that turns an actor into a creature for the rules. */
export abstract class CreatureModel extends Model<Actor.Implementation> {
  declare description: string;
  declare size: string;
  declare stats: Record<string, number>;
  declare pools: Record<string, { value: number | null; max: number | null }>;
  declare bonuses: Record<string, number>;
  declare conditions: ConditionEntry[];
  declare marks: StateRecord[];
  /** Cached, because each row of a card checks it for every token on the map. */
  declare hasAura: boolean;
  declare private unaffectedMax: Record<string, number>;
  declare private items: Item[];

  abstract get game(): Game;
  abstract get npc(): boolean;

  private get data(): Stored {
    // The schema is built from `creatureFields` at run time, so the compiler cannot see its shape.
    return this.stored as unknown as Stored;
  }

  get source(): CreatureSource {
    const { level, size, tags, speeds, stats, pools, counters, conditions, marks } = this.data;
    const given = Object.entries(speeds).flatMap(([mode, speed]) => (speed === null ? [] : [[mode, speed]]));
    // Cloned, because Foundry changes its source data in place and the rules expect immutable creatures.
    const state = structuredClone({ tags, stats, pools, counters, conditions, marks });
    return {
      ...state,
      id: this.parent.uuid,
      name: this.parent.name,
      npc: this.npc,
      level,
      size: size || sizeFrom(this.items),
      speeds: Object.fromEntries(given),
      items: this.items,
      fields: structuredClone(
        Object.fromEntries(Object.keys(typedFields(this.game)).map((key) => [key, this.stored[key]])),
      ),
    };
  }

  get creature(): PreparedCreature {
    const { source } = this;
    return worldOf(this.game, [source]).creature(source.id);
  }

  get ledger(): Ledger {
    return { receipts: this.data.receipts, forgotten: this.data.forgotten };
  }

  protected override async _preCreate(
    ...args: Parameters<Model<Actor.Implementation>["_preCreate"]>
  ): Promise<boolean | void> {
    if ((await super._preCreate(...args)) === false) return false;
    const { parent: actor } = this;
    const img = actor.img === Actor.DEFAULT_ICON ? creatureIcon(this.npc) : actor.img;
    actor.updateSource(unchecked({ img, ...(this.tokenHasNoArt && { prototypeToken: { texture: { src: img } } }) }));
  }

  /** A token with no art of its own takes the new portrait. */
  protected override async _preUpdate(
    ...args: Parameters<Model<Actor.Implementation>["_preUpdate"]>
  ): Promise<boolean | void> {
    if ((await super._preUpdate(...args)) === false) return false;
    const { getProperty, setProperty } = foundry.utils;
    const [changes] = args;
    const img = getProperty(changes, "img");
    if (img && !this.parent.isToken && this.tokenHasNoArt && !getProperty(changes, TOKEN_ART))
      setProperty(changes, TOKEN_ART, img);
  }

  private get tokenHasNoArt(): boolean {
    const { src } = this.parent.prototypeToken.texture;
    return !src || src === Actor.DEFAULT_ICON || src === creatureIcon(this.npc);
  }

  /** Fills in each pool's maximum from the game's formula, so that Active Effects have a number to change. */
  override prepareBaseData(): void {
    // Foundry's `prepareData` does not reset the data first, so without this each call by a module would stack the
    // bonuses.
    Object.assign(this.bonuses, this.data.bonuses);
    this.items = [];
    const { creature } = this;
    for (const id of creature.world.stats) this.stats[id] = this.data.stats[id] ?? this.game.scores.initial;
    this.unaffectedMax = {};
    for (const [id, pool] of Object.entries(this.pools))
      pool.max = this.unaffectedMax[id] = creature.pool(id).max.total;
  }

  override prepareDerivedData(): void {
    const owned = this.parent.items.contents.flatMap((item) => {
      const model = modelOfItem(item);
      return model?.item && (model.kind.game ?? this.game) === this.game ? [model.item] : [];
    });
    this.items = [...owned, ...effectItems(this.parent.appliedEffects, this.effectTargets())];
    const { creature } = this;
    this.size = creature.source.size;
    this.hasAura = creature.everyRule("aura").length > 0;
    for (const id of creature.world.stats) this.stats[id] = creature.score(id).total;
    for (const [id, pool] of Object.entries(this.pools))
      Object.assign(pool, { value: creature.pool(id).value, max: creature.pool(id).max.total });
  }

  private effectTargets(): EffectTarget[] {
    const { stats } = this.data;
    const bonusRule = (id: string): EffectTarget["rule"] =>
      id === "damage" || id === "defense" ? { kind: id } : { kind: "modifier", if: [id] };
    return [
      ...Object.entries(this.stats).map(([stat, score]) => ({
        path: `stats.${stat}`,
        moved: score - (stats[stat] ?? 0),
        rule: { kind: "stat", stat },
      })),
      ...Object.entries(this.pools).map(([pool, { max }]) => ({
        path: `pools.${pool}.max`,
        moved: (max ?? 0) - (this.unaffectedMax[pool] ?? 0),
        rule: { kind: "poolMax", pool },
      })),
      ...BONUSES.map((id) => ({ path: `bonuses.${id}`, moved: this.bonuses[id] ?? 0, rule: bonusRule(id) })),
    ];
  }
}

export const creatureModel = (gameRules: Game, npc: boolean): typeof CreatureModel =>
  class extends CreatureModel {
    static override defineSchema(): foundry.data.fields.DataSchema {
      return {
        format: formatField(),
        description: descriptionField(),
        ...schemaOf({ ...creatureFields(gameRules), ...typedFields(gameRules) }),
      };
    }

    get game(): Game {
      return gameRules;
    }

    get npc(): boolean {
      return npc;
    }
  };

export function modelOfActor(actor: { system: unknown } | null | undefined): CreatureModel | undefined {
  const system = actor?.system;
  return system instanceof CreatureModel ? system : undefined;
}
