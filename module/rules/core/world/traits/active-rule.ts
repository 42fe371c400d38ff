import type { PreparedCreature } from "../prepared-creature";
import { attempt, UserError, pathTo, within } from "../../values/errors";
import { evaluate, type Variables } from "../../values/formula/evaluate";
import type { Item } from "../item";
import { reason, remark, type Provenance, type Reason } from "../../values/reasons";
import { text, word, type Text } from "../../values/text";
import { fieldsOfRule, parameterVariables } from "./compile";
import type { Predicate, RuleKind, RuleOf } from "./kinds";

/** What a rule's predicate is tested against. */
export interface Situation {
  tags: ReadonlySet<string>;
  other?: PreparedCreature;
  /** The item that an attack is made with, or null for none. The rules of other weapons keep out of it. */
  using?: string | null;
}

export const ALWAYS: Situation = { tags: new Set() };

/** By `other:cause` and the like, a condition asks how the other creature stands to those who caused the condition. */
const RELATIONS: Record<string, (causes: string[], other: PreparedCreature, bearer: PreparedCreature) => boolean> = {
  cause: (causes, { id }) => causes.includes(id),
  "not-cause": (causes, { id }) => causes.length > 0 && !causes.includes(id),
  // With no known cause anybody counts. A cause that is not at hand is taken for a foe of the bearer.
  "ally-of-cause": (causes, { source }, bearer) =>
    !causes.length || causes.some((id) => (bearer.world.creatures.get(id)?.npc ?? !bearer.source.npc) === source.npc),
};

/** A trait rule on a creature. */
export class ActiveRule<K extends RuleKind = RuleKind> {
  constructor(
    readonly rule: RuleOf<K>,
    readonly item: Item,
    readonly owner: PreparedCreature,
  ) {}

  appliesIn({ tags, other, using }: Situation): boolean {
    const wielded = this.owner.world.game.itemTypes[this.item.type]?.wielded;
    if (wielded && using !== undefined && using !== this.item.id) return false;
    const holds = (tag: string): boolean => {
      if (tags.has(tag)) return true;
      if (tag.startsWith("self:")) return this.owner.is(tag.slice("self:".length));
      if (!other || !tag.startsWith("other:")) return false;
      const what = tag.slice("other:".length);
      const relation = Object.hasOwn(RELATIONS, what) ? RELATIONS[what] : undefined;
      return relation ? relation(this.owner.causesOf(this.item.slug), other, this.owner) : other.is(what);
    };
    const { if: all, any, unless }: Predicate = this.rule;
    return all.every(holds) && (!any.length || any.some(holds)) && !unless.some(holds);
  }

  get variables(): Variables {
    const { owner } = this;
    // A rule that changes a score reads base scores, or two such rules could wait on each other for ever.
    const own = this.rule.kind === "stat" ? owner.baseVariables : owner.variables;
    return parameterVariables(owner.world.compiled(this.item).values, own);
  }

  /** Why a sound formula fails on this creature, as when it divides by a modifier of 0. */
  get problem(): Text | undefined {
    // Most rules read no variable, and this is asked each time that one is used.
    if (!Object.values(this.rule).some((value) => typeof value === "string" && value.includes("@"))) return undefined;
    const values: Record<string, unknown> = { ...this.rule };
    const failure = attempt(() => {
      for (const [key, { type }] of Object.entries(fieldsOfRule(this.rule.kind, this.owner.world))) {
        const formula = values[key];
        if (type !== "formula" || typeof formula !== "string" || !formula.includes("@")) continue;
        const path = pathTo(this.owner.world.compiled(this.item).paths.get(this.rule) ?? "", key);
        within(path, () => evaluate(formula, this.variables, (count) => count));
      }
    });
    return failure instanceof UserError ? failure.text : undefined;
  }

  /** The rule's own origin, or the Ruling behind a blank parameter that `formula` reads. */
  provenance(formula: string = ""): Provenance {
    const { world, id } = this.owner;
    const blank = [...world.compiled(this.item).rulings].find(([name]) => new RegExp(`@${name}\\b`).test(formula));
    const origin = this.rule.origin ?? this.item.origin;
    return { ...(blank ? world.from({ id: blank[1] }) : { origin }), item: this.item.slug, owner: id };
  }

  amount(formula: string): number {
    return within(this.item.slug, () => evaluate(formula, this.variables));
  }

  reason(formula: string): Reason {
    return reason(this.item.name, this.amount(formula), this.provenance(formula));
  }

  /** The item's name with what it did, as in "Fire Damage: Vulnerability". */
  label(effect: string): Text {
    return text("reason.effect", { source: this.item.name, effect: word(effect) });
  }

  remark(effect: string): Reason {
    return remark(this.label(effect), this.provenance());
  }
}
