import { AIM_RULINGS } from "../../core/rolls/attack/aim";
import { fixedRuling, numberRuling } from "../../core/values/rulings";
import { SHOT_RULINGS } from "./shots/rulings";

export const RULINGS = {
  ...AIM_RULINGS,
  ...SHOT_RULINGS,
  ownInitiative: numberRuling("ownInitiative", 20, 2, 100),
  rollUnder: fixedRuling("rollUnder"),
  tierAttacks: fixedRuling("tierAttacks"),
};
