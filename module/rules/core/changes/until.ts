import type { Until } from "../values/durations";
import { listOf, plainText } from "../values/fields";
import type { ConditionEntry, TurnLimit } from "../world/creature-source";
import type { PreparedCreature } from "../world/prepared-creature";
import { State } from "../world/state";
import type { Moment } from "../world/turn-order";
import type { Change } from "./change";
import type { Draft } from "./draft";

/** Where no turn comes, as after a fight, it ends after this many seconds. */
export const LONGEST_WAIT = 600;

export const limitOf = (until: Until, bearer: string, cause: string = bearer): TurnLimit => ({
  of: until.startsWith("cause") ? cause : bearer,
  moment: until.endsWith("end") ? "end" : "start",
});

/** Lists, on a bearer, the conditions that end with the turn now under way. One gained during it waits for the next. */
const ENDING = new State("ending", { keys: listOf(plainText()) });

/** The clock stands still during a turn, so a condition rolled at an earlier time was rolled before this turn began. */
const predatesTurn = ({ until }: ConditionEntry, of: string, now: number): boolean =>
  until?.of === of && (until.from ?? now) < now;

/** What a moment of this creature's turn does to the conditions, on anyone, that wait for it. */
export const turnPassing = ({ id: of, world }: PreparedCreature, moment: Moment): Change[] =>
  [...world.creatures.values()]
    .filter((source) =>
      moment === "start"
        ? source.conditions.some(({ until }) => until?.of === of)
        : ENDING.of(source, of) || source.conditions.some((one) => predatesTurn(one, of, world.now)),
    )
    .map(({ id: to }) => ({ kind: "turn", to, of, moment }));

export function applyTurn(draft: Draft, { to, of, moment }: Extract<Change, { kind: "turn" }>): void {
  const due = ENDING.of(draft.creature(to).source, of)?.keys ?? [];
  const endsNow = (entry: ConditionEntry): boolean =>
    moment === "start"
      ? entry.until?.of === of && entry.until.moment === moment
      : predatesTurn(entry, of, draft.world.now);
  draft.removeConditions(to, (entry) => due.includes(entry.key) || endsNow(entry));
  const keys = draft.creature(to).source.conditions.flatMap(({ key, until }) => (until?.of === of ? [key] : []));
  const bearer = { id: to };
  draft.setState(
    moment === "start" && keys.length ? ENDING.set(bearer, { keys }, { id: of }) : ENDING.clear(bearer, { id: of }),
  );
}
