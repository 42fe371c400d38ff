import { loses, type Change } from "../../core/changes/change";
import { defineCommand } from "../../core/rolls/command";
import { rowFor } from "../../core/rolls/outcome";
import type { Subsystem } from "../../core/subsystems/define-game";
import type { CommandFor } from "../../core/values/command";
import { Refusal } from "../../core/values/errors";
import { choice, initially, plainText, wordOf } from "../../core/values/fields";
import type { Line } from "../../core/values/panel";
import { named, text, word, type Text } from "../../core/values/text";
import type { PreparedCreature } from "../../core/world/prepared-creature";
import { State } from "../../core/world/state";

/** How long a condition lasts: until a long rest, until a full rest, or through any rest. */
const SPANS = ["temporary", "lasting", "permanent"] as const;
export type Span = (typeof SPANS)[number];

const RULE_KIND = { span: initially("lasting", choice(["lasting", "permanent"])) };

declare module "../../core/world/traits/kinds" {
  interface RuleKinds {
    persists: typeof RULE_KIND;
  }
}

/**
 * The span that a user chose for a condition, by condition id. `key` is the condition entry that the choice applies to.
 */
const CHOSEN = new State("span", { span: choice(SPANS), key: plainText() });
const keysOf = ({ source }: PreparedCreature, id: string): string[] =>
  source.conditions.flatMap((entry) => (entry.id === id ? entry.key : []));
const nameOf = (creature: PreparedCreature, id: string): Text => creature.conditions.get(id)?.name ?? id;

/** The conditions that are stored on the creature, rather than derived from something else. */
const storedConditions = (creature: PreparedCreature): string[] =>
  [...creature.conditions.keys()].filter((id) => keysOf(creature, id).length);

/** A condition's span. A user's choice applies to one occurrence of the condition, and not to the next. */
function spanOf(creature: PreparedCreature, id: string): Span {
  const { span, key = "" } = CHOSEN.of(creature.source, id) ?? {};
  const chosen = keysOf(creature, id).includes(key) ? span : undefined;
  return chosen ?? creature.rules("persists").find(({ item }) => item.slug === id)?.rule.span ?? "temporary";
}

export const removeBySpan = (creature: PreparedCreature, spans: Span[]): Change[] =>
  storedConditions(creature)
    .filter((id) => spans.includes(spanOf(creature, id)))
    .map((id) => loses(creature, id));

const span = defineCommand({
  name: "span",
  kind: "magic",
  fields: { id: wordOf("condition"), span: initially("lasting", choice(SPANS)) },
  ask: ["span"],
  immediate: true,
  resolve({ who }, { id, span: chosen }) {
    const key = keysOf(who, id).at(-1);
    if (key === undefined) throw new Refusal(text("affinity.span.none", { who: named(who.id), condition: id }));
    const label = text("reason.effect", { source: nameOf(who, id), effect: word(chosen) });
    const change = CHOSEN.set(who, { span: chosen, key }, { id, label });
    return { title: label, rows: [rowFor(who.id, { changes: [change] })] };
  },
});

const lineOf = (creature: PreparedCreature, id: string): Line => ({
  label: nameOf(creature, id),
  actions: [
    {
      label: word(spanOf(creature, id)),
      subject: nameOf(creature, id),
      command: { do: "span", who: creature.id, id, span: spanOf(creature, id) } satisfies CommandFor<typeof span>,
    },
  ],
});

export const spans: Subsystem = {
  commands: [span],
  ruleKinds: { persists: { fields: RULE_KIND } },
  panels(creature) {
    // Leave out a power's effect, which ends with the power.
    const lines = storedConditions(creature)
      .filter((id) => creature.world.condition(id))
      .map((id) => lineOf(creature, id));
    return lines.length ? [{ place: "main", title: text("affinity.span.title"), lines }] : [];
  },
};
