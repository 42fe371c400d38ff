import { fixedRuling, numberRuling } from "../../core/rulings";

export const RULINGS = {
  attributeModifier: fixedRuling("attributeModifier"),
  baseAc: numberRuling("baseAc", 10, 0, 100),
  skillCheck: fixedRuling("skillCheck"),
  maneuvers: fixedRuling("maneuvers"),
};
