import type { Being } from "../being";
import { within } from "../errors";
import { evaluate, type Variables } from "../formula/evaluate";
import type { Item } from "../item";
import { reason, remark, type Provenance, type Reason } from "../reasons";
import { text, word, type Text } from "../text";
import { parameterVariables } from "./compile";
import type { Predicate, RuleKind, RuleOf } from "./kinds";

/** What a rule's predicate is tested against. */
export interface Situation {
  tags: ReadonlySet<string>;
  other?: Being;
  /** The item that an attack is made with, or null for none. The rules of other weapons keep out of it. */
  using?: string | null;
}

export const ALWAYS: Situation = { tags: new Set() };

/** A trait rule on a creature. */
export class ActiveRule<K extends RuleKind = RuleKind> {
  constructor(
    readonly rule: RuleOf<K>,
    readonly item: Item,
    readonly owner: Being,
    /** The creature that caused the condition that carries the rule. */
    private readonly cause?: string,
  ) {}

  appliesIn({ tags, other, using }: Situation): boolean {
    const wielded = this.owner.world.game.itemTypes[this.item.type]?.wielded;
    if (wielded && using !== undefined && using !== this.item.id) return false;
    const holds = (tag: string): boolean => {
      if (tag === "other:cause") return other !== undefined && other.id === this.cause;
      if (tag.startsWith("self:")) return this.owner.is(tag.slice(5));
      return tags.has(tag) || (tag.startsWith("other:") && other !== undefined && other.is(tag.slice(6)));
    };
    const { if: all, any, unless }: Predicate = this.rule;
    return all.every(holds) && (!any.length || any.some(holds)) && !unless.some(holds);
  }

  get variables(): Variables {
    return parameterVariables(this.owner.world.compiled(this.item).values, this.owner.variables);
  }

  /** The rule's own origin, or the Ruling behind a blank parameter that `formula` reads. */
  provenance(formula: string = ""): Provenance {
    const { world, id } = this.owner;
    const blank = [...world.compiled(this.item).rulings].find(([name]) => new RegExp(`@${name}\\b`).test(formula));
    const origin = this.rule.origin ?? this.item.origin;
    return { ...(blank ? world.from({ id: blank[1] }) : { origin }), item: this.item.slug, owner: id };
  }

  amount(formula: string, variables: Variables = this.owner.variables): number {
    const { values } = this.owner.world.compiled(this.item);
    return within(this.item.slug, () => evaluate(formula, parameterVariables(values, variables)));
  }

  reason(formula: string, variables?: Variables): Reason {
    return reason(this.item.name, this.amount(formula, variables), this.provenance(formula));
  }

  /** The item's name with what it did, as in "Fire Damage: Vulnerability". */
  label(effect: string): Text {
    return text("reason.effect", { source: this.item.name, effect: word(effect) });
  }

  remark(effect: string): Reason {
    return remark(this.label(effect), this.provenance());
  }
}
