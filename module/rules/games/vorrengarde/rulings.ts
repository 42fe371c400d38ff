import { fixedRuling, flagRuling, numberRuling } from "../../core/rulings";
import { SHOT_RULINGS } from "./shots/rulings";

export const RULINGS = {
  ...SHOT_RULINGS,
  rollUnder: fixedRuling("rollUnder"),
  tierAttacks: fixedRuling("tierAttacks"),
  baseDefense: numberRuling("baseDefense", 10, 0, 100),
  fistDie: numberRuling("fistDie", 2, 2, 100),
  clawDie: numberRuling("clawDie", 4, 2, 100),
  dimAim: numberRuling("dimAim", 2, 0, 20),
  darkAim: flagRuling("darkAim", true),
};
