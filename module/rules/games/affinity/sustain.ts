import { isCovering, type PreparedCreature } from "../../core/world/prepared-creature";
import type { Change, ConditionChange } from "../../core/changes/change";
import { defineCommand } from "../../core/rolls/command";
import type { StateRecord } from "../../core/world/creature-source";
import { Refusal } from "../../core/values/errors";
import { listOf, plainText, type Values } from "../../core/values/fields";
import type { Item } from "../../core/world/item";
import { rowFor, type Row } from "../../core/rolls/outcome";
import type { Line } from "../../core/rolls/panel";
import type { Part } from "../../core/define-game";
import { pickFields } from "../../core/values/read";
import { remark, type Reason } from "../../core/values/reasons";
import type { Resolver } from "../../core/rolls/resolver";
import { named, text, word } from "../../core/values/text";
import type { World } from "../../core/world/world";
import { RULINGS } from "./rulings";

const PREFIX = "sustain:";

export const sustainedBy = ({ source }: PreparedCreature): StateRecord[] =>
  source.marks.filter(({ key }) => key.startsWith(PREFIX));
/** Goes on all that a sustained power brings, so that a late Apply or a late save can tell that the power has ended. */
export const sustainedTag = (item: string): string => (PREFIX + item).toLowerCase();

function lapsed(world: World, { tags = [], cause }: ConditionChange): Reason | undefined {
  const tag = tags.find((one) => one.startsWith(PREFIX));
  if (!tag || cause === undefined || !world.creatures.has(cause)) return undefined;
  const goesOn = sustainedBy(world.creature(cause)).some(({ key }) => key.toLowerCase() === tag);
  return goesOn ? undefined : remark(text("reason.lapsed"), "book");
}

const HELD_FIELDS = { name: plainText(), pool: plainText(), conditions: listOf(plainText()) };
const heldIn = ({ data }: StateRecord): Values<typeof HELD_FIELDS> => pickFields(HELD_FIELDS, data);
export const nameOf = (mark: StateRecord): string => heldIn(mark).name;

/** The mark holds all that ending the power needs, so that it outlives its item. */
export function sustain(resolver: Resolver, item: Item, pool: string, conditions: string[]): Change {
  const { who, targets } = resolver;
  const key = PREFIX + item.id;
  if (who.mark(key)) resolver.refuse(text("affinity.sustain.already", { who: named(who.id), power: item.name }));
  const covers = [...new Set([...(who.mark(key)?.covers ?? []), ...targets.map(({ id }) => id)])];
  const mark = { covers, data: { name: typeof item.name === "string" ? item.name : item.slug, pool, conditions } };
  return { kind: "mark", to: who.id, key, mark, label: text("affinity.sustain.begins", { power: item.name }) };
}

/** A condition stays while one of the `others`, which go on, gives it too. */
function endRows(caster: PreparedCreature, mark: StateRecord, others: StateRecord[], remarks: Reason[] = []): Row[] {
  const { world } = caster;
  const { key, covers = [] } = mark;
  const label = text("affinity.sustain.ends", { power: nameOf(mark) });
  const ended: Change = { kind: "mark", to: caster.id, key, mark: null, label };
  return [...new Set([caster.id, ...covers])].flatMap((to) => {
    const lifted = heldIn(mark)
      .conditions.filter((id) => world.creatures.has(to) && world.creature(to).causesOf(id).includes(caster.id))
      .filter((id) => !others.some((one) => one.covers?.includes(to) && heldIn(one).conditions.includes(id)))
      .map((id): Change => ({ kind: "condition", to, id, active: false, onlyFrom: caster.id }));
    const own = to === caster.id ? { remarks, changes: [ended, ...lifted] } : { changes: lifted };
    return own.changes.length ? rowFor(to, { key: `${key}/${to}`, ...own }) : [];
  });
}

/** The oldest is paid for first. */
function upkeepRows(caster: PreparedCreature): Row[] {
  const { world, id: to } = caster;
  const [cost, from] = [world.ruling(RULINGS.upkeep), { ...world.from(RULINGS.upkeep), owner: to }];
  const helpless = !caster.canAct();
  const paid: Record<string, number> = {};
  let held = sustainedBy(caster);
  return sustainedBy(caster).flatMap((mark) => {
    const pool = heldIn(mark).pool;
    const why = (key: string): Reason[] => [
      remark(text(`affinity.sustain.${key}`, { power: nameOf(mark), cost, pool: word(pool) }), from),
    ];
    const due = (paid[pool] ?? 0) + cost;
    if (helpless || due > caster.pool(pool).value) {
      held = held.filter(({ key }) => key !== mark.key);
      return endRows(caster, mark, held, why(helpless ? "helpless" : "unpaid"));
    }
    paid[pool] = due;
    return cost
      ? rowFor(to, { key: mark.key, remarks: why("paid"), changes: [{ kind: "pool", to, pool, by: -cost }] })
      : [];
  });
}

const release = defineCommand({
  fields: { with: plainText() },
  immediate: true,
  involves: isCovering,
  resolve({ who }, command) {
    const mark = who.mark(PREFIX + command.with);
    if (!mark) throw new Refusal(text("affinity.sustain.none", { who: named(who.id) }));
    return {
      title: text("affinity.sustain.ends", { power: nameOf(mark) }),
      rows: endRows(
        who,
        mark,
        sustainedBy(who).filter(({ key }) => key !== mark.key),
      ),
    };
  },
});

const lineOf = ({ id: who, world }: PreparedCreature, mark: StateRecord): Line => ({
  label: nameOf(mark),
  value: text("affinity.sustain.cost", { cost: world.ruling(RULINGS.upkeep), pool: word(heldIn(mark).pool) }),
  actions: [
    {
      label: word("release"),
      subject: nameOf(mark),
      command: { do: "release", who, with: mark.key.slice(PREFIX.length) },
    },
  ],
});

export const sustaining: Part = {
  commands: { release },
  lapsed,
  turnRows: ({ who }, moment) => (moment === "start" ? upkeepRows(who) : []),
  panels(creature) {
    const lines = sustainedBy(creature).map((mark) => lineOf(creature, mark));
    return lines.length ? [{ place: "main", title: text("affinity.sustain.title"), lines }] : [];
  },
};
