import { GAMES, text, word, World, namesLostStat, type Item, type Ruling, type Text } from "@fourfold/rules";
import { modelOfItem } from "../../data/item-model";
import { everyCreature } from "../../play/creatures/lookup";

const MOST_NAMED = 12;

/** The world's items, and its creatures', that name a stat which is not on its list. */
function brokenItems(world: World): Text[] {
  const isBroken = (item: Item): boolean => namesLostStat(item, world);
  const loose = game.items.contents.flatMap((document) => {
    const { item, kind } = modelOfItem(document) ?? {};
    return item && (kind?.game ?? world.game) === world.game && isBroken(item) ? [document.name] : [];
  });
  const held = everyCreature()
    .filter((model) => model.game === world.game)
    .flatMap(({ source }) =>
      source.items.filter(isBroken).map(({ name }) => text("rulings.heldBy", { item: name, who: source.name })),
    );
  return [...new Map([...loose, ...held].map((name) => [JSON.stringify(name), name])).values()];
}

/** Warnings for a Ruling that removed stats: which stats are gone, and which items and Rulings still use them. */
function lostStats(ruling: Ruling, world: World): Text[] {
  const { config } = world;
  const usual = new World({ ...config, rulings: { ...config.rulings, [ruling.id]: undefined } }, new Map(), world.now);
  const lost = usual.stats.filter((stat) => !world.stats.includes(stat));
  if (usual.stats.join() === world.stats.join()) return [];
  const rulings = world.rulings.filter((one) => strayStat(one, world)).map(({ id }) => text(`ruling.${id}.name`));
  const broken = [...rulings, ...brokenItems(world)];
  const names = [
    ...broken.slice(0, MOST_NAMED),
    ...(broken.length > MOST_NAMED ? [text("rulings.more", { count: broken.length - MOST_NAMED })] : []),
  ];
  return [
    ...(lost.length ? [text("rulings.lostStats", { stats: lost.map(word) })] : []),
    ...(broken.length ? [text("rulings.broken", { names })] : []),
  ];
}

/** The stat that a Ruling names, if the world has no such stat. */
function strayStat({ id, field }: Ruling, world: World): string | undefined {
  const stat = field?.vocabulary === "stat" ? String(world.rulingById(id)) : undefined;
  return stat === undefined || world.stats.includes(stat) ? undefined : stat;
}

/** Warnings about what the Ruling's current value breaks. */
export function warningsOf(ruling: Ruling, world: World): Text[] {
  const stat = strayStat(ruling, world);
  if (stat) return [text("rulings.strayStat", { stat: word(stat) })];
  return world.from(ruling).changed ? lostStats(ruling, world) : [];
}

/** A Ruling is stored once for the world, so a change reaches every game that has it. */
export function sharedWith({ id, field }: Ruling, { game: gameRules }: World): Text | undefined {
  const others = GAMES.filter(
    (one) => one !== gameRules && Object.values(one.rulings ?? {}).some((own) => own.id === id),
  );
  return field && others.length
    ? text("rulings.shared", { games: others.map((one) => text(`${one.id}.name`)) })
    : undefined;
}
