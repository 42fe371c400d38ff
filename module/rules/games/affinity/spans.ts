import type { PreparedCreature } from "../../core/world/prepared-creature";
import { loses, type Change } from "../../core/changes/change";
import { defineCommand } from "../../core/rolls/command";
import { Refusal } from "../../core/values/errors";
import { choice, initially, wordOf } from "../../core/values/fields";
import { rowFor } from "../../core/rolls/outcome";
import type { Line } from "../../core/rolls/panel";
import type { Part } from "../../core/define-game";
import { named, text, word, type Text } from "../../core/values/text";

const SPANS = ["temporary", "lasting", "permanent"] as const;
export type Span = (typeof SPANS)[number];

const markOf = (id: string): string => `span:${id}`;
const keysOf = ({ source }: PreparedCreature, id: string): string[] =>
  source.conditions.flatMap((entry) => (entry.id === id ? entry.key : []));
const nameOf = (creature: PreparedCreature, id: string): Text => creature.conditions.get(id)?.name ?? id;

/** Those that were put on it, and do not just follow from something else. */
const borne = (creature: PreparedCreature): string[] =>
  [...creature.conditions.keys()].filter((id) => keysOf(creature, id).length);

/** What the table chose holds for one bout of a condition, and not for the next. */
function spanOf(creature: PreparedCreature, id: string): Span {
  const { span, key } = creature.mark(markOf(id))?.data ?? {};
  const chosen = SPANS.find((one) => one === span && keysOf(creature, id).some((held) => held === key));
  return chosen ?? creature.rules("persists").find(({ item }) => item.slug === id)?.rule.span ?? "temporary";
}

export const endedBy = (creature: PreparedCreature, spans: Span[]): Change[] =>
  borne(creature)
    .filter((id) => spans.includes(spanOf(creature, id)))
    .map((id) => loses(creature, id));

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

const lineOf = (creature: PreparedCreature, id: string): Line => ({
  label: nameOf(creature, id),
  actions: [
    {
      label: word(spanOf(creature, id)),
      subject: nameOf(creature, id),
      command: { do: "span", who: creature.id, id, span: spanOf(creature, id) },
    },
  ],
});

export const spans: Part = {
  commands: { span },
  panels(creature) {
    // What a power lends ends with the power.
    const lines = borne(creature)
      .filter((id) => creature.world.condition(id))
      .map((id) => lineOf(creature, id));
    return lines.length ? [{ place: "main", title: text("affinity.span.title"), lines }] : [];
  },
};
