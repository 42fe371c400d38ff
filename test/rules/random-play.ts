import {
  commandHooks,
  sheetHooks,
  alterationOf,
  attempt,
  UserError,
  fighterOf,
  inspect,
  isOpenRuling,
  makeMove,
  NEW_FIGHT,
  Refusal,
  sharingRolls,
  specOf,
  type PreparedCreature,
  type Choices,
  type Command,
  type Field,
  type Fight,
  type Fighter,
  suggestionsFor,
  type Move,
  type Offer,
  type World,
} from "@fourfold/rules";
import { readCreature } from "../../module/rules/scenario/creatures";
import { seeded } from "../../module/rules/core/rolls/seeded";
import { Session, type Played } from "../../module/rules/scenario/session";
import { worldOf } from "./harness";

const CAST = ["hero", "ally", "foe"];

/** A table that knows no game: it presses what sheets and cards offer, and fills dialogs from their fields. */
export class RandomPlay {
  readonly start: World;
  readonly session: Session;
  /** Every step that the session took or refused, in order. */
  readonly steps: { command: Command; played: Played; inputs: World }[] = [];
  private readonly roll: (sides: number) => number;
  private fight: Fight = NEW_FIGHT;
  /** The kinds of tracker move that were made, and not refused. */
  readonly moved = new Set<string>();
  private initiatives?: number[];

  constructor(choices: Partial<Choices>, seed: number) {
    this.roll = seeded(seed);
    const plain = worldOf({}, choices);
    const ruling = this.pick(plain.rulings.filter(isOpenRuling));
    const rulings = { [ruling.id]: this.valueFor(ruling.field, plain) };
    const empty = this.roll(3) === 1 ? worldOf({}, { ...choices, rulings }) : plain;
    this.start = empty.with(CAST.map((id) => this.randomCreature(empty, id)));
    this.session = new Session(this.start, this.roll);
  }

  act(): void {
    const { world } = this.session;
    const creature = world.creature(this.pick(CAST));
    const offers = this.offers();
    if (offers.length && this.roll(3) > 1) this.press(this.pick(offers).command);
    else if (this.roll(4) === 1) this.useTracker();
    else this.press(this.pickEvenly([...offeredBy(creature), ...this.gmTools(creature)]));
  }

  /** The buttons of the latest card, Luck's among them. */
  private offers(): Offer[] {
    const { command, played, inputs } = this.steps.at(-1) ?? {};
    const outcome = played && "outcome" in played ? played.outcome : undefined;
    if (!outcome) return [];
    const own = outcome.rows.flatMap(({ offers }) => offers);
    if (!command!.who || "step" in command! || this.roll(4) > 1) return own;
    const suggested = suggestionsFor(this.session.world.creature(command!.who), inputs!, command!, outcome);
    return [...own, ...suggested.flatMap(({ dice }) => dice.flatMap(({ up, down }) => up ?? down ?? []))];
  }

  private pick<T>(list: readonly T[]): T {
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

  private randomCreature(world: World, id: string) {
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
      stats,
      items,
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

  private press(offered: Command): void {
    const { world } = this.session;
    const spec = specOf(world, offered.do);
    if (!spec && alterationOf(world, offered.do)) {
      this.play({ ...offered, step: this.steps.length - 1 });
      return;
    }
    const who = offered.who === undefined ? undefined : world.creature(offered.who);
    const fields = { ...spec!.fields, ...(who && spec!.offered?.(who, offered)) };
    const others = CAST.filter((id) => id !== offered.who);
    const filledIn = (freely: boolean): Command => {
      const command = { ...offered };
      for (const key of spec!.ask(offered, who)) {
        const field = fields[key];
        const needed = !field?.optional && (field?.initial === undefined || key === "parts") && !(key in offered);
        if (field && (needed || (freely && this.roll(3) === 1)))
          command[key] = this.valueFor(field, world) ?? offered[key];
      }
      if (spec!.targeted) command.to ??= freely && this.roll(4) === 1 ? others : [this.pick(others)];
      return command;
    };
    // Free choices may be bad input, such as two opponents. The dialog as it opens must not be.
    if (attempt(() => this.play(filledIn(true))) instanceof UserError) this.play(filledIn(false));
  }

  private play(command: Command): Played {
    const inputs = this.session.world;
    const played = this.session.play(command);
    this.steps.push({ command, played, inputs });
    return played;
  }

  /** What the tracker offers in this order, as the fight stands. */
  private moves({ config: { order } }: World): Move[] {
    const { step, slots, swaps } = this.fight;
    const [id, ticks] = [this.pick(CAST), this.roll(8)];
    if (!step) return [{ do: "next", ambush: order.surprise ? this.pick([undefined, "party", "enemies"]) : undefined }];
    const [asked] = swaps;
    return [
      { do: "next" },
      { do: "next", only: [id] },
      { do: "back" },
      { do: "handle", id: slots.find((slot) => slot.id === this.fight.current)?.members[0] },
      { do: "event", name: "Bell", ticks },
      ...slots.filter(({ kind }) => kind !== "turn").map((slot) => ({ do: "remove", id: slot.id })),
      ...(order.movement ? [{ do: "movement" }] : []),
      order.swaps
        ? { do: "swap", id: asked?.to ?? "hero", other: asked?.from ?? "ally" }
        : { do: "wait", ticks: order.rounds ? undefined : ticks },
      ...(asked ? [{ do: "unswap", id: asked.from }] : []),
    ] as Move[];
  }

  /** A few moves at once, since most are cheap and some need another before them. */
  private useTracker(): void {
    for (let left = this.roll(6); left; left--) this.move();
  }

  private move(): void {
    this.initiatives ??= CAST.map((who) => {
      const played = this.play({ do: "initiative", who });
      return "outcome" in played ? Number(played.outcome?.result.total) : 0;
    });
    const { world } = this.session;
    const fighters = CAST.map((id, index): Fighter => ({
      ...fighterOf(world.creature(id)),
      id,
      side: id === "foe" ? "enemies" : "party",
      initiative: this.initiatives![index]!,
    }));
    if (fighters.every(({ out }) => out)) return;
    const move = this.pick(this.moves(world));
    const made = attempt(() => makeMove(this.fight, sharingRolls(fighters, world), move, world));
    if (made instanceof Refusal) return;
    if (made instanceof UserError) throw made;
    const { fight, events } = made;
    this.moved.add(move.do);
    this.fight = fight;
    for (const event of events)
      this.play(
        "seconds" in event
          ? { do: "wait", hours: event.seconds / 3600 }
          : { do: `${event.moment}Turn`, who: event.fighter },
      );
  }
}

function offeredBy(creature: PreparedCreature): Command[] {
  const { stats, items, panels } = inspect(creature);
  const buttons = [...stats, ...items, ...panels.flatMap(({ lines }) => lines)].flatMap(({ actions = [] }) => actions);
  return [...buttons, ...items.flatMap(({ goods }) => goods?.buy ?? [])].map(({ command }) => command);
}
