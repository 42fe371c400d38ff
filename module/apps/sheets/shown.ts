import { describeSeconds, text, type SheetData, type Sum, type Text } from "@fourfold/rules";
import type { Say } from "../../data/localize";
import type { Context } from "../shared/base";
import { showFigure } from "../shared/reasons";

export const showCondition = (
  { id, definition, secondsLeft, until, removable }: SheetData["conditions"][number],
  say: Say,
): Context => ({
  id,
  removable,
  img: definition?.img,
  name: say(definition?.name ?? id),
  left:
    secondsLeft === undefined ? undefined : say(until ? text(`turns.lasts.${until}`) : describeSeconds(secondsLeft)),
});

/** For `templates/parts/sum.hbs`. */
export function showSum(label: Text, sum: Sum, say: Say, id: string): Context {
  const shown = showFigure({ ...sum, label }, say);
  const tooltip = shown.reasons.map((one) => `${one.value} ${one.label}`.trim()).join(say(text("separator")));
  return { ...shown, tooltip, id };
}
