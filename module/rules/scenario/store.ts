import { mentionsOf, withoutZeros, type Store } from "../core/history/documents";
import type { Patch, Doc } from "../core/history/patches";
import { Documents } from "../core/history/documents";
import type { CreatureSource } from "../core/world/creature-source";
import { World, type RulesConfig } from "../core/world/world";

const isCreature = (doc: Doc): doc is CreatureSource => "pools" in doc;

/** A scenario's creatures. Each is its own document. */
export class ScenarioStore implements Store {
  private readonly creatures = new Map<string, CreatureSource>();
  /** The few that mention another, so that a step need not look through thousands. */
  private readonly linking = new Set<string>();

  constructor(
    private readonly config: RulesConfig,
    creatures: Iterable<CreatureSource>,
  ) {
    const full = Object.fromEntries(Object.keys(config.game.pools).map((id) => [id, { value: null, max: null }]));
    for (const source of creatures)
      this.put({ ...source, pools: { ...full, ...source.pools }, counters: withoutZeros(source.counters) });
  }

  get all(): Iterable<CreatureSource> {
    return this.creatures.values();
  }

  worldAt(now: number): World {
    return new World(this.config, new Map(this.creatures), now);
  }

  write(patches: Patch[]): void {
    const documents = new Documents(this);
    documents.patch(patches);
    for (const source of patches.flatMap(({ doc }) => documents.creature(doc) ?? [])) this.put(source);
  }

  read(id: string): Doc | undefined {
    return this.creatures.get(id);
  }

  creatureIn(_id: string, doc: Doc): CreatureSource | undefined {
    return isCreature(doc) ? doc : undefined;
  }

  withCreature(doc: Doc, source: CreatureSource): Doc {
    return { ...source, items: isCreature(doc) ? doc.items : [] };
  }

  mentioning(): string[] {
    return [...this.linking];
  }

  currentConfig(): RulesConfig {
    return this.config;
  }

  configOf(): RulesConfig {
    return this.config;
  }

  private put(source: CreatureSource): void {
    this.creatures.set(source.id, source);
    if (mentionsOf(source).length) this.linking.add(source.id);
    else this.linking.delete(source.id);
  }
}
