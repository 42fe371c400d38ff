import type { Being } from "../../core/being";
import { loses, type Change } from "../../core/changes/change";
import { defineCommand } from "../../core/command";
import { Refusal } from "../../core/errors";
import { choice, initially, wordOf } from "../../core/fields";
import { rowFor } from "../../core/outcome";
import type { Line } from "../../core/panel";
import type { Part } from "../../core/parts";
import { named, text, word, type Text } from "../../core/text";

const SPANS = ["temporary", "lasting", "permanent"] as const;
export type Span = (typeof SPANS)[number];

const markOf = (id: string): string => `span:${id}`;
const keysOf = ({ creature }: Being, id: string): string[] =>
  creature.conditions.flatMap((entry) => (entry.id === id ? entry.key : []));
const nameOf = (being: Being, id: string): Text => being.conditions.get(id)?.name ?? id;

/** Those that were put on it, and do not just follow from something else. */
const borne = (being: Being): string[] => [...being.conditions.keys()].filter((id) => keysOf(being, id).length);

/** What the table chose holds for one bout of a condition, and not for the next. */
function spanOf(being: Being, id: string): Span {
  const { span, key } = being.mark(markOf(id))?.data ?? {};
  const chosen = SPANS.find((one) => one === span && keysOf(being, id).some((held) => held === key));
  return chosen ?? being.rules("persists").find(({ item }) => item.slug === id)?.rule.span ?? "temporary";
}

export const endedBy = (being: Being, spans: Span[]): Change[] =>
  borne(being)
    .filter((id) => spans.includes(spanOf(being, id)))
    .map((id) => loses(being, id));

const span = defineCommand({
  fields: { id: wordOf("condition"), span: initially("lasting", choice(SPANS)) },
  ask: ["span"],
  immediate: true,
  resolve({ who }, { id, span: chosen }) {
    const key = keysOf(who, id).at(-1);
    if (key === undefined) throw new Refusal(text("affinity.span.none", { who: named(who.id), condition: id }));
    const label = text("reason.effect", { source: nameOf(who, id), effect: word(chosen) });
    const change: Change = { kind: "mark", to: who.id, key: markOf(id), mark: { data: { span: chosen, key } }, label };
    return { title: label, rows: [rowFor(who.id, { changes: [change] })] };
  },
});

const lineOf = (being: Being, id: string): Line => ({
  label: nameOf(being, id),
  actions: [
    {
      label: word(spanOf(being, id)),
      subject: nameOf(being, id),
      command: { do: "span", who: being.id, id, span: spanOf(being, id) },
    },
  ],
});

export const spans: Part = {
  commands: { span },
  panels(being) {
    // What a power lends ends with the power.
    const lines = borne(being)
      .filter((id) => being.world.condition(id))
      .map((id) => lineOf(being, id));
    return lines.length ? [{ place: "main", title: text("affinity.span.title"), lines }] : [];
  },
};
