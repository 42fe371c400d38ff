import { defineCommand } from "../../core/command";
import { SIX_STATS } from "../../core/d20-family";
import { choice, optional } from "../../core/fields";
import { figure } from "../../core/outcome";
import { opponentOf, resisting, rollContest, testSide } from "../../core/rolls/contest";
import { ROLL_FIELDS } from "../../core/rolls/influences";
import { text, word } from "../../core/text";
import { underTest } from "./test";

export const contest = defineCommand({
  fields: {
    ...ROLL_FIELDS,
    stat: choice([...SIX_STATS, "awareness"]),
    opposedBy: optional(choice([...SIX_STATS, "awareness"])),
  },
  ask: ["opposedBy", "modifier", "advantage", "tags"],
  targeted: true,
  resolve(resolver, command) {
    const [who, other] = [resolver.who, opponentOf(resolver)];
    const { stat, opposedBy = stat } = command;
    const first = underTest(who, { kind: "contest", stat, other }, command);
    resolver.act(who, first.situation);
    const second = underTest(other, { kind: "contest", stat: opposedBy, other: who }, resisting(command));
    const title = text("title.contest", { stat: word(stat), against: word(opposedBy) });
    const { rows, result } = rollContest(resolver, testSide(first), testSide(second));
    const stats = [first, second].map(({ roller, bonus, target = bonus }) =>
      figure("target", target, { label: word("target"), owner: roller.id, lead: true }),
    );
    return { title, rows: rows.map((row, index) => ({ ...row, figures: stats.slice(index, index + 1) })), result };
  },
});
