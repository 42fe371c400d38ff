import { applyChanges } from "../changes/apply";
import type { Change } from "../changes/change";
import { exemptionOf } from "../changes/exemption";
import { mitigate } from "../changes/mitigate";
import type { Command } from "../values/command";
import { attempt, UserError } from "../values/errors";
import type { PreparedCreature } from "../world/prepared-creature";
import type { World } from "../world/world";
import { actionsOf, attacksByDamage, meanDamageOf } from "./actions";
import { prospectsOf } from "./prospects";
import { HELD } from "./worth";

/** One way that an action may turn out for its target. */
export interface Estimate {
  chance: number;
  /** The health that it gains or loses. A loss from another pool counts as the same share of its health. */
  health: number;
  /** The conditions that it gains, and what they multiply its worth by. */
  gains: string[];
  factor: number;
}

const NOTHING: Estimate = { chance: 1, health: 0, gains: [], factor: 1 };

/** The share of its worth that it gains by dealing twice the damage, or loses by taking twice as much. */
const PER_DOUBLING = 0.15;

const together = (a: Estimate, b: Estimate): Estimate => ({
  chance: a.chance * b.chance,
  health: a.health + b.health,
  gains: [...a.gains, ...b.gains],
  factor: a.factor * b.factor,
});

/** Works out what actions do to creatures, with every creature as `world` has it. */
export class Estimator {
  private readonly attacks = new Map<string, Command | undefined>();
  private readonly factors = new Map<string, number>();

  /** `foeOf` names one foe of a creature, against whom the worth of a condition is measured. */
  constructor(
    private readonly world: World,
    private readonly foeOf: (creature: string) => string | undefined,
  ) {}

  /** Empty if the command cannot be run on that target. Whether it can be paid for is not asked. */
  estimate(command: Command, target: string, world: World = this.world): Estimate[] {
    const prospects = attempt(() => prospectsOf(world, { ...command, anyway: true }));
    if (prospects instanceof UserError) return [];
    return prospects.flatMap(({ result: { rows }, chance }) => {
      const changes = rows.flatMap((row) => row.changes).filter(({ to }) => to === target);
      const direct = changes
        .map((change) => this.effectOf(world.creature(target), change))
        .reduce(together, { ...NOTHING, chance });
      return rows
        .flatMap(({ offers }) => offers.filter((offer) => offer.command.do === "save" && offer.command.who === target))
        .map((offer) => this.estimate(offer.command, target, world))
        .reduce((soFar, save) => soFar.flatMap((one) => save.map((other) => together(one, other))), [direct]);
    });
  }

  /** The same, for a target that has just fallen. */
  estimateOnDying(command: Command, target: string): Estimate[] {
    const { source, world } = this.world.creature(target);
    const { health } = world.game;
    const pools = { ...source.pools, [health]: { max: source.pools[health]?.max ?? null, value: 0 } };
    return this.estimate(
      command,
      target,
      world.with([{ ...source, pools, conditions: [{ key: "dying", id: "dying" }] }]),
    );
  }

  private effectOf(target: PreparedCreature, change: Change): Estimate {
    const { health } = target.world.game;
    const asHealth = (pool: string, points: number): number =>
      (points * target.pool(health).max.total) / Math.max(1, target.pool(pool).max.total);
    if (change.kind === "damage")
      return {
        ...NOTHING,
        health: mitigate(target, change).reduce((total, { pool, amount }) => total - asHealth(pool, amount), 0),
      };
    if (change.kind === "heal")
      return {
        ...NOTHING,
        health: exemptionOf(target, change.tags, "help") ? 0 : asHealth(change.pool ?? health, change.amount),
      };
    if (change.kind === "pool") return { ...NOTHING, health: asHealth(change.pool, change.by) };
    if (change.kind !== "condition" || !change.active) return NOTHING;
    const after = applyChanges(target.world, [change], "").creature(target.id);
    const gains = [...after.conditions.keys()].filter((id) => !target.is(id));
    return gains.length ? { ...NOTHING, gains, factor: this.factorOf(target, after, gains) } : NOTHING;
  }

  /** A condition is judged by how it changes the best attack by its bearer, and the best attack on it. */
  private factorOf(before: PreparedCreature, after: PreparedCreature, gains: string[]): number {
    if (before.canAct() && !after.canAct()) return HELD;
    const [id, foe] = [before.id, this.foeOf(before.id)];
    const key = JSON.stringify([id, gains]);
    if (foe === undefined) return 1;
    const ratio = (attacker: string, target: string): number => {
      const attack = this.bestAttack(attacker);
      const [then = 0, now = 0] = attack ? [before, after].map(({ world }) => meanDamageOf(world, attack, target)) : [];
      return then ? Math.min(2, now / then) : 1;
    };
    const factor = this.factors.get(key) ?? 1 + PER_DOUBLING * (ratio(id, foe) - ratio(foe, id));
    this.factors.set(key, factor);
    return factor;
  }

  private bestAttack(id: string): Command | undefined {
    if (!this.attacks.has(id))
      this.attacks.set(id, attacksByDamage(this.world.creature(id), actionsOf(this.world.creature(id)))[0]?.command);
    return this.attacks.get(id);
  }
}
