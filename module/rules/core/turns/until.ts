import type { Being } from "../being";
import type { Change } from "../changes/change";
import type { Draft } from "../changes/draft";
import type { TurnLimit } from "../creature";
import type { Until } from "../durations";
import type { Moment } from "./order";

/** Where no turn comes, as after a fight, it ends after this many seconds. */
export const LONGEST_WAIT = 600;

export const limitOf = (until: Until, bearer: string, cause: string = bearer): TurnLimit => ({
  of: until.startsWith("cause") ? cause : bearer,
  moment: until.endsWith("end") ? "end" : "start",
});

/** Lists, on a bearer, the conditions that end with the turn now under way. One gained during it waits for the next. */
const endingMark = (of: string): string => `ending:${of}`;

/** What a moment of this creature's turn does to the conditions, on anyone, that wait for it. */
export const turnPassing = ({ id: of, world }: Being, moment: Moment): Change[] =>
  [...world.creatures.values()]
    .filter(({ conditions, marks }) =>
      moment === "start"
        ? conditions.some(({ until }) => until?.of === of)
        : marks.some(({ key }) => key === endingMark(of)),
    )
    .map(({ id: to }) => ({ kind: "turn", to, of, moment }));

export function applyTurn(draft: Draft, { to, of, moment }: Extract<Change, { kind: "turn" }>): void {
  const due = [draft.being(to).mark(endingMark(of))?.data.keys].flat();
  draft.removeConditions(
    to,
    ({ key, until }) => due.includes(key) || (moment === "start" && until?.of === of && until.moment === moment),
  );
  const keys = draft.being(to).creature.conditions.flatMap(({ key, until }) => (until?.of === of ? [key] : []));
  draft.setMark(to, endingMark(of), moment === "start" && keys.length ? { data: { keys } } : null);
}
