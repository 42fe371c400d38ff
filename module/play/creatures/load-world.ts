import { WorldWithReceipts, lentBy, named, Refusal, text, type CreatureSource, type Game } from "@fourfold/rules";
import { modelOfActor, type CreatureModel } from "../../data/creature-model";
import { worldOf } from "../../data/rules-world";
import { feetBetween } from "../map/distance";
import { withProtectors, tokenOf } from "./lookup";

export function checkGame(played: Game, models: CreatureModel[]): void {
  const stranger = models.find((model) => model.game !== played);
  if (stranger)
    throw new Refusal(
      text("refusal.otherGame", { what: named(stranger.parent.uuid), game: text(`${stranger.game.id}.name`) }),
    );
}

/** The creature with what the auras around its token lend it. Two of one trait do not add up. */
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

/** The creatures as they are now, with their receipts. `absent` stand in for any that are gone. */
export function loadWorld(played: Game, models: CreatureModel[], absent: CreatureSource[] = []): WorldWithReceipts {
  checkGame(played, models);
  const all = withProtectors(models);
  const world = worldOf(played, [...absent, ...all.map(underAuras)]);
  return new WorldWithReceipts(world, new Map(all.map(({ parent, ledger }) => [parent.uuid, ledger])));
}
