import { ATTACK_DIE } from "../../core/rolls/attack/training";
import { fixedRuling, flagRuling, formulaRuling, numberRuling } from "../../core/values/rulings";

export const RULINGS = {
  attributeModifier: fixedRuling("attributeModifier"),
  baseAc: numberRuling("baseAc", 10, 0, 100),
  skillCheck: fixedRuling("skillCheck"),
  skillPoints: fixedRuling("skillPoints"),
  skillsKnown: formulaRuling("skillsKnown", "max(1, 6 + @modifier)", ["modifier"]),
  grantedRanks: numberRuling("grantedRanks", 2, 0, 100),
  newScores: fixedRuling("newScores"),
  levelHp: flagRuling("levelHp", true),
  attackDie: ATTACK_DIE,
  maneuvers: fixedRuling("maneuvers"),
};
