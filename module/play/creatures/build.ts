import { isUnbuilt, Refusal, reviewBuild, text, type Build, type Builder, type BuildReview } from "@fourfold/rules";
import type { CreatureModel } from "../../data/creature-model";
import { worldOf } from "../../data/rules-world";
import { saveContents, updating } from "../history/edits";
import type { Catalogue } from "../items/catalogue";
import { copyOf } from "../items/give";
import { grantedCopies, ownItems, speciesItems } from "../items/species";
import { checkOwner } from "../users/permissions";

export function review(model: CreatureModel, builder: Builder, { entries }: Catalogue, build: Build): BuildReview {
  const blank = { ...model.source, items: ownItems(model) };
  return reviewBuild(builder, worldOf(model.game, [blank]).creature(blank.id), entries, build);
}

/** Saves the builder's choices to the actor. Writes nothing unless the whole build is valid. */
export async function commitBuild(model: CreatureModel, reviewed: BuildReview, catalogue: Catalogue): Promise<void> {
  const { creature, species, grants, steps, problems } = reviewed;
  checkOwner(game.user, model.parent.uuid);
  if (!isUnbuilt(model.creature)) throw new Refusal(text("builder.built"));
  if (problems[0]) throw new Refusal(problems[0].why);
  const bought = Object.values(steps).flatMap(({ items }) => items);
  const copies = [...(species ? [species] : []), ...bought].flatMap(({ id, fields, equipped }) => {
    const source = catalogue.sources.get(id);
    return source ? [copyOf(source, { ...fields, equipped })] : [];
  });
  const granted = grantedCopies(
    grants.map(({ item }) => item),
    catalogue,
  );
  const { stats, counters } = creature.source;
  await saveContents(model.parent, text("history.built"), {
    add: [...copies, ...granted],
    remove: speciesItems(model.parent),
    more: await updating(model.parent, { system: { stats, counters } }),
  });
}
