import { describeCondition } from "../../../core/changes/conditions";
import { oddsOfAttack, rollAttack, type D20Attack } from "../../../core/rolls/attack/d20";
import { isImmuneToHit } from "../../../core/rolls/attack/strike";
import type { WeaponDamage } from "../../../core/rolls/attack/weapon-damage";
import { inheritedTags } from "../../../core/rolls/inflict";
import { advantageRemarks } from "../../../core/rolls/modifiers";
import { rowFor, verdictOf, type Offer, type Row } from "../../../core/rolls/outcome";
import type { Resolver } from "../../../core/rolls/resolver";
import { oddsOf, rollTest, type Test, type TestResult } from "../../../core/rolls/test";
import type { SharedCommand } from "../../../core/values/command";
import { BadInput, Refusal } from "../../../core/values/errors";
import { notOneOf } from "../../../core/values/read";
import { figure, remark, sum } from "../../../core/values/reasons";
import { text, word, type Json, type Text } from "../../../core/values/text";
import type { Situation } from "../../../core/world/traits/active-rule";
import { shotTest, type Shot } from "./check";
import { afflict, type Effect, type Hit } from "./effect";
import { EFFECTS, nameOf } from "./effects";
import { SHOT_RULINGS } from "./rulings";

const KEY = "calledShot";

/** A called shot during one attack or spell. `onHit` rolls its check, and `rows` builds its part of the card. */
export class CalledShot {
  private readonly test: Test;
  private readonly effect?: Effect;
  private readonly options: [string, Text][];
  private readonly hit: Hit;
  private tested?: TestResult;

  /** Undefined if no shot was called. */
  static declared(resolver: Resolver, shot: Shot, situation: Situation): CalledShot | undefined {
    const stat = shot.stat ?? EFFECTS[shot.effect ?? ""]?.stat;
    if (stat) return new CalledShot(resolver, { ...shot, stat }, situation);
    if (Object.keys(shot).length) throw new BadInput("", text("shot.noStat"));
    return undefined;
  }

  private constructor(
    private readonly resolver: Resolver,
    private readonly shot: Shot & { stat: string },
    private readonly situation: Situation,
  ) {
    const { stat, effect, option } = shot;
    if (resolver.targets.length > 1) throw new Refusal(text("shot.oneTarget"));
    if (effect && !this.effects.includes(effect)) throw notOneOf("calledShot.effect", effect, this.effects);
    this.test = shotTest(resolver.who, stat, shot, situation.other);
    this.effect = EFFECTS[effect ?? ""];
    this.options = this.effect?.options?.(situation.other) ?? [];
    const ids = this.options.map(([id]) => id);
    if (option && !ids.includes(option)) throw notOneOf("calledShot.option", option, ids);
    this.hit = { resolver, situation, option: option ?? ids[0] };
  }

  get success(): boolean {
    return Boolean(this.tested && (this.resolver.forced(KEY) ?? this.tested.success));
  }

  onHit(damage: WeaponDamage): WeaponDamage {
    this.tested = rollTest(this.resolver, this.test);
    return (this.success && this.effect?.boost?.(damage, this.hit)) || damage;
  }

  /** Rolls the check, and returns the spell's formula with any extra dice from the shot. */
  onSpell(damage: WeaponDamage): string {
    const { dice, more = [] } = this.onHit(damage);
    return [dice, ...more.map(({ value, sides }) => `${value}d${sides}`)].join("+");
  }

  /** The attack's row, with the shot's effect added so that both are applied together, followed by the check's row. */
  rows(attackRow: Row, odds: number, guarded: boolean): Row[] {
    const { resolver, test, tested, success, shot } = this;
    const { who } = resolver;
    const [mark, chance] = [test.target ?? sum([]), oddsOf(test)];
    const summary = text("shot.odds", { mark: mark.total, chance: Math.round(chance * 100) });
    const check = rowFor(attackRow.subject, {
      key: KEY,
      label: text("shot.title", { stat: word(shot.stat) }),
      roller: who.id,
      opponent: guarded ? this.situation.other?.id : undefined,
      verdict: tested ? verdictOf(success, "success", "failure") : { label: text("shot.unrolled"), success: null },
      total: tested?.row.total,
      dice: tested?.row.dice ?? [],
      figures: tested?.row.figures ?? [figure("target", mark, { owner: who.id, label: test.targetLabel })],
      remarks: [
        remark(summary, { origin: "book", owner: who.id }),
        ...(tested?.row.remarks ?? advantageRemarks(who, test.modifiers)),
      ],
      odds: odds * chance,
      offers: success ? this.choices() : [],
    });
    return success && shot.effect ? this.withEffect(attackRow, check, nameOf(shot.effect)) : [attackRow, check];
  }

