import { defineCommand } from "../rolls/command";
import { SECONDS } from "../values/durations";
import { BadInput } from "../values/errors";
import { decimal, initially, plainText } from "../values/fields";
import { meetNeed, startNeeds } from "../world/needs";
import { rowFor } from "../rolls/outcome";
import { remark } from "../values/reasons";
import { text } from "../values/text";

const HOURS_IN_TEN_YEARS = 87_600;

/** Moves game time on. */
export const wait = defineCommand({
  name: "wait",
  kind: "time",
  fields: { hours: initially(1, decimal(0, HOURS_IN_TEN_YEARS)) },
  ask: ["hours"],
  resolve({ world, whoIfAny }, { hours }) {
    const present = [...world.creatures.keys()].map((id) => world.creature(id));
    const keeper = whoIfAny ?? present[0];
    if (!keeper) throw new BadInput("who", text("error.missing"));
    const by = Math.round(hours * SECONDS.hours);
    return {
      title: text("time.title"),
      rows: [],
      costs: [...present.flatMap(startNeeds), { kind: "time", to: keeper.id, by, gmOnly: true }],
    };
  },
});

/** Meets the needs of one trait: the creature has bathed, eaten or drunk. */
export const provide = defineCommand({
  name: "provide",
  fields: { with: plainText() },
  immediate: true,
  resolve(resolver, command) {
    const { who } = resolver;
    const item = resolver.item(who, command.with);
    const needs = who.rules("need").filter((need) => need.item === item);
    if (!needs.length) throw new BadInput("with", text("need.none", { item: item.name }));
    const remarks = needs.map((need) => remark(text(`need.met.${need.rule.need}`), need.provenance()));
    return { title: item.name, rows: [rowFor(who.id, { remarks, changes: needs.map(meetNeed) })] };
  },
});
