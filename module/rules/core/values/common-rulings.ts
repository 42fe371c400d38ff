import { factorRuling, fixedRuling, flagRuling, numberRuling } from "./rulings";

export const COMMON_RULINGS = {
  orderOfDamage: fixedRuling("orderOfDamage"),
  edgesCancel: fixedRuling("edgesCancel"),
  bonusStacking: fixedRuling("bonusStacking"),
  bestSense: fixedRuling("bestSense"),
  protection: numberRuling("protection", 1, 0, 20),
  senseRange: numberRuling("senseRange", 60, 0, 10_000),
  dimFrom: factorRuling("dimFrom", 0.4, 0, 1),
  darkFrom: factorRuling("darkFrom", 0.75, 0, 1),
  footprint: fixedRuling("footprint"),
  enhancedSense: numberRuling("enhancedSense", 2, 0, 20),
  fallStep: numberRuling("fallStep", 10, 1, 1000),
  flyersFall: flagRuling("flyersFall", true),
  fallDie: numberRuling("fallDie", 6, 2, 100),
  allowedSave: fixedRuling("allowedSave"),
  naturalWeight: numberRuling("naturalWeight", 0, 0, 2),
  naturalPain: numberRuling("naturalPain", 2, 0, 100),
  powerMark: numberRuling("powerMark", 10, 0, 100),
  lifesongSave: numberRuling("lifesongSave", 5, 0, 20),
  hoursWithoutFood: numberRuling("hoursWithoutFood", 72, 1, 10_000),
  hoursWithoutWater: numberRuling("hoursWithoutWater", 24, 1, 10_000),
  starvation: numberRuling("starvation", 24, 1, 10_000),
  thirst: numberRuling("thirst", 8, 1, 10_000),
  psionics: fixedRuling("psionics"),
  tremorsense: fixedRuling("tremorsense"),
  deafEcholocation: fixedRuling("deafEcholocation"),
  eyelessSenses: fixedRuling("eyelessSenses"),
  traitUses: numberRuling("traitUses", 1, 0, 100),
};

export const MOVEMENT_RULINGS = {
  walkingSpeed: numberRuling("walkingSpeed", 30, 0, 10_000),
  unaidedCost: factorRuling("unaidedCost", 2, 1),
  standingUp: fixedRuling("standingUp"),
  worstGoing: fixedRuling("worstGoing"),
};

export const AREA_RULINGS = {
  caughtInArea: fixedRuling("caughtInArea"),
  coneAngle: numberRuling("coneAngle", 90, 1, 360),
  lineWidth: numberRuling("lineWidth", 5, 1, 100),
};
