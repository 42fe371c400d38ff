import { factorRuling, fixedRuling, numberRuling } from "../rulings";

export const MOVEMENT_RULINGS = {
  walkingSpeed: numberRuling("walkingSpeed", 30, 0, 10_000),
  unaidedCost: factorRuling("unaidedCost", 2, 1),
  standingUp: fixedRuling("standingUp"),
  worstGoing: fixedRuling("worstGoing"),
};
