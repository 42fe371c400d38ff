import { adjust, figure, half, reason, sum, totalOf, type Reason } from "../values/reasons";
import { tagSet } from "../values/tags";
import { text, word } from "../values/text";
import type { Damage, Healing } from "./change";
import { endConditions } from "./conditions";
import type { Draft } from "./draft";
import { exemptionOf } from "./exemption";
import { changeHooks } from "./hooks";
import { mitigate } from "./mitigate";

function overridden(steps: Reason[], override: Damage["override"], first: boolean): Reason[] {
  const { amount, scale } = override ?? {};
  if (amount !== undefined) return adjust(steps, () => (first ? amount : 0), text("reason.amount", { amount }), "gm");
  if (!scale) return steps;
  return adjust(
    steps,
    (total) => (scale === "half" ? Math.sign(total) * half(Math.abs(total)) : total * 2),
    text(`reason.${scale}`),
    "gm",
  );
}

function record(draft: Draft, id: "lost" | "regained", to: string, pool: string, steps: Reason[]): void {
  const label = text(`figure.${id}`, { pool: word(pool) });
  draft.report.figures.push(figure(id, sum(steps), { label, owner: to, lead: true }));
}

/** Gives what was really regained, with the steps from `steps` to that. */
function regain(draft: Draft, to: string, pool: string, steps: Reason[], revives: boolean = false): Reason[] {
  const target = draft.creature(to);
  if (target.is("dead") && !revives) return adjust(steps, () => 0, text("reason.dead"), "ruling");
  const healed = draft.movePool(to, pool, totalOf(steps));
  if (healed && pool === draft.world.game.health) {
    if (draft.creature(to).health > 0) {
      draft.removeConditions(to, ({ id }) => id === "dying" || id === "stable");
    }
    for (const hook of changeHooks(draft.world, "afterHealing")) hook(draft, target, healed);
  }
  return adjust(steps, () => healed, text("reason.maximum"), "ruling");
}

export function applyHealing(draft: Draft, healing: Healing): void {
  const { to, pool = draft.world.game.health } = healing;
  const target = draft.creature(to);
  let steps = healing.reasons ?? [reason(word("healing"), healing.amount, "table")];
  const exemption = exemptionOf(target, tagSet(healing.tags), "help");
  if (exemption) steps = adjust(steps, () => 0, exemption.label, exemption);
  record(
    draft,
    "regained",
    to,
    pool,
    regain(draft, to, pool, overridden(steps, healing.override, true), healing.revives),
  );
}

export function applyDamage(draft: Draft, damage: Damage): void {
  const { to, override } = damage;
  const { game } = draft.world;
  const before = draft.creature(to);
  const parts = mitigate(before, damage);
  const reached: Record<string, number> = {};
  let warded = true;

  for (const [index, pool] of [...new Set(parts.map((part) => part.pool))].entries()) {
    const own = parts.filter((part) => part.pool === pool);
    draft.steps = overridden(
      own.flatMap((part) => part.steps),
      override,
      index === 0,
    );
    // Absorbed healing is netted only against what gets past the wards.
    const absorbed = override ? 0 : own.reduce((total, { amount }) => total - Math.min(0, amount), 0);
    let harm = totalOf(draft.steps) + absorbed;
    const meet = (layer: "blockDamage" | "absorbDamage"): void => {
      if (harm > 0 && pool === game.health)
        for (const hook of changeHooks(draft.world, layer)) harm = hook(draft, before, harm, damage);
    };
    meet("blockDamage");
    warded &&= harm <= 0;
    reached[pool] = Math.max(0, harm - absorbed);
    meet("absorbDamage");
    const net = harm - absorbed;
    if (net < 0) {
      const gains = draft.steps.map((step) => (step.value === undefined ? step : { ...step, value: 0 - step.value }));
      record(draft, "regained", to, pool, regain(draft, to, pool, gains));
      continue;
    }
    const lost = 0 - draft.movePool(to, pool, -net);
    record(
      draft,
      "lost",
      to,
      pool,
      adjust(draft.steps, () => lost, text("reason.minimum"), "ruling"),
    );
  }

  if (Object.values(reached).some(Boolean)) endConditions(draft, to, "damage");
  const types = parts.flatMap(({ type, amount }) => (type && amount > 0 && !warded ? [type] : []));
  for (const hook of changeHooks(draft.world, "afterDamage"))
    hook(draft, before, { pools: reached, types, tags: damage.tags });
}
