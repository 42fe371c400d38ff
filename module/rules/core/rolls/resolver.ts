import { loses, type Change, type Override } from "../changes/change";
import { conditionsEnding } from "../changes/conditions";
import type { Command } from "../values/command";
import { BadInput, Refusal, within } from "../values/errors";
import type { Fields, Values } from "../values/fields";
import { evaluate, type Variables } from "../values/formula/evaluate";
import { notOneOf, pickFields } from "../values/read";
import { remark, type Reason } from "../values/reasons";
import { named, text, word, type Text } from "../values/text";
import { slugOf, type Item } from "../world/item";
import { FIRST_USE, usesCounter, type PreparedCreature } from "../world/prepared-creature";
import { ALWAYS, type Situation } from "../world/traits/active-rule";
import type { World } from "../world/world";
import { COMMAND_FIELDS } from "./command";
import { isDamageRole } from "./least-damage";
import type { Offer, ShownDie } from "./outcome";
import type { Plan } from "./plan";
import { rerollOffers } from "./reroll";
import type { DiceTray } from "./tray";

/** What a command works with while it is resolved: its creatures, its dice and the GM's overrides. */
export class Resolver {
  readonly remarks: Reason[] = [];
  /** Removals of the conditions that ended because a creature acted or rolled, by creature and condition id. */
  readonly ended = new Map<string, Change>();
  readonly overrides: Record<string, Override>;
  /** Offers to change a die, by the die's index. */
  readonly dieOffers = new Map<number, Offer[]>();
  readonly situations: { roller: PreparedCreature; situation: Situation }[] = [];
  private readonly common: Values<typeof COMMAND_FIELDS>;

  constructor(
    readonly world: World,
    command: Command,
    readonly tray: DiceTray,
  ) {
    this.common = pickFields(COMMAND_FIELDS, command);
    this.overrides = this.common.overrides;
  }

  get who(): PreparedCreature {
    if (this.common.who === undefined) throw new BadInput("who", text("error.missing"));
    return this.world.creature(this.common.who, "who");
  }

  get whoIfAny(): PreparedCreature | undefined {
    return this.common.who === undefined ? undefined : this.who;
  }

  get targets(): PreparedCreature[] {
    const { to } = this.common;
    return [...new Set(to)].map((id) => this.world.creature(id, `to.${to.indexOf(id)}`));
  }

  /** The target of a roll that can be about only one creature. */
  get target(): PreparedCreature | undefined {
    const { targets } = this;
    if (targets.length > 1) throw new Refusal(text("refusal.oneTarget", { count: targets.length }));
    return targets[0];
  }

  /** The targets. With none, a single undefined, which makes a row that the GM can give a target later. */
  get targetsOrNone(): (PreparedCreature | undefined)[] {
    return this.common.to.length ? this.targets : [undefined];
  }

  get anyway(): boolean {
    return this.common.anyway;
  }

  /** Stops the command, unless the GM said to do it anyway. */
  refuse(why: Text): void {
    if (!this.common.anyway) throw new Refusal(why, true);
    this.remarks.push(remark(text("reason.anyway", { why }), { origin: "gm", owner: this.common.who }));
  }

  /**
   * Declares that the creature acts. Refuses if a rule prevents the action, and ends the conditions that acting ends.
   */
  act(creature: PreparedCreature, situation: Situation = ALWAYS): void {
    const [prevention] = creature.rules("prevent", { ...situation, tags: new Set([...situation.tags, "action"]) });
    if (prevention) this.refuse(text("refusal.prevented", { who: named(creature.id), cause: prevention.item.name }));
    this.end(creature, "action", situation);
  }

  /** Use instead of `act` for something that takes no action, so that only death prevents it. */
  requireAlive(creature: PreparedCreature): void {
    if (creature.is("dead")) this.refuse(text("refusal.dead", { who: named(creature.id) }));
  }

