import { compareCopy, mergeCopy, stampOf, text, type Comparison, type Edit, type StoredTrait } from "@fourfold/rules";
import { t } from "../../data/localize";
import { write } from "../../data/write";
import { updating } from "../history/edits";
import { ask } from "../writer/writer";
import { isTrait, storedOf } from "./copies";

/** An actor, an unlinked token or the Items directory: anything that holds copies of traits. */
export interface Holder {
  name: string;
  items: { contents: Item.Implementation[] };
  /** The unlinked token that this is, if it is one. */
  token?: TokenDocument.Implementation;
}

export interface Finding {
  item: Item.Implementation;
  state: Comparison["state"] | "gone";
  parts: string[];
  lost: string[];
  merged?: StoredTrait;
}

export const worldHolders = (): Holder[] => [
  { name: t("refresh.directory"), items: game.items },
  ...game.actors.contents.map(({ name, items }) => ({ name, items })),
  ...game.scenes.contents.flatMap((scene) =>
    scene.tokens.contents.flatMap((token) => {
      const { name, actor, actorLink } = token;
      return actor && !actorLink
        ? { name: t("refresh.token", { name, scene: scene.name }), items: actor.items, token }
        : [];
    }),
  ),
];

/** Leaves out the items that a token inherits from its actor, since those are refreshed there. */
function ownItemsOf({ items, token }: Holder): Item.Implementation[] {
  const changed = token?.toObject().delta?.items ?? [];
  return items.contents.filter(({ id }) => !token || changed.some(({ _id }) => _id === id));
}

async function examine(item: Item.Implementation): Promise<Finding> {
  const source = await fromUuid(item._stats.compendiumSource ?? "");
  if (!(source instanceof Item && isTrait(source))) return { item, state: "gone", parts: [], lost: [] };
  const [copy, original] = [storedOf(item), storedOf(source)];
  const comparison = compareCopy(copy, original, item.getFlag("fourfold", "stamp"));
  return { item, ...comparison, ...(comparison.state === "stale" ? mergeCopy(copy, original) : { lost: [] }) };
}

async function examineAll(items: Item.Implementation[]): Promise<Finding[]> {
  const findings: Finding[] = [];
  // One at a time, so that each original is fetched once and then found in its pack's cache.
  for (const item of items) if (isTrait(item) && item._stats.compendiumSource) findings.push(await examine(item));
  return findings;
}

export const previewRefresh = (holder: Holder): Promise<Finding[]> => examineAll(ownItemsOf(holder));

/**
 * Updates the outdated copies, and returns how many. It compares them again first, so an edit made since the preview is
 * kept. Spent uses are kept too, because they are counted by the item's id.
 */
export async function refresh(holders: Holder[]): Promise<number> {
  const edits: Edit[] = [];
  let count = 0;
  for (const { item, merged } of await examineAll(holders.flatMap(ownItemsOf))) {
    if (!merged) continue;
    const changes = { ...merged, "flags.fourfold.stamp": stampOf(merged) };
    if (item.pack) await write(item, changes);
    else edits.push(...(await updating(item, changes)));
    count += 1;
  }
  if (edits.length) await ask({ action: "edit", kind: "item", title: text("history.refreshed", { count }), edits });
  return count;
}
