import { defineCommand } from "../rolls/command";
import { rowFor } from "../rolls/outcome";
import { COMMON_RULINGS } from "../values/common-rulings";
import { DAMAGE_TYPES } from "../values/damage-types";
import { choice, flag, initially, integer } from "../values/fields";
import { figure, highestFirst, reason, sum, type Sum } from "../values/reasons";
import { text, word } from "../values/text";
import type { PreparedCreature } from "../world/prepared-creature";
import { speedsOf } from "../world/speeds";

const MOST_DICE = 100;

const canFly = (creature: PreparedCreature): boolean =>
  creature.world.ruling(COMMON_RULINGS.flyersFall) && Boolean(speedsOf(creature).fly?.total);

/** The height that deals damage, after flight or the best `safeFall` rule. */
function effectiveHeight(faller: PreparedCreature | undefined, height: number, grounded: boolean): Sum {
  const whole = [reason(word("fall"), height, "table")];
  if (faller && !grounded && canFly(faller))
    return sum([...whole, reason(word("fly"), -height, faller.world.from(COMMON_RULINGS.flyersFall))]);
  const [best] = (faller?.rules("safeFall") ?? []).map((one) => one.reason(one.rule.height)).toSorted(highestFirst);
  return sum(best ? [...whole, { ...best, value: -Math.min(height, best.value ?? 0) }] : whole);
}

export const fall = defineCommand({
  name: "fall",
  kind: "health",
  fields: {
    height: initially(10, integer(0, 100_000)),
    type: initially("blunt", choice(DAMAGE_TYPES)),
    grounded: flag(),
  },
  ask: ["height", "type", "grounded"],
  targeted: true,
  resolve(resolver, { height, type, grounded }) {
    const { world } = resolver;
    const { fallStep, fallDie } = COMMON_RULINGS;
    const [step, sides] = [world.ruling(fallStep), world.ruling(fallDie)];
    const rows = resolver.targetsOrNone.map((faller) => {
      const feet = effectiveHeight(faller, height, grounded);
      const count = Math.min(MOST_DICE, Math.floor(feet.total / step));
      const formula = count ? `${count}d${sides}` : "0";
      const { total: amount, dice } = resolver.rollFormula(formula, faller?.id ?? "", "fall", () => undefined);
      const damage = sum([reason(text("reason.falling", { sides, step }), amount, world.from(fallStep))]);
      return rowFor(faller?.id ?? null, {
        dice,
        figures: [figure("fallen", feet, { owner: faller?.id, lead: true }), figure("damage", damage, { lead: true })],
        changes: faller && amount ? [{ kind: "damage", to: faller.id, parts: [{ amount, type }], tags: ["fall"] }] : [],
      });
    });
    return { title: word("fall"), rows };
  },
});
