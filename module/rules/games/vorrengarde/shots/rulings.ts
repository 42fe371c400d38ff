import { choiceRuling, fixedRuling, numberRuling } from "../../../core/values/rulings";

export const SHOT_RULINGS = {
  shotEffects: fixedRuling("shotEffects"),
  shotDice: numberRuling("shotDice", 1, 1, 20),
  armorGap: numberRuling("armorGap", 2, 2, 3),
  hamstringFeet: numberRuling("hamstringFeet", 10, 0, 100),
  shotPenalty: choiceRuling("shotPenalty", ["minus-two", "disadvantage"]),
};
