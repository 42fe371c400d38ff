import type { Change, ConditionChange } from "../../core/changes/change";
import { defineCommand } from "../../core/rolls/command";
import { rowFor, type Row } from "../../core/rolls/outcome";
import type { Resolver } from "../../core/rolls/resolver";
import type { Subsystem } from "../../core/subsystems/define-game";
import type { CommandFor } from "../../core/values/command";
import { Refusal } from "../../core/values/errors";
import { listOf, plainText } from "../../core/values/fields";
import type { Line } from "../../core/values/panel";
import { remark, type Reason } from "../../core/values/reasons";
import { named, text, word } from "../../core/values/text";
import type { Item } from "../../core/world/item";
import type { PreparedCreature } from "../../core/world/prepared-creature";
import { State, type KeptState } from "../../core/world/state";
import type { World } from "../../core/world/world";
import { RULINGS } from "./rulings";

const FIELDS = { name: plainText(), pool: plainText(), conditions: listOf(plainText()) };
/** A power being sustained, by item id. It stores all that ending the power needs, in case the item is deleted. */
const SUSTAINED = new State("sustain", FIELDS);
type Sustained = KeptState<typeof FIELDS>;

export const sustainedBy = ({ source }: PreparedCreature): Sustained[] => SUSTAINED.all(source);

/**
 * The tag on every effect of a sustained power, so that a late Apply or a late save can check whether the power has
 * ended.
 */
export const sustainedTag = (item: string): string => SUSTAINED.keyOf(item).toLowerCase();

function lapsed(world: World, { tags = [], cause }: ConditionChange): Reason | undefined {
  const tag = tags.find((one) => one.startsWith(sustainedTag("")));
  if (!tag || cause === undefined || !world.creatures.has(cause)) return undefined;
  const stillSustained = sustainedBy(world.creature(cause)).some(({ id }) => sustainedTag(id) === tag);
  return stillSustained ? undefined : remark(text("reason.lapsed"), "book");
}

export function sustain(resolver: Resolver, item: Item, pool: string, conditions: string[]): Change {
  const { who, targets } = resolver;
  const earlier = sustainedBy(who).find(({ id }) => id === item.id);
  if (earlier) resolver.refuse(text("affinity.sustain.already", { who: named(who.id), power: item.name }));
  const covers = [...new Set([...(earlier?.covers ?? []), ...targets.map(({ id }) => id)])];
  const data = { name: typeof item.name === "string" ? item.name : item.slug, pool, conditions };
  return SUSTAINED.set(who, data, {
    id: item.id,
    covers,
    label: text("affinity.sustain.begins", { power: item.name }),
  });
}

/** The rows that end a power. A condition stays if one of the `others`, which are still sustained, also gives it. */
function endRows(caster: PreparedCreature, power: Sustained, others: Sustained[], remarks: Reason[] = []): Row[] {
  const { world } = caster;
  const [key, covers] = [SUSTAINED.keyOf(power.id), power.covers];
  const label = text("affinity.sustain.ends", { power: power.data.name });
  const ended = SUSTAINED.clear(caster, { id: power.id, label });
  return [...new Set([caster.id, ...covers])].flatMap((to) => {
    const lifted = power.data.conditions
      .filter((id) => world.creatures.has(to) && world.creature(to).causesOf(id).includes(caster.id))
      .filter((id) => !others.some((one) => one.covers.includes(to) && one.data.conditions.includes(id)))
      .map((id): Change => ({ kind: "condition", to, id, active: false, onlyFrom: caster.id }));
    const own = to === caster.id ? { remarks, changes: [ended, ...lifted] } : { changes: lifted };
    return own.changes.length ? rowFor(to, { key: `${key}/${to}`, ...own }) : [];
  });
}

/** Pays each sustained power's upkeep, the oldest first, and ends the powers that cannot be paid for. */
function upkeepRows(caster: PreparedCreature): Row[] {
  const { world, id: to } = caster;
  const [cost, from] = [world.ruling(RULINGS.upkeep), { ...world.from(RULINGS.upkeep), owner: to }];
  const helpless = !caster.canAct();
  const paid: Record<string, number> = {};
  let remaining = sustainedBy(caster);
  return sustainedBy(caster).flatMap((power) => {
    const pool = power.data.pool;
    const why = (key: string): Reason[] => [
      remark(text(`affinity.sustain.${key}`, { power: power.data.name, cost, pool: word(pool) }), from),
    ];
    const due = (paid[pool] ?? 0) + cost;
    if (helpless || due > caster.pool(pool).value) {
      remaining = remaining.filter(({ id }) => id !== power.id);
      return endRows(caster, power, remaining, why(helpless ? "helpless" : "unpaid"));
    }
    paid[pool] = due;
    return cost
      ? rowFor(to, {
          key: SUSTAINED.keyOf(power.id),
          remarks: why("paid"),
          changes: [{ kind: "pool", to, pool, by: -cost }],
        })
      : [];
  });
}

const release = defineCommand({
  name: "release",
  kind: "magic",
  fields: { with: plainText() },
  immediate: true,
  resolve({ who }, command) {
    const power = sustainedBy(who).find(({ id }) => id === command.with);
    if (!power) throw new Refusal(text("affinity.sustain.none", { who: named(who.id) }));
    return {
      title: text("affinity.sustain.ends", { power: power.data.name }),
      rows: endRows(
        who,
        power,
        sustainedBy(who).filter(({ id }) => id !== power.id),
      ),
    };
  },
});

const lineOf = ({ id: who, world }: PreparedCreature, power: Sustained): Line => ({
  label: power.data.name,
  value: text("affinity.sustain.cost", { cost: world.ruling(RULINGS.upkeep), pool: word(power.data.pool) }),
  actions: [
    {
      label: word("release"),
      subject: power.data.name,
      command: { do: "release", who, with: power.id } satisfies CommandFor<typeof release>,
    },
  ],
});

export const sustaining: Subsystem = {
  commands: [release],
  lapsed,
  turnRows: ({ who }, moment) => (moment === "start" ? upkeepRows(who) : []),
  panels(creature) {
    const lines = sustainedBy(creature).map((power) => lineOf(creature, power));
    return lines.length ? [{ place: "main", title: text("affinity.sustain.title"), lines }] : [];
  },
};
