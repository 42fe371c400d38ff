import { defineCommand } from "../../core/rolls/command";
import { opponentOf, resisting, rollContest, testSide } from "../../core/rolls/contest";
import { choice, optional } from "../../core/values/fields";
import { figure } from "../../core/values/reasons";
import { text, word } from "../../core/values/text";
import { SIX_STATS } from "../../core/world/d20-family";
import { ROLL_UNDER_FIELDS, rollUnderTest } from "./test";

export const contest = defineCommand({
  name: "contest",
  fields: {
    ...ROLL_UNDER_FIELDS,
    stat: choice([...SIX_STATS, "awareness"]),
    opposedBy: optional(choice([...SIX_STATS, "awareness"])),
  },
  ask: ["opposedBy", "modifier", "helpers", "advantage", "tags"],
  targeted: true,
  resolve(resolver, command) {
    const [who, other] = [resolver.who, opponentOf(resolver)];
    const { stat, opposedBy = stat } = command;
    const first = rollUnderTest(who, { kind: "contest", stat, other }, command);
    resolver.act(who, first.situation);
    const second = rollUnderTest(
      other,
      { kind: "contest", stat: opposedBy, other: who },
      { ...resisting(command), helpers: 0 },
    );
    const title = text("title.contest", { stat: word(stat), against: word(opposedBy) });
    const { rows, result } = rollContest(resolver, testSide(first), testSide(second));
    const stats = [first, second].map(({ roller, bonus, target = bonus }) =>
      figure("target", target, { label: word("target"), owner: roller.id, lead: true }),
    );
    return { title, rows: rows.map((row, index) => ({ ...row, figures: stats.slice(index, index + 1) })), result };
  },
});
