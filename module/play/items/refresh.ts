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
  /** The actor whose items an unlinked token shares until it changes them. */
  base?: Actor.Implementation | null;
}

export interface Finding {
  item: Item.Implementation;
  state: Comparison["state"] | "gone";
  parts: string[];
  lost: string[];
  merged?: StoredTrait;
}

/** Actors come before their tokens, so that a token still inherits the items that it has not changed. */
export const worldHolders = (): Holder[] => [
  { name: t("refresh.directory"), items: game.items },
  ...game.actors.contents,
  ...game.scenes.contents.flatMap((scene) =>
    scene.tokens.contents.flatMap(({ name, actor, actorLink, baseActor }) =>
      actor && !actorLink
        ? [{ name: t("refresh.token", { name, scene: scene.name }), items: actor.items, base: baseActor }]
        : [],
    ),
  ),
];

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

/** Leaves out what a token shares with its actor, since that is listed there. */
export function previewRefresh({ items, base }: Holder): Promise<Finding[]> {
  const isShared = (item: Item.Implementation): boolean => {
    const shared = base?.items.get(item.id ?? "");
    return !!shared && JSON.stringify(storedOf(shared)) === JSON.stringify(storedOf(item));
  };
  return examineAll(items.contents.filter((item) => !isShared(item)));
}

/**
 * Updates the outdated copies, and returns how many. It compares them again first, so an edit made since the preview is
 * kept. Spent uses are kept too, because they are counted by the item's id.
 */
export async function refresh(holders: Holder[]): Promise<number> {
  let count = 0;
  // Tokens are compared only after their base actors are saved, since they inherit what they have not changed.
  for (const group of [holders.filter(({ base }) => !base), holders.filter(({ base }) => base)]) {
    const findings = await examineAll(group.flatMap(({ items }) => items.contents));
    const edits: Edit[] = [];
    let stale = 0;
    for (const { item, merged } of findings) {
      if (!merged) continue;
      const changes = { ...merged, "flags.fourfold.stamp": stampOf(merged) };
      if (item.pack) await write(item, changes);
      else edits.push(...(await updating(item, changes)));
      stale += 1;
    }
    if (edits.length)
      await ask({ action: "edit", kind: "item", title: text("history.refreshed", { count: stale }), edits });
    count += stale;
  }
  return count;
}
