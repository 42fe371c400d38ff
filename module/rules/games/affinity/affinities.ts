import type { Being } from "../../core/being";
import { defineCommand } from "../../core/command";
import { BadInput } from "../../core/errors";
import { initially, integer, plainText } from "../../core/fields";
import { slugOf, soundFields, type Item } from "../../core/item";
import { rowFor } from "../../core/outcome";
import type { Line } from "../../core/panel";
import type { Part } from "../../core/parts";
import { reason, sum, type Sum } from "../../core/reasons";
import { named, text } from "../../core/text";

const AFFINITY_FIELDS = { rank: initially(1, integer(0, 100)) };

/** Play moves a counter and leaves the item alone, so that a new rank can be undone. */
const rankCounter = ({ id }: Item): string => `rank:${id}`;

export const rankOf = (being: Being, affinity: Item): Sum =>
  sum([
    reason(text("reason.base"), soundFields(AFFINITY_FIELDS, affinity)?.rank ?? 0, "table"),
    reason(text("affinity.ranksGained"), being.counter(rankCounter(affinity)), "table"),
  ]);

export const affinityNamed = (being: Being, wanted: string): Item | undefined =>
  being.inUse.find(
    ({ type, slug, name }) =>
      type === "affinity" && [slug, typeof name === "string" && slugOf(name)].includes(slugOf(wanted)),
  );

const rankUp = defineCommand({
  fields: { with: plainText() },
  immediate: true,
  resolve(resolver, command) {
    const { who } = resolver;
    const item = resolver.item(who, command.with);
    if (item.type !== "affinity") throw new BadInput("with", text("affinity.notAffinity", { item: item.name }));
    resolver.requireAlive(who);
    const rank = rankOf(who, item).total + 1;
    const label = text("affinity.rankIn", { affinity: item.name });
    return {
      title: text("affinity.ranked", { who: named(who.id), affinity: item.name, rank }),
      rows: [rowFor(who.id, { changes: [{ kind: "counter", to: who.id, counter: rankCounter(item), by: 1, label }] })],
      result: { rank },
    };
  },
});

const affinityLine = (being: Being, item: Item): Line => ({
  label: item.name,
  sum: rankOf(being, item),
  actions: [
    {
      label: text("affinity.rankUp", { affinity: item.name }),
      icon: "arrow-up",
      command: { do: "rankUp", who: being.id, with: item.id },
    },
  ],
});

export const affinities: Part = {
  commands: { rankUp },
  itemTypes: { affinity: { fields: AFFINITY_FIELDS, tab: "powers" } },
  panels(being) {
    const lines = being.itemsOf("affinity").map((item) => affinityLine(being, item));
    return lines.length ? [{ place: "main", tab: "powers", title: text("affinity.ranks"), lines }] : [];
  },
};
