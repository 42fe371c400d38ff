import type { AlterationCommand, AlterationSpec, Replay } from "../../core/rolls/alteration";
import { withAlteration, type Die } from "../../core/rolls/dice";
import type { Offer, Outcome, Row } from "../../core/rolls/outcome";
import { BadInput, Refusal } from "../../core/values/errors";
import { integer, type Values } from "../../core/values/fields";
import { pickFields } from "../../core/values/read";
import { remark } from "../../core/values/reasons";
import { fixedRuling } from "../../core/values/rulings";
import { named, text, word, type Text } from "../../core/values/text";
import type { PreparedCreature } from "../../core/world/prepared-creature";
import { scoreOf, spend, spentCounter } from "./scores";

export const NUDGED = fixedRuling("nudgedDie");

const FIELDS = { by: integer(-1000, 1000) };

export const luckLeft = (creature: PreparedCreature): number =>
  Math.max(0, scoreOf(creature, "luck").total - creature.counter(spentCounter("luck")));

const hasFace = ({ sides }: Die, face: number): boolean => face >= 1 && face <= sides;

function nudged(
  who: PreparedCreature,
  { face: from }: Die,
  { by }: Values<typeof FIELDS>,
): ReturnType<AlterationSpec["alter"]> {
  const [face, points] = [from + by, Math.abs(by)];
  const reason = remark(text("fortune.nudged", { from, face }), who.world.from(NUDGED));
  const cost = [spend(who, spentCounter("luck"), points, text("fortune.cost", { points, from, face }))];
  return { face, alteration: { from, reason, cost, stands: false, natural: false } };
}

const rowsOf = ({ rows }: Outcome, { id }: PreparedCreature): Row[] => rows.filter(({ roller }) => roller === id);

/** What improved in `after`: a row that now succeeds, or else one more hit among the dice already rolled. */
function improvement(who: PreparedCreature, before: Outcome, after: Outcome, dice: Die[]): Text | undefined {
  const hits = (outcome: Outcome, among: Die[]): number =>
    outcome.rows
      .flatMap((row) => row.dice)
      .filter(({ hit, kept, index }) => hit && kept && among.some((die) => die === outcome.dice[index])).length;
  const nowSucceeds = rowsOf(after, who).find(
    ({ key, verdict }) => verdict?.success && !before.rows.find((row) => row.key === key)?.verdict?.success,
  );
  return (
    nowSucceeds?.verdict?.label ?? (hits(after, dice) > hits(before, before.dice) ? text("fortune.counts") : undefined)
  );
}

const offerOf = (who: PreparedCreature, die: number, by: number, label: Text): Offer => ({
  label,
  command: { do: "nudge", who: who.id, die, by } satisfies AlterationCommand<typeof nudge, typeof FIELDS>,
});

/**
 * Offers the cheapest change to one die that improves the roll. It tries only what the Luck left can pay for, so it
 * reveals no more than spending would.
 */
function cheapestNudge(who: PreparedCreature, outcome: Outcome, die: Die, replay: Replay): Offer[] {
  const index = outcome.dice.indexOf(die);
  for (let points = 1; points <= Math.min(luckLeft(who), die.sides); points++) {
    for (const by of [points, -points].filter((one) => hasFace(die, die.face + one))) {
      const dice = outcome.dice.with(index, withAlteration(die, nudged(who, die, { by })));
      const after = replay(dice);
      const result = after && improvement(who, outcome, after, dice);
      if (result)
        return [offerOf(who, index, by, text("fortune.turn", { points, from: die.face, to: die.face + by, result }))];
    }
  }
  return [];
}

export const nudge: AlterationSpec<"nudge"> = {
  name: "nudge",
  fields: FIELDS,
  alter(resolver, command, die) {
    const { who } = resolver;
    const { by } = pickFields(FIELDS, command);
    const [points, left] = [Math.abs(by), luckLeft(who)];
    if (!by) throw new BadInput("by", text("fortune.notZero"));
    if (die.owner !== who.id) throw new Refusal(text("fortune.notOwn", { who: named(who.id) }));
    if (!hasFace(die, die.face + by))
      throw new Refusal(text("fortune.noFace", { sides: die.sides, face: die.face + by }));
    if (points > left)
      resolver.refuse(text("refusal.cost", { who: named(who.id), pool: word("luck"), cost: points, left }));
    return nudged(who, die, { by });
  },
  suggest(who, outcome, replay) {
    const left = luckLeft(who);
    if (!left) return undefined;
    const own = outcome.dice.filter(({ owner }) => owner === who.id);
    const failed = rowsOf(outcome, who).some(({ verdict }) => verdict && !verdict.success);
    const shown = outcome.rows.flatMap((row) => row.dice);
    const offers = own
      .filter((die) => shown.some(({ index, kept, hit = !failed }) => outcome.dice[index] === die && kept && !hit))
      .flatMap((die) => cheapestNudge(who, outcome, die, replay))
      .toSorted((a, b) => Math.abs(Number(a.command.by)) - Math.abs(Number(b.command.by)));
    return {
      title: text(failed && !offers.length ? "fortune.tooLittle" : "fortune.spend", { left }),
      offers,
      dice: own.map((die) => {
        const { sides, face } = die;
        const step = (by: number): Offer | undefined =>
          hasFace(die, face + by)
            ? offerOf(who, outcome.dice.indexOf(die), by, text("fortune.step", { sides, from: face, to: face + by }))
            : undefined;
        return { sides, face, down: step(-1), up: step(1) };
      }),
    };
  },
};
