import type { Being } from "../../core/being";
import { SIX_STATS, type SixStat } from "../../core/d20-family";
import type { Part } from "../../core/parts";
import { reason, type Origin, type Provenance, type Reason } from "../../core/reasons";
import { damageCounter, statDamage } from "../../core/damage/stats";
import { word } from "../../core/text";

export const statReason = (being: Being, stat: SixStat, from: Origin | Provenance = "book"): Reason => ({
  ...reason(word(stat), being.modifier(stat), from),
  owner: being.id,
});

/** Without attribute damage, for what is gained for good. */
export const lastingModifier = (being: Being, stat: SixStat): number =>
  being.world.game.modifier(being.score(stat).total + being.counter(damageCounter(stat)));

export const attributes: Part = statDamage(SIX_STATS);