  private get effects(): string[] {
    const means = this.situation.tags.has("spell") ? "spell" : "weapon";
    return Object.entries(EFFECTS).flatMap(([id, { stat = this.shot.stat, only = means }]) =>
      stat === this.shot.stat && only === means ? [id] : [],
    );
  }

  private withEffect(attackRow: Row, check: Row, name: Text): Row[] {
    const { resolver, situation, hit } = this;
    const { world } = resolver;
    const target = situation.other;
    const unharmed = isImmuneToHit(attackRow, resolver.who, situation);
    if (unharmed) resolver.remarks.push(remark(text("reason.shruggedOff"), { origin: "book", owner: target?.id }));
    const {
      conditions = [],
      changes = [],
      offers = [],
      note,
    } = (target && !unharmed ? this.effect?.after?.(target, hit) : undefined) ?? {};
    const afflictions = target
      ? conditions.map((one) =>
          afflict(resolver, target, { ...one, tags: [...(one.tags ?? []), ...inheritedTags(situation)] }),
        )
      : [];
    const { shotPenalty } = SHOT_RULINGS;
    for (const { change } of afflictions) {
      const from = this.effect?.penalizes ? world.from(shotPenalty) : "book";
      resolver.remarks.push(remark(describeCondition(world, change), from));
      const item = target?.item(change.item ?? "");
      const owner = item?.type === "trait" ? change.to : undefined;
      if (item) resolver.remarks.push(remark(text("shot.outOfUse", { item: item.name }), { origin: "book", owner }));
    }
    if (note) resolver.remarks.push(remark(note, "book"));
    return [
      {
        ...attackRow,
        changes: [...attackRow.changes, ...changes, ...afflictions.map(({ change }) => change)],
        offers: [...attackRow.offers, ...offers],
      },
      {
        ...check,
        label: name,
        dice: [...check.dice, ...afflictions.flatMap(({ dice }) => dice)],
      },
    ];
  }

  /**
   * Offers after a successful check: the attacker picks an effect, the effect's `chooser` may pick another option, and
   * the GM can reset the choice.
   */
  private choices(): Offer[] {
    const { effect, option, ...declared } = this.shot;
    const offer = (label: Text, picked: Shot, by: Effect["chooser"] = "gm"): Offer => ({
      label,
      command: {
        do: "attack",
        who: (by === "target" ? this.situation.other : undefined)?.id ?? this.resolver.who.id,
      } satisfies SharedCommand,
      amends: { calledShot: { ...declared, ...picked } },
      gmOnly: by === "gm",
    });
    if (!effect)
      return this.effects.map((id) =>
        offer(
          text("shot.offer", { name: nameOf(id), gist: text(`shot.gist.${id}`) }),
          { effect: id },
          EFFECTS[id]?.stat ? "attacker" : "gm",
        ),
      );
    const others = option ? [] : this.options.slice(1);
    return [
      ...others.map(([id, optionLabel]) =>
        offer(text("shot.instead", { way: optionLabel }), { effect, option: id }, this.effect?.chooser),
      ),
      offer(text("shot.again"), {}),
    ];
  }
}

/** Rolls an attack, with its called shot if one was declared. */
export function rollWithCalledShot(
  resolver: Resolver,
  called: Shot,
  attack: D20Attack,
): { rows: Row[]; result: Record<string, Json> } {
  const shot = CalledShot.declared(resolver, called, attack.situation);
  const onHit = (damage: WeaponDamage): WeaponDamage => {
    const boosted = shot?.onHit(damage) ?? damage;
    return attack.onHit?.(boosted) ?? boosted;
  };
  const { row, result } = rollAttack(resolver, { ...attack, onHit });
  if (!shot) return { rows: [row], result };
  return {
    rows: shot.rows(row, oddsOfAttack(attack), attack.guarded),
    result: { ...result, calledShot: shot.success },
  };
}
