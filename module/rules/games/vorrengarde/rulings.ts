import { AIM_RULINGS } from "../../core/attack/aim";
import { fixedRuling } from "../../core/rulings";
import { SHOT_RULINGS } from "./shots/rulings";

export const RULINGS = {
  ...AIM_RULINGS,
  ...SHOT_RULINGS,
  rollUnder: fixedRuling("rollUnder"),
  tierAttacks: fixedRuling("tierAttacks"),
};
