import { defineCommand } from "../../core/rolls/command";
import { advantageRemarks, lightOn, modifiersOn, netAdvantageOf, ROLL_FIELDS } from "../../core/rolls/modifiers";
import { rowFor } from "../../core/rolls/outcome";
import { checkDiceOf } from "../../core/rolls/test";
import type { SharedCommand } from "../../core/values/command";
import { figure, reason, sum } from "../../core/values/reasons";
import { tagSet } from "../../core/values/tags";
import { named, text, word } from "../../core/values/text";
import { RULINGS } from "./rulings";
import { statReason, tagsOfStat } from "./scores";

const BASE = 9;

/** Sets the Target Mark to notice the hider, and offers each target its Awareness check. */
export const hide = defineCommand({
  name: "hide",
  takesTurn: true,
  fields: ROLL_FIELDS,
  ask: ["modifier", "advantage", "tags"],
  targeted: true,
  resolve(resolver, command) {
    const { who, world } = resolver;
    const light = `light:${lightOn(command, who.id)}`;
    const situation = { tags: tagSet(["hide", "stealth", light, ...tagsOfStat("agility"), ...command.tags]) };
    resolver.act(who, situation);
    resolver.consider(who, situation);
    const rank = checkDiceOf(who, situation) ?? reason(text("realms.reason.untrained"), 1, "site");
    const count = rank.value ?? 1;
    const modifiers = modifiersOn(who, situation, command, count);
    const netAdvantage = netAdvantageOf(modifiers);
    const { dice } = resolver.rollFormula(`${count + Math.abs(netAdvantage)}d6`, who.id, "hide", who.variables);
    const dropped = netAdvantage ? dice.toSorted((a, b) => netAdvantage * (a.total - b.total))[0] : undefined;
    const shown = dice.map((die) => ({ ...die, kept: die !== dropped }));
    const rolled = shown.reduce((total, die) => total + (die.kept ? die.total : 0), 0);
    const from = world.from(RULINGS.hiding);
    const bonus = sum([
      reason(text("reason.base"), BASE, "site"),
      ...(world.ruling(RULINGS.hiding) ? [statReason(who, "agility", from)] : []),
      ...modifiers.bonus,
    ]);
    const target = rolled + bonus.total;
    const own = { owner: who.id };
    const row = rowFor(who.id, {
      roller: who.id,
      dice: shown,
      figures: [
        figure("dice", sum([rank]), own),
        figure("bonus", bonus, { ...own, signed: true }),
        figure("notice", sum([reason(`${count}d6`, rolled, "table"), ...bonus.reasons]), { ...own, lead: true }),
      ],
      remarks: advantageRemarks(who, modifiers),
      offers: resolver.targets
        .filter((one) => one !== who)
        .map(({ id }) => ({
          label: text("karma.notice", { who: named(id) }),
          command: { do: "check", stat: "awareness", who: id, to: [who.id], target } satisfies SharedCommand,
        })),
    });
    return { title: word("hide"), rows: [row], result: { target } };
  },
});
