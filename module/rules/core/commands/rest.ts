import type { Change } from "../changes/change";
import { defineCommand } from "../rolls/command";
import { ROLL_FIELDS } from "../rolls/modifiers";
import { rowFor, type Row } from "../rolls/outcome";
import type { CommandFor } from "../values/command";
import { SECONDS } from "../values/durations";
import { Refusal } from "../values/errors";
import { flag, integer, optional, plainText } from "../values/fields";
import type { Action } from "../values/panel";
import { notOneOf } from "../values/read";
import { figure, reason, remark, sum, totalOf, type Figure, type Reason } from "../values/reasons";
import { named, text, word, type Text } from "../values/text";
import { firstAnswer } from "../world/hooks";
import { startNeeds } from "../world/needs";
import { usesCounter, type PreparedCreature } from "../world/prepared-creature";
import type { World } from "../world/world";
import { commandHooks, restsOf } from "./hooks";
import { rememberRest, type Rest, type RestSpec } from "./rest-rules";

/** One button for each rest of the game. */
export const restActions = (world: World, whoRests: { who: string } | { to: string[] }): Action[] =>
  Object.keys(restsOf(world)).map((kind) => ({
    label: word(`${kind}-rest`),
    command: { do: "rest", kind, ...whoRests } satisfies CommandFor<typeof rest>,
  }));

/** The fewest hours of sleep that any of the creature's `sleep` rules requires. */
const sleepOf = (creature: PreparedCreature, spec: RestSpec): Reason | undefined =>
  (spec.sleep ? creature.rules("sleep") : [])
    .map((one) => one.reason(one.rule.hours))
    .filter(({ value = 0 }) => value >= 0)
    .toSorted((a, b) => totalOf([a]) - totalOf([b]))[0];

function hoursOnWatch(creature: PreparedCreature, spec: RestSpec, hours: number): Figure[] {
  const sleep = sleepOf(creature, spec);
  if (!sleep || totalOf([sleep]) >= hours) return [];
  const free = sum([reason(word("hours"), hours, "table"), { ...sleep, value: 0 - totalOf([sleep]) }]);
  return [figure("watch", free, { owner: creature.id, lead: true })];
}

const restoreUses = (creature: PreparedCreature, { refreshes }: Rest): Change[] =>
  creature.source.items.flatMap((item): Change[] => {
    const counter = usesCounter(item);
    if (!creature.counter(counter) || !refreshes.includes(item.refresh)) return [];
    const label = text("rest.spent", { item: item.name });
    return [{ kind: "counter", to: creature.id, counter, by: -creature.counter(counter), label }];
  });

function restRow(creature: PreparedCreature, rest: Rest, watch: Figure[]): Row {
  const recoveries = commandHooks(creature.world, "onRest").flatMap((hook) => hook(creature, rest));
  return rowFor(creature.id, {
    figures: [...watch, ...recoveries.flatMap(({ figures = [] }) => figures)],
    offers: recoveries.flatMap(({ offers = [] }) => offers),
    changes: [
      ...recoveries.flatMap(({ changes }) => changes),
      ...restoreUses(creature, rest),
      rememberRest(creature, rest),
      ...startNeeds(creature),
    ],
  });
}

export const REST_FIELDS = {
  kind: plainText(),
  healCheck: optional(integer(-1000, 1000)),
  clock: flag(true),
  awake: flag(),
  places: ROLL_FIELDS.places,
};

/** `who` and all of `to` rest together. Any who cannot rest are skipped, and the command is refused if nobody can. */
export const rest = defineCommand({
  name: "rest",
  kind: "rest",
  fields: REST_FIELDS,
  ask: ["clock"],
  immediate: true,
  resolve(resolver, { kind, healCheck, clock, awake, places }) {
    const { world, targets, anyway } = resolver;
    const rests = restsOf(world);
    const spec = Object.hasOwn(rests, kind) ? rests[kind] : undefined;
    if (!spec) throw notOneOf("kind", kind, Object.keys(rests));
    const leader = resolver.whoIfAny ?? targets[0] ?? resolver.who;
    const party = [...new Set([leader, ...targets])];
    const fighter = party.find(({ id }) => places[id]?.fighting);
    if (fighter) resolver.refuse(text("refusal.inFight", { who: named(fighter.id) }));
    const usual = typeof spec.hours === "number" ? spec.hours : world.ruling(spec.hours);
    if (typeof spec.hours !== "number")
      resolver.remarks.push(remark(text("rest.takes", { hours: usual }), world.from(spec.hours)));
    // A creature that needs no sleep still rests for the usual time.
    const hours = Math.max(...party.map((creature) => (!awake && sleepOf(creature, spec)?.value) || usual));
    const by = Math.round(hours * SECONDS.hours);
    const until = world.now + (clock ? by : 0);
    const taken = { kind, healCheck, awake, refreshes: spec.refreshes, from: until - by, until };

    const whyNot = (creature: PreparedCreature): Text | undefined =>
      creature.is("dead")
        ? text("rest.dead", { who: named(creature.id) })
        : (firstAnswer(commandHooks(world, "barsRest"), creature) ?? spec.refusal?.(creature, taken));
    const objections = party.map(whyNot);
    const [first] = objections;
    if (first && party.every((creature) => creature.is("dead"))) throw new Refusal(first);
    if (first && objections.every(Boolean)) resolver.refuse(first);
    const rows = party.map((creature, index) => {
      const why = objections[index];
      return why && (!anyway || creature.is("dead"))
        ? rowFor(creature.id, {
            verdict: { label: text("rest.missed"), success: false },
            remarks: [remark(why, { origin: "table", owner: creature.id })],
          })
        : restRow(creature, taken, awake ? [] : hoursOnWatch(creature, spec, hours));
    });
    const watch = rows[0]?.figures.find(({ id }) => id === "watch")?.total ?? 0;
    return {
      title: word(`${kind}-rest`),
      rows,
      costs: clock ? [{ kind: "time", to: leader.id, by }] : [],
      result: { hours, watch },
    };
  },
});
