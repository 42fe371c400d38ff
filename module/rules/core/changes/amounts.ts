import { adjust, figure, half, reason, sum, totalOf, type Reason } from "../values/reasons";
import { tagSet } from "../values/tags";
import { text, word } from "../values/text";
import type { Damage, Healing } from "./change";
import { endConditions } from "./conditions";
import type { Draft } from "./draft";
import { exemptionOf } from "./exemption";
import { changeHooks } from "./hooks";
import { mitigate } from "./mitigate";

function withOverride(steps: Reason[], override: Damage["override"], first: boolean): Reason[] {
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

function reportFigure(draft: Draft, id: "lost" | "regained", to: string, pool: string, steps: Reason[]): void {
  const label = text(`figure.${id}`, { pool: word(pool) });
  draft.report.figures.push(figure(id, sum(steps), { label, owner: to, lead: true }));
}

/** Heals a pool by the total of `steps`. Returns the steps, adjusted to the amount really regained. */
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
  reportFigure(
    draft,
    "regained",
    to,
    pool,
    regain(draft, to, pool, withOverride(steps, healing.override, true), healing.revives),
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
    draft.steps = withOverride(
      own.flatMap((part) => part.steps),
      override,
      index === 0,
    );
    // Healing from absorption offsets only the damage that gets past the wards.
    const absorbed = override ? 0 : own.reduce((total, { amount }) => total - Math.min(0, amount), 0);
    let remaining = totalOf(draft.steps) + absorbed;
    const runHooks = (layer: "blockDamage" | "absorbDamage"): void => {
      if (remaining > 0 && pool === game.health)
        for (const hook of changeHooks(draft.world, layer)) remaining = hook(draft, before, remaining, damage);
    };
    runHooks("blockDamage");
    warded &&= remaining <= 0;
    reached[pool] = Math.max(0, remaining - absorbed);
    runHooks("absorbDamage");
    const net = remaining - absorbed;
    if (net < 0) {
      const gains = draft.steps.map((step) => (step.value === undefined ? step : { ...step, value: 0 - step.value }));
      reportFigure(draft, "regained", to, pool, regain(draft, to, pool, gains));
      continue;
    }
    const lost = 0 - draft.movePool(to, pool, -net);
    reportFigure(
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
