import { initially, plainText, wordOf } from "../../core/values/fields";
import { choiceRuling, factorRuling, fixedRuling, numberRuling, type OpenRuling } from "../../core/values/rulings";

const statRuling = (id: string, stat: string): OpenRuling<string> => ({ id, field: initially(stat, wordOf("stat")) });

const USUAL_LIST = "Might, Endurance, Intellect, Presence";
/** Up to twelve names. They become keys in an actor's data, so they have no dots. */
const LIST = /^(?:\s*\p{L}[\p{L} -]{0,23}(?:,|$)){1,12}\s*$/u;

export const RULINGS = {
  statList: { id: "statList", field: initially(USUAL_LIST, { ...plainText(), pattern: LIST, example: USUAL_LIST }) },
  meleeStat: statRuling("meleeStat", "might"),
  awarenessStat: statRuling("awarenessStat", "intellect"),
  mindStat: statRuling("mindStat", "intellect"),
  spiritStat: statRuling("spiritStat", "presence"),
  statRolls: fixedRuling("statRolls"),
  pointWorth: numberRuling("pointWorth", 1, 0, 20),
  healingLimit: choiceRuling("healingLimit", ["healer-hp", "target-maximum"]),
  upkeep: numberRuling("upkeep", 1, 0, 100),
  zeroHp: fixedRuling("zeroHp"),
  hpPerLevel: numberRuling("hpPerLevel", 5, 0, 1000),
  pointsPerLevel: numberRuling("pointsPerLevel", 2, 0, 1000),
  shortRestHours: factorRuling("shortRestHours", 1, 0.5, 1),
  longRestHours: factorRuling("longRestHours", 8, 6, 8),
  conditionSpans: fixedRuling("conditionSpans"),
};
