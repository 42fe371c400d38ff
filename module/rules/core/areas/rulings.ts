import { fixedRuling, numberRuling } from "../rulings";

export const AREA_RULINGS = {
  caughtInArea: fixedRuling("caughtInArea"),
  coneAngle: numberRuling("coneAngle", 90, 1, 360),
  lineWidth: numberRuling("lineWidth", 5, 1, 100),
};
