import type { Being } from "../../core/being";
import { SIX_STATS, type SixStat } from "../../core/d20-family";
import { damageCounter, statDamage } from "../../core/damage/stats";
import type { Part } from "../../core/parts";
import { modifierOf, type StatReason } from "../../core/rolls/test";

export const statReason: StatReason<SixStat> = modifierOf;

/** Without attribute damage, for what is gained for good. */
export const lastingModifier = (being: Being, stat: SixStat): number =>
  being.world.game.modifier(being.score(stat).total + being.counter(damageCounter(stat)));

export const attributes: Part = statDamage(SIX_STATS);
