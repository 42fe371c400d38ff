import { applyCondition } from "../../core/changes/conditions";
import type { Creature } from "../../core/creature";
import type { DamageType } from "../../core/damage/types";
import { choice, listOf } from "../../core/fields";
import type { Game } from "../../core/game";
import { carrier, type Item } from "../../core/item";
import type { Part } from "../../core/parts";
import { pickFields } from "../../core/read";
import { factorRuling } from "../../core/rulings";
import { word } from "../../core/text";

/** The Book's table, which is not symmetric: each element's own energy, and that of its opposite. */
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
// The bare word `fire` is the damage type, which this game calls Heat.
const FIELDS = { descriptors: listOf(choice([...Object.keys(ELEMENTS).map((id) => `element-${id}`), ...FRAIL])) };

export const vulnerability: Game["vulnerability"] = (world, source) =>
  FRAIL.includes(source)
    ? { factor: world.ruling(BRITTLE), from: world.from(BRITTLE) }
    : { factor: 1.5, from: { origin: "book" } };

/** A descriptor counts whether it is ticked on the sheet or is among the creature's tags. */
function weaknesses({ fields, tags }: Creature): Item[] {
  const { descriptors } = pickFields(FIELDS, fields);
  const weakness = (id: string, name: string, type: DamageType): Item[] =>
    descriptors.includes(name) || tags.includes(id)
      ? [carrier(id, word(name), "book", [{ kind: "grade", grade: "vulnerability", types: [type], saves: false }])]
      : [];
  return [
    ...Object.entries(ELEMENTS).flatMap(([id, [, opposite]]) => weakness(id, `element-${id}`, opposite)),
    ...FRAIL.flatMap((id) => weakness(id, id, "sonic")),
  ];
}

export const elements: Part = {
  creatureFields: FIELDS,
  rulings: { brittle: BRITTLE },
  innateItems: weaknesses,
  afterDamage(draft, { id: to }, { types }) {
    if (types.includes("desiccation")) applyCondition(draft, { kind: "condition", to, id: "dehydrated", active: true });
  },
};
