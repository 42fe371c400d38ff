import type { Being } from "../../core/being";
import type { Change } from "../../core/changes/change";
import { defineCommand } from "../../core/command";
import { describeSeconds, SECONDS } from "../../core/durations";
import { initially } from "../../core/fields";
import { verdictOf } from "../../core/outcome";
import type { Part } from "../../core/parts";
import { reason, remark } from "../../core/reasons";
import { opponentOf } from "../../core/rolls/contest";
import { ROLL_FIELDS } from "../../core/rolls/influences";
import { numberRuling } from "../../core/rulings";
import { named, text, word } from "../../core/text";
import { modifiers, rollUnder } from "./test";

const VIEWS: Record<string, number> = { obvious: 2, ordinary: 0, "chaotic-melee": -2, obscured: -4 };
const SCENE = numberRuling("sceneMinutes", 10, 1, 1440);
const PREFIX = "exploit:";

/** The creatures whose weak point it knows, with the seconds that each is good for. */
const exploitsOf = ({ creature, world }: Being): { on: string; left: number }[] =>
  creature.marks
    .filter(({ key }) => key.startsWith(PREFIX))
    .map(({ key, data }) => ({ on: key.slice(PREFIX.length), left: Number(data.ends) - world.now }))
    .filter(({ left }) => left > 0);

/** With no target, whether it has an Exploit on anyone. */
export const hasExploit = (being: Being, target?: string): boolean =>
  exploitsOf(being).some(({ on }) => on === (target ?? on));

export const spendExploit = ({ id: to }: Being, target: string): Change => ({
  kind: "mark",
  to,
  key: PREFIX + target,
  mark: null,
  label: text("vorrengarde.exploit.spent"),
});

const studyTarget = defineCommand({
  fields: { ...ROLL_FIELDS, view: initially("ordinary", modifiers(VIEWS)) },
  ask: ["view", "modifier", "advantage", "tags"],
  targeted: true,
  immediate: true,
  resolve(resolver, command) {
    const { who, world } = resolver;
    const other = opponentOf(resolver);
    const adds = [reason(word(command.view), VIEWS[command.view], "book")];
    const { row, success, result } = rollUnder(resolver, { kind: "check", stat: "intelligence", adds, other }, command);
    const lasts = world.ruling(SCENE) * SECONDS.minutes;
    const target = named(other.id);
    const gained: Change = {
      kind: "mark",
      to: who.id,
      key: PREFIX + other.id,
      mark: { data: { ends: world.now + lasts } },
    };
    const said = remark(
      text("vorrengarde.exploit.gained", { target, duration: describeSeconds(lasts) }),
      world.from(SCENE),
    );
    const ending = success && { changes: [gained], remarks: [...row.remarks, said] };
    const verdict = verdictOf(Boolean(success), "weak-point", "failure");
    return { title: text("vorrengarde.exploit.title", { target }), rows: [{ ...row, verdict, ...ending }], result };
  },
});

export const study: Part = {
  commands: { study: studyTarget },
  rulings: { SCENE },
  panels: (being) => [
    {
      place: "attacks",
      lines: exploitsOf(being).map(({ on, left }) => ({
        label: text("vorrengarde.exploit.on", { target: named(on) }),
        value: describeSeconds(left),
      })),
    },
  ],
};
