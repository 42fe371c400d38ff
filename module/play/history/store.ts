import {
  actorSubtypes,
  GAMES,
  mentionsOf,
  type CreatureSource,
  type Doc,
  type RulesConfig,
  type RulesInUse,
  type Store,
  type Item as RulesItem,
} from "@fourfold/rules";
import { creatureFrom, modelOfActor, type CreatureModel } from "../../data/creature-model";
import { configFor } from "../../data/rules-world";
import { choicesFor, worldGame } from "../../data/settings";
import { unchecked } from "../../data/write";
import { everyCreature } from "../creatures/lookup";
import { dataOf, rootOf } from "./documents";
import { storedHistory } from "./stored-history";

interface ActorData {
  name: string;
  type: string;
  system: Record<string, unknown>;
  items: object[];
  effects: object[];
}

const SUBTYPES = new Map(actorSubtypes(GAMES).map((kind) => [kind.subtype, kind]));

const isActor = (doc: Doc): doc is ActorData => "type" in doc && "items" in doc && SUBTYPES.has(String(doc.type));

/** The world's documents as they are now. It remembers what it has read, so make a new one after any write. */
export class WorldStore implements Store {
  private readonly docs = new Map<string, Doc | undefined>();
  private readonly creatures = new WeakMap<Doc, CreatureSource>();
  /** By a document's `items`, then by its `effects`. */
  private readonly items = new WeakMap<object, WeakMap<object, RulesItem[]>>();
  private linking?: CreatureModel[];

  read(id: string): Doc | undefined {
    if (this.docs.has(id)) return this.docs.get(id);
    const root = rootOf(id);
    const doc = root ? dataOf(root) : storedHistory().departed.get(id);
    const model = modelOfActor(root);
    if (doc && model && isActor(doc)) this.items.set(doc.items, new WeakMap([[doc.effects, model.rulesItems]]));
    this.docs.set(id, doc);
    return doc;
  }

  creatureIn(id: string, doc: Doc): CreatureSource | undefined {
    const kind = isActor(doc) && SUBTYPES.get(doc.type);
    if (!kind) return undefined;
    const source = this.creatures.get(doc) ?? creatureFrom(kind, id, doc.name, doc.system, this.itemsIn(doc));
    this.creatures.set(doc, source);
    return source;
  }

  withCreature(doc: Doc, { level, stats, pools, counters, conditions, marks, fields }: CreatureSource): Doc {
    const state = { level, stats, pools, counters, conditions, marks };
    return isActor(doc) ? { ...doc, system: { ...doc.system, ...fields, ...state } } : doc;
  }

  mentioning(ids: string[]): string[] {
    this.linking ??= everyCreature().filter(({ marks, conditions }) => marks.length || conditions.length);
    return this.linking
      .filter((model) => mentionsOf(model).some((id) => ids.includes(id)))
      .map(({ parent }) => parent.uuid);
  }

  currentConfig(doc: Doc): RulesConfig {
    return configFor(choicesFor((isActor(doc) && SUBTYPES.get(doc.type)?.game) || worldGame()));
  }

  configOf({ homebrew, ...choices }: RulesInUse): RulesConfig {
    return configFor(choices, homebrew);
  }

  /** Only Foundry can apply Active Effects, so an earlier set of items is read from an actor that is never saved. */
  private itemsIn(doc: ActorData): RulesItem[] {
    const byEffects = this.items.get(doc.items) ?? new WeakMap<object, RulesItem[]>();
    const items =
      byEffects.get(doc.effects) ??
      modelOfActor(new Actor.implementation(unchecked(structuredClone(doc))))?.rulesItems ??
      [];
    this.items.set(doc.items, byEffects.set(doc.effects, items));
    return items;
  }
}
