import { defineCommand } from "../command";
import { figure, rowFor } from "../outcome";
import { atLeast, reason, sum, totalOf, type Provenance, type Reason } from "../reasons";
import { edgeDice } from "../rolls/contest";
import { edgeOf, edgeRemarks, influencesOn, ROLL_FIELDS, tagSet } from "../rolls/influences";
import { word } from "../text";
import type { World } from "../world";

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
  world.table.order.initiative ?? world.game.initiative?.(world) ?? PLAIN;

export const initiative = defineCommand({
  fields: ROLL_FIELDS,
  ask: ["modifier", "advantage"],
  resolve(resolver, command) {
    const { who } = resolver;
    const { sides, from, stat, least = -Infinity } = initiativeIn(who.world);
    const situation = { tags: tagSet(["initiative", ...command.tags]) };
    const influences = influencesOn(who, situation, command);
    const edge = edgeOf(influences);
    const { result: face, dice } = resolver.roll<number>(
      {
        ...edgeDice(sides, edge),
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
      ...influences.bonus,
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
      remarks: edgeRemarks(who, influences),
    });
    return { title: word("initiative"), rows: [row], result: { total: totalOf(reasons) } };
  },
});
