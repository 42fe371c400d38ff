import {
  attempt,
  commandHooks,
  inspect,
  isOpenRuling,
  sheetHooks,
  specOf,
  UserError,
  type Choices,
  type Command,
  type Field,
  type PreparedCreature,
  type World,
} from "@fourfold/rules";
import { readCreature } from "../../module/rules/scenario/creatures";
import { seeded } from "../../module/rules/core/rolls/seeded";
import { worldOf } from "./harness";

export const CAST = ["hero", "ally", "foe"];

/** Part of a creature, as a scenario writes it. */
type Given = { items?: object[] } & Record<string, unknown>;

/** Seeded choices that know no game: creatures, the buttons that sheets offer, and what to put in their dialogs. */
export class RandomChoices {
  readonly roll: (sides: number) => number;

  constructor(seed: number) {
    this.roll = seeded(seed);
  }

  /** The cast, sometimes under a changed Ruling. Each of them also has what is `given`. */
  world(choices: Partial<Choices>, given: Given = {}): World {
    const plain = worldOf({}, choices);
    const ruling = this.pick(plain.rulings.filter(isOpenRuling));
    const rulings = { [ruling.id]: this.valueFor(ruling.field, plain) };
    const empty = this.roll(3) === 1 ? worldOf({}, { ...choices, rulings }) : plain;
    return empty.with(CAST.map((id) => this.randomCreature(empty, id, given)));
  }

  /** A button of the creature's sheet, or one of the GM's tools. It runs the command `name` if any does. */
  button(creature: PreparedCreature, name?: string): Command {
    const all = [...offeredBy(creature), ...this.gmTools(creature)];
    const named = all.filter((one) => one.do === name);
    return this.pickEvenly(named.length ? named : all);
  }

  /** The command with what its dialog needs. `freely` changes some other fields too, which may be bad input. */
  filledIn(world: World, offered: Command, freely: boolean): Command {
    const spec = specOf(world, offered.do)!;
    const who = offered.who === undefined ? undefined : world.creature(offered.who);
    const fields = { ...spec.fields, ...(who && spec.offered?.(who, offered)) };
    const others = CAST.filter((id) => id !== offered.who);
    const command = { ...offered };
    for (const key of spec.ask(offered, who)) {
      const field = fields[key];
      const needed = !field?.optional && (field?.initial === undefined || key === "parts") && !(key in offered);
      if (field && (needed || (freely && this.roll(3) === 1)))
        command[key] = this.valueFor(field, world) ?? offered[key];
    }
    if (spec.targeted) command.to ??= freely && this.roll(4) === 1 ? others : [this.pick(others)];
    return command;
  }

  pick<T>(list: readonly T[]): T {
    return list[this.roll(list.length) - 1]!;
  }

  /** By name first, so that forty skill checks do not crowd out one spell. */
  private pickEvenly(commands: Command[]): Command {
    const name = this.pick([...new Set(commands.map((one) => one.do))]);
    return this.pick(commands.filter((one) => one.do === name));
  }

  private valueFor(field: Field, world: World): unknown {
    const { type, min = 0, max = Infinity, vocabulary, fields = {} } = field;
    const options = field.options ?? (vocabulary && world.vocabulary(vocabulary));
    if (type === "number") return Math.min(max, Math.max(min, 0) + this.roll(8) - 1);
    if (type === "boolean") return this.roll(2) === 1;
    if (type === "formula") return field.dice ? `${this.roll(4)}d6` : String(this.roll(12));
    if (type === "list") return [this.valueFor(field.item!, world)].filter((one) => one !== undefined);
    if (type === "object")
      return Object.fromEntries(Object.entries(fields).map(([key, one]) => [key, this.valueFor(one, world)]));
    return type !== "record" && options ? this.pick(options) : undefined;
  }

  private randomCreature(world: World, id: string, given: Given) {
    const { entries } = world.config;
    const items = [...Object.keys(world.game.itemTypes), "spell", "trait", "trait", "trait"]
      .flatMap((type) => this.pick(entries.filter((entry) => entry.type === type)) ?? [])
      .map(({ slug }) => ({ use: slug }))
      // An entry may need a parameter that only its giver can name.
      .filter((item) => !(attempt(() => readCreature(world, id, { items: [item] })) instanceof UserError));
    const { min, max, initial } = world.game.scores;
    const score = () => Math.min(max, Math.max(min, initial + this.roll(9) - 3));
    const typed = world.rulesets.flatMap(({ creatureFields = {} }) => Object.entries(creatureFields));
    const counters = world.rulesets.flatMap((one) => one.counters ?? []).filter((one) => !one.includes(":"));
    const more = [
      ...typed.map(([key, field]) => [
        key,
        field.type === "list" && field.item?.type === "number" ? [3, 3, 3, 3] : this.valueFor(field, world),
      ]),
      ...counters.map((key) => [key, this.roll(3) === 1 ? 0 : this.roll(key === "purse" ? 100_000 : 3)]),
    ].filter(
      ([key, value]) => !(attempt(() => readCreature(world, id, { [String(key)]: value })) instanceof UserError),
    );
    const stats = Object.fromEntries(world.stats.map((stat) => [stat, score()]));
    return readCreature(world, id, {
      ...Object.fromEntries(more),
      npc: id === "foe",
      level: this.roll(6),
      ...given,
      stats: { ...stats, ...Object(given.stats) },
      items: [...items, ...(given.items ?? [])],
    });
  }

  private gmTools({ world, id }: PreparedCreature): Command[] {
    const condition = { do: "condition", id: this.pick(world.vocabulary("condition")), active: this.roll(4) > 1 };
    return [
      ...["damage", "heal", "fall", "wait"].map((name) => ({ do: name })),
      { do: "damage", who: id, parts: [{ amount: 25 }] },
      { do: "react", who: id },
      condition,
      ...commandHooks(world, "afterCombat").flatMap((hook) => hook(world.creature(id))),
      ...sheetHooks(world, "partyActions")
        .flat()
        .map(({ command }) => ({ ...command, to: CAST })),
    ];
  }
}

function offeredBy(creature: PreparedCreature): Command[] {
  const { stats, items, panels } = inspect(creature);
  const buttons = [...stats, ...items, ...panels.flatMap(({ lines }) => lines)].flatMap(({ actions = [] }) => actions);
  return [...buttons, ...items.flatMap(({ goods }) => goods?.buy ?? [])].map(({ command }) => command);
}
