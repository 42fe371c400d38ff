import { usesCounter, type Being } from "../being";
import type { Change } from "../changes/change";
import { defineCommand } from "../command";
import { SECONDS } from "../durations";
import { Refusal } from "../errors";
import { flag, integer, optional, plainText } from "../fields";
import { startNeeds } from "../health/needs";
import { stampOf, type Rest, type RestSpec } from "../health/rests";
import { figure, rowFor, type Figure, type Row } from "../outcome";
import type { Action } from "../panel";
import { notOneOf } from "../read";
import { reason, remark, sum, totalOf, type Reason } from "../reasons";
import { ROLL_FIELDS } from "../rolls/influences";
import { named, text, word, type Text } from "../text";
import type { World } from "../world";

/** One button for each rest of the game. */
export const restActions = ({ game }: World, resters: { who: string } | { to: string[] }): Action[] =>
  Object.keys(game.rests ?? {}).map((kind) => ({
    label: word(`${kind}-rest`),
    command: { do: "rest", kind, ...resters },
  }));

/** The least sleep that any of its traits asks for. */
const sleepOf = (being: Being, spec: RestSpec): Reason | undefined =>
  (spec.sleep ? being.rules("sleep") : [])
    .map((one) => one.reason(one.rule.hours))
    .filter(({ value = 0 }) => value >= 0)
    .toSorted((a, b) => totalOf([a]) - totalOf([b]))[0];

function watchOf(being: Being, spec: RestSpec, hours: number): Figure[] {
  const sleep = sleepOf(being, spec);
  if (!sleep || totalOf([sleep]) >= hours) return [];
  const free = sum([reason(word("hours"), hours, "table"), { ...sleep, value: 0 - totalOf([sleep]) }]);
  return [figure("watch", free, { owner: being.id, lead: true })];
}

const refreshed = (being: Being, { refreshes }: Rest): Change[] =>
  being.creature.items.flatMap((item): Change[] => {
    const counter = usesCounter(item);
    if (!being.counter(counter) || !refreshes.includes(item.refresh)) return [];
    const label = text("rest.spent", { item: item.name });
    return [{ kind: "counter", to: being.id, counter, by: -being.counter(counter), label }];
  });

function restRow(being: Being, rest: Rest, watch: Figure[]): Row {
  const recoveries = being.world.rulesets.flatMap((ruleset) => ruleset.onRest?.(being, rest) ?? []);
  return rowFor(being.id, {
    figures: [...watch, ...recoveries.flatMap(({ figures = [] }) => figures)],
    offers: recoveries.flatMap(({ offers = [] }) => offers),
    changes: [
      ...recoveries.flatMap(({ changes }) => changes),
      ...refreshed(being, rest),
      stampOf(being, rest),
      ...startNeeds(being),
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

/** `who` rests, with all of `to`. Those of a party who cannot rest sit it out, and if nobody can it is refused. */
export const rest = defineCommand({
  fields: REST_FIELDS,
  ask: ["clock"],
  immediate: true,
  resolve(resolver, { kind, healCheck, clock, awake, places }) {
    const { world, targets, anyway } = resolver;
    const rests = world.game.rests ?? {};
    const spec = Object.hasOwn(rests, kind) ? rests[kind] : undefined;
    if (!spec) throw notOneOf("kind", kind, Object.keys(rests));
    const leader = resolver.whoIfAny ?? targets[0] ?? resolver.who;
    const party = [...new Set([leader, ...targets])];
    const fighter = party.find(({ id }) => places[id]?.fighting);
    if (fighter) resolver.refuse(text("refusal.inFight", { who: named(fighter.id) }));
    const usual = typeof spec.hours === "number" ? spec.hours : world.ruling(spec.hours);
    if (typeof spec.hours !== "number")
      resolver.remarks.push(remark(text("rest.takes", { hours: usual }), world.from(spec.hours)));
    // One that needs no sleep at all still needs the time.
    const hours = Math.max(...party.map((being) => (!awake && sleepOf(being, spec)?.value) || usual));
    const by = Math.round(hours * SECONDS.hours);
    const until = world.now + (clock ? by : 0);
    const taken = { kind, healCheck, awake, refreshes: spec.refreshes, from: until - by, until };

    const whyNot = (being: Being): Text | undefined =>
      being.is("dead")
        ? text("rest.dead", { who: named(being.id) })
        : (world.table.extras.map((extra) => extra.barsRest?.(being)).find(Boolean) ?? spec.refusal?.(being, taken));
    const objections = party.map(whyNot);
    const [first] = objections;
    if (first && party.every((being) => being.is("dead"))) throw new Refusal(first);
    if (first && objections.every(Boolean)) resolver.refuse(first);
    const rows = party.map((being, index) => {
      const why = objections[index];
      return why && (!anyway || being.is("dead"))
        ? rowFor(being.id, {
            verdict: { label: text("rest.missed"), success: false },
            remarks: [remark(why, { origin: "table", owner: being.id })],
          })
        : restRow(being, taken, awake ? [] : watchOf(being, spec, hours));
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