  private end(creature: PreparedCreature, on: "action" | "roll", situation: Situation): void {
    for (const id of conditionsEnding(creature, on, situation))
      this.ended.set(`${creature.id}/${id}`, loses(creature, id));
  }

  /** Finds one of the creature's items by id, slug or name. Throws if there is none. */
  item(creature: PreparedCreature, id: string, path: string = "with"): Item {
    const { items } = creature.source;
    const item =
      creature.item(id) ??
      items.find((one) => one.slug === id) ??
      items.find(({ name }) => typeof name === "string" && slugOf(name) === id);
    if (!item)
      throw notOneOf(
        path,
        id,
        items.map((one) => one.id),
      );
    return item;
  }

  requireEquipped(item: Item): void {
    if (!item.equipped) this.refuse(text("refusal.unequipped", { item: item.name }));
  }

  fieldsOf<F extends Fields>(item: Item, fields: F): Values<F> {
    return pickFields(fields, item.fields, item.slug);
  }

  /** The changes that spend one use of an item with limited uses. */
  spendUse(creature: PreparedCreature, item: Item): Change[] {
    const uses = creature.uses(item);
    if (!uses) return [];
    if (!uses.left) this.refuse(text("refusal.noUses", { item: item.name }));
    const [to, counter] = [creature.id, usesCounter(item)];
    const spent: Change = { kind: "counter", to, counter, by: 1, label: text("reason.use", { item: item.name }) };
    if (item.refresh !== "daily" || (uses.left < uses.max && FIRST_USE.of(creature.source, item.id))) return [spent];
    return [
      { kind: "counter", to, counter, by: -creature.counter(counter), label: "" },
      FIRST_USE.set(creature, { at: this.world.now }, { id: item.id }),
      spent,
    ];
  }

  spendPool(creature: PreparedCreature, pool: string, cost: number): Change[] {
    const left = creature.pool(pool).value;
    if (cost > 0 && left < cost)
      this.refuse(text("refusal.cost", { who: named(creature.id), pool: word(pool), cost, left }));
    return cost ? [{ kind: "pool", to: creature.id, pool, by: -cost }] : [];
  }

  /** The success or failure that the GM has forced on a row, if any. */
  forced(rowKey: string): boolean | undefined {
    return this.overrides[rowKey]?.success;
  }

  /** Records a roll's situation, even if it needs no dice, so that the dialog can offer the relevant tags. */
  consider(roller: PreparedCreature, situation: Situation): void {
    this.situations.push({ roller, situation });
  }

  roll<R>(plan: Plan<R>, situation: Situation): { result: R; dice: ShownDie[] } {
    const { result, dice } = this.tray.rollPlan(plan);
    const shown = dice.map(({ die, ...judged }) => ({ ...judged, index: this.tray.indexOf(die) }));
    // The GM's own dice have no owner.
    if (!plan.owner) return { result, dice: shown };
    const roller = this.world.creature(plan.owner);
    this.consider(roller, situation);
    this.end(roller, "roll", situation);
    for (const { die, kept } of dice.filter((one) => one.die.owner === roller.id)) {
      const index = this.tray.indexOf(die);
      this.dieOffers.set(index, [
        ...(this.dieOffers.get(index) ?? []),
        ...rerollOffers(roller, situation, die, this.tray.used, kept, plan.under),
      ]);
    }
    return { result, dice: shown };
  }

  rollFormula(formula: string, owner: string, role: string, variables: Variables): { total: number; dice: ShownDie[] } {
    const [least] =
      isDamageRole(role) && this.world.creatures.has(owner) ? this.world.creature(owner).rules("leastDamage") : [];
    if (least && !this.remarks.some(({ item }) => item === least.item.slug))
      this.remarks.push(least.remark("least-damage"));
    if (least) return { total: within(role, () => evaluate(formula, variables, (count) => count)), dice: [] };
    const { total, dice } = within(role, () => this.tray.rollFormula(formula, variables, role, owner));
    return { total, dice: dice.map((die) => ({ index: this.tray.indexOf(die), total: die.face, kept: true })) };
  }
}
