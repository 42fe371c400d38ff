import { modifierOf, type StatReason } from "../../core/rolls/test";
import type { Subsystem } from "../../core/subsystems/define-game";
import { damageCounter, statDamage } from "../../core/subsystems/stat-damage";
import { reason } from "../../core/values/reasons";
import { text, word } from "../../core/values/text";
import { SIX_STATS, type SixStat } from "../../core/world/d20-family";
import type { PreparedCreature } from "../../core/world/prepared-creature";
import { RULINGS } from "./rulings";

export const statReason: StatReason<SixStat> = modifierOf;

/** The modifier ignoring attribute damage, for permanent gains such as HP and skill points. */
export const lastingModifier = (creature: PreparedCreature, stat: SixStat): number =>
  creature.world.game.modifier(creature.score(stat).total + creature.counter(damageCounter(stat)));

export const attributes: Subsystem = statDamage(SIX_STATS);

/** Constitution damage lowers maximum HP by the lost modifier for each Hit Die. */
export const constitutionLoss: Subsystem = {
  maxChanges(creature, pool) {
    const lost = lastingModifier(creature, "constitution") - creature.modifier("constitution");
    if (pool !== creature.world.game.health || !lost || !creature.world.ruling(RULINGS.levelHp)) return [];
    const label = text("title.damage", { types: word("constitution") });
    return [reason(label, -lost * creature.source.level, creature.world.from(RULINGS.levelHp))];
  },
};
