import { WorldWithReceipts, lentBy, named, Refusal, text, type CreatureSource, type Game } from "@fourfold/rules";
import { modelOfActor, type CreatureModel } from "../../data/creature-model";
import { worldOf } from "../../data/rules-world";
import { feetBetween } from "../map/distance";
import { withWardHolders, tokenOf } from "./lookup";

export function checkGame(gameRules: Game, models: CreatureModel[]): void {
  const stranger = models.find((model) => model.game !== gameRules);
  if (stranger)
    throw new Refusal(
      text("refusal.otherGame", { what: named(stranger.parent.uuid), game: text(`${stranger.game.id}.name`) }),
    );
}

/** The creature with the traits that nearby auras give it. The same trait counts only once. */
function underAuras(model: CreatureModel): CreatureSource {
  const { source } = model;
  const own = canvas.ready ? tokenOf(model)?.object : undefined;
  if (!own) return source;
  const lent = (canvas.tokens?.placeables ?? []).flatMap((token) => {
    const other = modelOfActor(token.actor);
    if (other === model || other?.game !== model.game || !other.hasAura) return [];
    return lentBy(other.creature, feetBetween(token, own));
  });
  const items = new Map(lent.filter(({ slug }) => !model.creature.is(slug)).map((item) => [item.slug, item]));
  return items.size ? { ...source, items: [...source.items, ...items.values()] } : source;
}

/** Loads the creatures as they are now, with their receipts. `absent` holds stored copies of any that were deleted. */
export function loadWorld(gameRules: Game, models: CreatureModel[], absent: CreatureSource[] = []): WorldWithReceipts {
  checkGame(gameRules, models);
  const all = withWardHolders(models);
  const world = worldOf(gameRules, [...absent, ...all.map(underAuras)]);
  return new WorldWithReceipts(world, new Map(all.map(({ parent, ledger }) => [parent.uuid, ledger])));
}
