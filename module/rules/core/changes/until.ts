import type { Until } from "../values/durations";
import { listOf, plainText } from "../values/fields";
import type { ConditionEntry, TurnLimit } from "../world/creature-source";
import type { PreparedCreature } from "../world/prepared-creature";
import { State } from "../world/state";
import type { Moment } from "../world/turn-order";
import type { World } from "../world/world";
import type { Change } from "./change";
import type { Draft } from "./draft";

/** If the turn never comes, as after a fight, a condition that waits for it ends after this many seconds. */
export const LONGEST_WAIT = 600;

/** Works out whose turn, and which end of it, an `Until` refers to. */
export const turnLimitOf = (until: Until, bearer: string, cause: string = bearer): TurnLimit => ({
  of: until.startsWith("cause") ? cause : bearer,
  moment: until.endsWith("end") ? "end" : "start",
});

/**
 * The keys of a creature's conditions that end with the current turn. A condition gained during the turn waits for the
 * next.
 */
const ENDING = new State("ending", { keys: listOf(plainText()) });

/** The clock stands still during a turn, so a condition rolled at an earlier time was rolled before this turn began. */
const predatesTurn = ({ until }: ConditionEntry, of: string, world: World): boolean =>
  until?.of === of && until.from !== undefined && until.from < world.now;

/**
 * The changes that tell every creature with a condition waiting for this creature's turn that it has started or ended.
 */
export const turnChanges = ({ id: of, world }: PreparedCreature, moment: Moment): Change[] =>
  [...world.creatures.values()]
    .filter((source) => {
      const waits = world.creature(source.id).borne.some(({ waitsFor }) => waitsFor === of);
      if (moment === "start") return waits;
      return ENDING.of(source, of) || (waits && source.conditions.some((one) => predatesTurn(one, of, world)));
    })
    .map(({ id: to }) => ({ kind: "turn", to, of, moment }));

export function applyTurn(draft: Draft, { to, of, moment }: Extract<Change, { kind: "turn" }>): void {
  const due = ENDING.of(draft.creature(to).source, of)?.keys ?? [];
  const endsNow = (entry: ConditionEntry): boolean =>
    moment === "start" ? entry.until?.of === of && entry.until.moment === moment : predatesTurn(entry, of, draft.world);
  draft.removeConditions(to, (entry) => due.includes(entry.key) || endsNow(entry));
  const keys = draft.creature(to).source.conditions.flatMap(({ key, until }) => (until?.of === of ? [key] : []));
  const bearer = { id: to };
  draft.setState(
    moment === "start" && keys.length ? ENDING.set(bearer, { keys }, { id: of }) : ENDING.clear(bearer, { id: of }),
  );
}
