import { factorRuling, fixedRuling, flagRuling, formulaRuling, numberRuling } from "../../../core/values/rulings";

export const ATTACK_RULINGS = {
  attackOrder: fixedRuling("attackOrder"),
  categoryEnds: fixedRuling("categoryEnds"),
  weaponRanges: fixedRuling("weaponRanges"),
  gloomConceals: flagRuling("gloomConceals", true),
  holdToReach: flagRuling("holdToReach", true),
  naturalReach: formulaRuling("naturalReach", "5 + 5 * @larger", ["larger"]),
  unarmedDie: numberRuling("unarmedDie", 3, 2, 100),
  naturalDie: numberRuling("naturalDie", 4, 2, 100),
  secondaryAttack: numberRuling("secondaryAttack", 0, -20, 0),
  secondaryStrength: factorRuling("secondaryStrength", 1, 0, 2),
};
