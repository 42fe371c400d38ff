import { modifierOf, type StatReason } from "../../core/rolls/test";
import type { Subsystem } from "../../core/subsystems/define-game";
import { damageCounter, statDamage } from "../../core/subsystems/stat-damage";
import { reason } from "../../core/values/reasons";
import { text, word } from "../../core/values/text";
import { SIX_STATS, type SixStat } from "../../core/world/d20-family";
import type { PreparedCreature } from "../../core/world/prepared-creature";
import { RULINGS } from "./rulings";

export const statReason: StatReason<SixStat> = modifierOf;

/** Without attribute damage, for what is gained for good. */
export const lastingModifier = (creature: PreparedCreature, stat: SixStat): number =>
  creature.world.game.modifier(creature.score(stat).total + creature.counter(damageCounter(stat)));

export const attributes: Subsystem = statDamage(SIX_STATS);

/** Constitution damage takes from maximum HP what the lost modifier gave: that much for each Hit Die. */
export const constitutionLoss: Subsystem = {
  maxChanges(creature, pool) {
    const lost = lastingModifier(creature, "constitution") - creature.modifier("constitution");
    if (pool !== creature.world.game.health || !lost || !creature.world.ruling(RULINGS.levelHp)) return [];
    const label = text("title.damage", { types: word("constitution") });
    return [reason(label, -lost * creature.source.level, creature.world.from(RULINGS.levelHp))];
  },
};
