import { defineCommand } from "../rolls/command";
import { diceWithAdvantage } from "../rolls/contest";
import { advantageRemarks, modifiersOn, netAdvantageOf, ROLL_FIELDS } from "../rolls/modifiers";
import { rowFor } from "../rolls/outcome";
import { atLeast, figure, reason, sum, totalOf, type Reason } from "../values/reasons";
import { tagSet } from "../values/tags";
import { word } from "../values/text";
import type { Initiative } from "../world/turn-order";
import type { World } from "../world/world";

export const initiativeIn = (world: World): Initiative => world.config.order.initiative ?? world.game.initiative(world);

export const initiative = defineCommand({
  name: "initiative",
  fields: ROLL_FIELDS,
  ask: ["modifier", "advantage"],
  resolve(resolver, command) {
    const { who } = resolver;
    const { sides, from, stat, least = -Infinity } = initiativeIn(who.world);
    const situation = { tags: tagSet(["initiative", ...command.tags]) };
    const modifiers = modifiersOn(who, situation, command);
    const netAdvantage = netAdvantageOf(modifiers);
    const { result: face, dice } = resolver.roll<number>(
      {
        ...diceWithAdvantage(sides, netAdvantage),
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
