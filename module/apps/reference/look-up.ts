import { pageFor, type Game } from "@fourfold/rules";
import { modelOfItem } from "../../data/item-model";
import { sameCreature } from "../../play/cast";
import { summaryOf } from "../traits/listing";

interface Found {
  summary: string;
  open(): Promise<unknown>;
}

/** As the build writes it into each chapter's flag. */
interface Topic {
  page: string;
  summary: string;
  explains: string[];
}

const { getProperty } = foundry.utils;
const TOPICS = "flags.fourfold.topics";
const LONGEST_SUMMARY = 280;

/** Foundry's types know neither the fields that we add to an index nor the options of a journal's sheet. */
interface Pack {
  getIndex(options: { fields: string[] }): Promise<{ contents: { _id: string; sort?: number }[] }>;
  getDocument(id: string): Promise<Openable | null | undefined>;
}
interface Openable {
  sheet: { render(options: { force: true; pageId?: string }): unknown } | null;
}
const packNamed = (name: string): Pack | undefined => game.packs.get(`fourfold.${name}`) as Pack | undefined;

async function pagesOf({ id }: Game): Promise<(Topic & Found)[]> {
  const pack = packNamed(`${id}-rules`);
  const chapters = (await pack?.getIndex({ fields: [TOPICS] }))?.contents ?? [];
  return chapters
    .toSorted((a, b) => (a.sort ?? 0) - (b.sort ?? 0))
    .flatMap((chapter) =>
      ((getProperty(chapter, TOPICS) ?? []) as Topic[]).map((topic) => ({
        ...topic,
        open: async () => (await pack?.getDocument(chapter._id))?.sheet?.render({ force: true, pageId: topic.page }),
      })),
    );
}

function entryFor(item: unknown): Found | undefined {
  if (!(item instanceof Item)) return undefined;
  const words = summaryOf(item).replace(/\s+/g, " ").trim() || item.name;
  return {
    summary: words.length > LONGEST_SUMMARY ? `${words.slice(0, LONGEST_SUMMARY).replace(/ \S*$/, "")}…` : words,
    open: async () => (item as unknown as Openable).sheet?.render({ force: true }),
  };
}

/** A creature's own copy may have been edited, or be homebrew. It is only for those who may open it. */
function ownEntry(slug: string, owner?: string): Found | undefined {
  const items = [...(owner ? (sameCreature(owner)?.parent.items ?? []) : [])];
  return entryFor(
    items.find((one) => modelOfItem(one)?.item?.slug === slug && one.testUserPermission(game.user, "OBSERVER")),
  );
}

async function packedEntry(slug: string, played: Game): Promise<Found | undefined> {
  for (const pack of [played.id, "traits"].map(packNamed)) {
    const index = await pack?.getIndex({ fields: ["system.slug"] });
    const entry = index?.contents.find((one) => getProperty(one, "system.slug") === slug);
    if (entry) return entryFor(await pack?.getDocument(entry._id));
  }
  return undefined;
}

/** The page or the item for the first of these topics that has one. */
export async function lookUp(topics: string[], played: Game, owner?: string): Promise<Found | undefined> {
  const pages = await pagesOf(played);
  for (const topic of topics) {
    const slug = topic.startsWith("item:") && topic.slice("item:".length);
    const found = slug
      ? (ownEntry(slug, owner) ?? pageFor(pages, `condition:${slug}`, played.id) ?? (await packedEntry(slug, played)))
      : pageFor(pages, topic, played.id);
    if (found) return found;
  }
  return undefined;
}
