import type { Damage } from "../../core/changes/change";
import { applyCondition } from "../../core/changes/conditions";
import type { Subsystem } from "../../core/subsystems/define-game";
import type { DamageType } from "../../core/values/damage-types";
import { choice, listOf } from "../../core/values/fields";
import { pickFields } from "../../core/values/read";
import { factorRuling, fixedRuling } from "../../core/values/rulings";
import { word } from "../../core/values/text";
import type { CreatureSource } from "../../core/world/creature-source";
import type { Game } from "../../core/world/game";
import { syntheticItem, type Item } from "../../core/world/item";

/** The rulebook's table of elements: each one's own energy, and the opposite energy. The table is not symmetric. */
const ELEMENTS: Record<string, [DamageType, DamageType]> = {
  air: ["lightning", "cold"],
  death: ["necrotic", "positive"],
  earth: ["desiccation", "sonic"],
  fire: ["fire", "corrosive"],
  force: ["force", "entropic"],
  ice: ["cold", "fire"],
  life: ["positive", "necrotic"],
  void: ["entropic", "force"],
  water: ["corrosive", "desiccation"],
};

export const oppositeOf = (energy: string): DamageType | undefined =>
  Object.values(ELEMENTS).find(([own]) => own === energy)?.[1];

const BRITTLE = factorRuling("brittle", 1.5, 1, 10);
const FRAIL = ["brittle", "crystalline"];
// The prefix keeps descriptors apart from damage types: `fire` alone is the damage type that this game calls Heat.
export const ELEMENT_DESCRIPTORS = Object.keys(ELEMENTS).map((id) => `element-${id}`);
const FIELDS = { descriptors: listOf(choice([...ELEMENT_DESCRIPTORS, ...FRAIL])) };
const [FORCE, VOID] = ["element-force", "element-void"];
const VULNERABLE = 1.5;

export const descriptorOf = (energy: string): string[] =>
  Object.entries(ELEMENTS).flatMap(([id, [own]]) => (own === energy ? `element-${id}` : []));

/** Only a force spell can stop a void spell. */
export const canStop = (stopper: readonly string[], stopped: readonly string[]): boolean =>
  !stopped.includes(VOID) || stopper.includes(FORCE);

/** A ward of an element is vulnerable to its opposite, as a creature of that element is. */
function wardCost(tags: readonly string[], { parts, tags: damageTags }: Damage): number {
  const energies = parts.flatMap(({ type }) => type ?? []);
  if (damageTags.includes("spell") && !canStop(tags, [...damageTags, ...energies.flatMap(descriptorOf)])) return 0;
  const opposed = Object.entries(ELEMENTS).some(
    ([id, [, opposite]]) => tags.includes(`element-${id}`) && energies.includes(opposite),
  );
  return opposed ? VULNERABLE : 1;
}

export const vulnerability: Game["vulnerability"] = (world, source) =>
  FRAIL.includes(source)
    ? { factor: world.ruling(BRITTLE), from: world.from(BRITTLE) }
    : { factor: VULNERABLE, from: { origin: "book" } };

/** A descriptor counts whether it is ticked on the sheet or is among the creature's tags. */
function weaknesses({ fields, tags }: CreatureSource): Item[] {
  const { descriptors } = pickFields(FIELDS, fields);
  const weakness = (id: string, name: string, type: DamageType): Item[] =>
    descriptors.includes(name) || tags.includes(id)
      ? [
          syntheticItem(id, word(name), "book", [
            { kind: "grade", grade: "vulnerability", any: [type, ...descriptorOf(type)], saves: false },
          ]),
        ]
      : [];
  return [
    ...Object.entries(ELEMENTS).flatMap(([id, [, opposite]]) => weakness(id, `element-${id}`, opposite)),
    ...FRAIL.flatMap((id) => weakness(id, id, "sonic")),
  ];
}

export const elements: Subsystem = {
  creatureFields: FIELDS,
  rulings: { brittle: BRITTLE, forceAndVoid: fixedRuling("forceAndVoid") },
  wardCost,
  innateItems: weaknesses,
  afterDamage(draft, { id: to }, { types }) {
    if (types.includes("desiccation")) applyCondition(draft, { kind: "condition", to, id: "dehydrated", active: true });
    if (types.includes("entropic")) draft.removeConditions(to, ({ tags }) => Boolean(tags?.includes(FORCE)));
  },
};
