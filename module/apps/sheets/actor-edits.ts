import { countOf, gainedCounter, usedCounter, integer, read, subtypeOf, usesCounter } from "@fourfold/rules";
import { creatureFields, typedFields } from "../../data/creature-fields";
import type { CreatureModel } from "../../data/creature-model";
import { sayer } from "../../data/speech";
import { unchecked, write } from "../../data/write";
import type { Edit } from "../form/edits";
import { fieldAt } from "../form/field-at";

async function addAttack({ parent: actor, game: played }: CreatureModel, line: unknown): Promise<void> {
  const attack = typeof line === "string" && line.trim() && played.readAttack?.(line, sayer(played));
  if (!attack) return;
  const data = { name: attack.name, type: subtypeOf(played, attack.type), system: attack.fields };
  await actor.createEmbeddedDocuments("Item", [unchecked(data)]);
}

/** Checks and saves one control of the actor sheet. */
export async function saveActorEdit(model: CreatureModel, { path, value, label }: Edit): Promise<void> {
  const { parent: actor, being, game: played } = model;
  const [group, id = "", part] = path.split(".");
  const stocked = group === "stock" && being.item(id);
  if (stocked) {
    const by = read(integer(0, 100_000), value, label) - countOf(being.creature, stocked);
    const counter = (by > 0 ? gainedCounter : usedCounter)(stocked);
    return write(actor, { [`system.counters.${counter}`]: being.counter(counter) + Math.abs(by) });
  }
  if (group === "newAttack") return addAttack(model, value);
  if (group === "usesLeft") {
    const item = being.item(id);
    const max = (item && being.uses(item)?.max) ?? 0;
    return write(actor, { [`system.counters.${usesCounter({ id })}`]: max - read(integer(0, max), value, label) });
  }
  const bounded =
    group === "pools" && part === "value" ? integer(being.pool(id).min, being.pool(id).max.total) : undefined;
  // Only damage and healing end `stable`, which would otherwise keep a healthy creature from acting.
  if (bounded && id === played.health && being.is("stable")) {
    await actor.modifyTokenAttribute(`pools.${id}`, read(bounded, value, label), false, true);
    return;
  }
  const field = bounded ?? fieldAt({ ...creatureFields(played), ...typedFields(played) }, path);
  if (!field) return;
  const blank = field.type === "number" ? null : "";
  await write(actor, { [`system.${path}`]: read(field, group === "counters" ? (value ?? 0) : value, label) ?? blank });
}
