import type { Being } from "../../core/being";
import { SIX_STATS, type SixStat } from "../../core/d20-family";
import { damageCounter, statDamage } from "../../core/damage/stats";
import type { Part } from "../../core/parts";
import { reason } from "../../core/reasons";
import { modifierOf, type StatReason } from "../../core/rolls/test";
import { text, word } from "../../core/text";
import { RULINGS } from "./rulings";

export const statReason: StatReason<SixStat> = modifierOf;

/** Without attribute damage, for what is gained for good. */
export const lastingModifier = (being: Being, stat: SixStat): number =>
  being.world.game.modifier(being.score(stat).total + being.counter(damageCounter(stat)));

export const attributes: Part = statDamage(SIX_STATS);

/** Constitution damage takes from maximum HP what the lost modifier gave: that much for each Hit Die. */
export const constitutionLoss: Part = {
  maxChanges(being, pool) {
    const lost = lastingModifier(being, "constitution") - being.modifier("constitution");
    if (pool !== being.world.game.health || !lost || !being.world.ruling(RULINGS.levelHp)) return [];
    const label = text("title.damage", { types: word("constitution") });
    return [reason(label, -lost * being.creature.level, being.world.from(RULINGS.levelHp))];
  },
};
