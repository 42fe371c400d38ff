import { defineCommand } from "../rolls/command";
import { figure, rowFor } from "../rolls/outcome";
import { atLeast, reason, sum, totalOf, type Provenance, type Reason } from "../values/reasons";
import { diceWithAdvantage } from "../rolls/contest";
import { netAdvantageOf, advantageRemarks, modifiersOn, ROLL_FIELDS, tagSet } from "../rolls/modifiers";
import { word } from "../values/text";
import type { World } from "../world/world";

/** How a game rolls for initiative. */
export interface Initiative {
  sides: number;
  from: Provenance;
  /** The score that is added, and that settles a tie. */
  stat?: string;
  least?: number;
}

const PLAIN: Initiative = { sides: 20, from: { origin: "ruling" } };

export const initiativeIn = (world: World): Initiative =>
  world.config.order.initiative ?? world.game.initiative?.(world) ?? PLAIN;

export const initiative = defineCommand({
  fields: ROLL_FIELDS,
  ask: ["modifier", "advantage"],
  resolve(resolver, command) {
    const { who } = resolver;
    const { sides, from, stat, least = -Infinity } = initiativeIn(who.world);
    const situation = { tags: tagSet(["initiative", ...command.tags]) };
    const modifiers = modifiersOn(who, situation, command);
    const edge = netAdvantageOf(modifiers);
    const { result: face, dice } = resolver.roll<number>(
      {
        ...diceWithAdvantage(sides, edge),
        role: "initiative.0",
        owner: who.id,
        judge: (score) => ({ score }),
        conclude: ({ score }) => ({ result: score }),
      },
      situation,
    );
    const rolled: Reason[] = [
      reason(`d${sides}`, face, from),
      ...(stat ? [reason(word(stat), who.modifier(stat), { ...from, owner: who.id })] : []),
      ...modifiers.bonus,
    ];
    const reasons = [
      ...atLeast(rolled, least, "book"),
      ...who.rules("initiative", situation).map((one) => one.reason(one.rule.value)),
    ];
    const shown = figure("initiative", sum(reasons), { owner: who.id, open: true, lead: true });
    const row = rowFor(who.id, {
      roller: who.id,
      dice,
      figures: [shown],
      remarks: advantageRemarks(who, modifiers),
    });
    return { title: word("initiative"), rows: [row], result: { total: totalOf(reasons) } };
  },
});
