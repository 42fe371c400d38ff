import type { Being } from "../../core/being";
import type { Action, Line, Panel } from "../../core/panel";
import { text, word, type Text } from "../../core/text";
import { UNIQUE_STATS } from "../../core/traits/kinds";
import { roundsLeft, STAND, STOOD } from "./last-stand";
import { luckLeft } from "./luck";
import { isRolled, isTheGms } from "./rolls";
import { pointsOf, scoreOf, whyNotRaise, type UniqueStat } from "./scores";

function standingOf(being: Being, stat: UniqueStat, score: number): Text[] {
  if (stat === "animal") return [text(`fortune.animal.${score >= 10 ? "upgradable" : score >= 5 ? "pet" : "none"}`)];
  return stat === "lastStand" && being.counter(STOOD) ? [text("fortune.stand.spent")] : [];
}

function statLine(being: Being, stat: UniqueStat): Line {
  const { id: who } = being;
  const [sum, subject, rolled] = [scoreOf(being, stat), word(stat), isRolled(being, stat)];
  const actions: Action[] = [];
  if (stat === "guardian" && sum.total > 0)
    actions.push({
      label: text("fortune.ask"),
      subject,
      detail: rolled ? text("fortune.used") : undefined,
      command: { do: "askGuardian", who },
    });
  // Whether a secret roll has been made shows only on the GM's button.
  if (stat !== "luck" && (sum.total > 0 || isTheGms(stat)))
    actions.push({
      label: text("fortune.roll"),
      subject,
      detail: rolled ? text("fortune.used") : undefined,
      command: { do: "fortune", who, stat },
      gmOnly: stat !== "animal",
    });
  if (!whyNotRaise(being, stat))
    actions.push({
      label: text("fortune.raise", { stat: subject }),
      icon: "plus",
      command: { do: "allot", who, stat },
    });
  const notes = [text(`fortune.${stat}.about`, { score: sum.total }), ...standingOf(being, stat, sum.total)];
  return { label: subject, notes, sum, actions };
}

export function panels(being: Being): Panel[] {
  const { id: who, creature } = being;
  const lines = UNIQUE_STATS.map((stat) => statLine(being, stat));
  if (creature.npc && !lines.some(({ sum }) => sum?.total)) return [];
  const luck = scoreOf(being, "luck").total;
  const vitals: Line[] = luck > 0 ? [{ label: word("luck"), value: `${luckLeft(being)} / ${luck}`, tally: true }] : [];
  if (being.is(STAND))
    vitals.push({
      label: text("fortune.stand.rounds"),
      value: roundsLeft(being),
      actions: [{ label: text("fortune.stand.collapse"), command: { do: "collapse", who } }],
    });
  return [
    { place: "vitals", lines: vitals },
    { place: "main", tab: "fortune", lines: [{ label: text("fortune.points"), sum: pointsOf(being) }, ...lines] },
  ];
}
