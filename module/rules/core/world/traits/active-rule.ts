import type { PreparedCreature } from "../prepared-creature";
import { attempt, UserError, pathTo, within } from "../../values/errors";
import { evaluate, type Variables } from "../../values/formula/evaluate";
import type { Item } from "../item";
import { reason, remark, type Provenance, type Reason } from "../../values/reasons";
import { text, word, type Text } from "../../values/text";
import { fieldsOfRule, parameterVariables } from "./compile";
import type { Predicate, RuleKind, RuleOf } from "./kinds";

/** What a rule's `if`, `any` and `unless` are tested against. */
export interface Situation {
  tags: ReadonlySet<string>;
  other?: PreparedCreature;
  /** The id of the item that an attack is made with, or null for none. The rules of other weapons then do not apply. */
  using?: string | null;
}

/** The empty situation, for finding the rules that apply outside any roll. */
export const ALWAYS: Situation = { tags: new Set() };

/**
 * Tags such as `other:cause`, with which a condition's rule tests how the other creature relates to whoever caused it.
 */
const RELATIONS: Record<string, (causes: string[], other: PreparedCreature, owner: PreparedCreature) => boolean> = {
  cause: (causes, { id }) => causes.includes(id),
  "not-cause": (causes, { id }) => causes.length > 0 && !causes.includes(id),
  // With no known cause, everyone counts. A cause that is not in this World is assumed to be the affected creature's
  // enemy.
  "ally-of-cause": (causes, { source }, owner) =>
    !causes.length || causes.some((id) => (owner.world.creatures.get(id)?.npc ?? !owner.source.npc) === source.npc),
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
    // A rule that changes a score reads base scores. Otherwise two such rules could depend on each other in a loop.
    const own = this.rule.kind === "stat" ? owner.baseVariables : owner.variables;
    return parameterVariables(owner.world.compiled(this.item).values, own);
  }

  /** Why a valid formula fails for this creature, as when it divides by a modifier of 0. */
  get problem(): Text | undefined {
    // A shortcut for speed: most rules read no variable, and this runs each time a rule is used.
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

  /** The rule's origin. If `formula` reads a blank parameter, the origin is the Ruling that filled it in. */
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
