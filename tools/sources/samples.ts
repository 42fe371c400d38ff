import {
  BadInput,
  entriesOf,
  flag,
  integer,
  isObject,
  json,
  listOf,
  optional,
  pickFields,
  plainText,
  readFields,
  recordOf,
  configureRules,
  within,
  World,
  type CreatureSource,
} from "@fourfold/rules";
import { readCreature, type Library } from "@fourfold/rules/scenario";
import { filesIn, readYaml } from "./files";
import { gameOfPack, readManifest, type Pack } from "./manifest";
import { mapSources, type Source } from "./packs";

export interface Sample {
  img: string;
  description: string;
  /** Its id is its slug. An item that comes from a compendium has its entry's `uuid`. */
  source: CreatureSource;
}

/** One file of an Actor pack, which becomes one of its folders. */
export interface SampleGroup {
  file: string;
  pack: Pack;
  world: World;
  name: string;
  color: string;
  /** A last line for each description, which says where the sample comes from. */
  note: string;
  samples: Sample[];
}

const GROUP_FIELDS = {
  name: plainText(),
  color: plainText(),
  note: plainText(),
  npc: flag(),
  creatures: recordOf(json()),
};
const SAMPLE_FIELDS = {
  img: plainText(),
  description: plainText(),
  counters: recordOf(integer(0)),
  items: listOf(json()),
};
const LOOKS = { name: optional(plainText()), img: optional(plainText()) };

function without(given: unknown, fields: object): unknown {
  return isObject(given) ? Object.fromEntries(Object.entries(given).filter(([key]) => !(key in fields))) : given;
}

/** A creature as a scenario writes it, with a picture and a description. An item may take a name and a picture. */
function readSample(world: World, slug: string, given: unknown, npc: boolean): Sample {
  if (!isObject(given)) throw new BadInput("", "this is not a creature");
  const { img, description, counters, items } = pickFields(SAMPLE_FIELDS, given);
  const plain = { ...Object(without(given, SAMPLE_FIELDS)), npc, items: items.map((one) => without(one, LOOKS)) };
  const source = readCreature(world, slug, plain);
  const itemsWithLooks = source.items.map((item, index) => {
    const written = items[index];
    const looks = pickFields(LOOKS, isObject(written) ? written : {});
    return { ...item, name: looks.name ?? item.name, img: looks.img ?? item.img };
  });
  return {
    img,
    description,
    source: { ...source, counters: { ...source.counters, ...counters }, items: itemsWithLooks },
  };
}

export function readSamples(root: string, { catalogue, words }: Library): SampleGroup[] {
  const files = readManifest(root)
    .packs.filter(({ type }) => type === "Actor")
    .flatMap((pack) => filesIn(root, pack.path).map((file): Source => ({ file, pack, isFolder: false, data: {} })));
  return mapSources(files, words, ({ file, pack }) => {
    const game = gameOfPack(pack) ?? "";
    const world = new World(
      configureRules({ game, extras: [], rulings: {} }, entriesOf(catalogue, game)),
      new Map(),
      0,
    );
    const { creatures, npc, ...group } = readFields(GROUP_FIELDS, readYaml(root, file));
    const samples = Object.entries(creatures).map(([slug, given]) =>
      within(slug, () => readSample(world, slug, given, npc)),
    );
    return { file, pack, world, ...group, samples };
  });
}
