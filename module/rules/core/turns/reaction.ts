import type { Being } from "../being";
import type { Change } from "../changes/change";
import { defineCommand } from "../command";
import type { Resolver } from "../resolver";
import { named, text, word, type Text } from "../text";

const MARK = "reaction";

/** The seconds until it can react again. */
export const reactionWait = (being: Being): number =>
  Math.max(0, Number(being.mark(MARK)?.data.ready ?? 0) - being.world.now);

/** The tracker starts each round on a whole round of game time, so the clock alone says which round it is. */
function without({ id: to, world }: Being, label: Text): Change {
  const { order } = world.table;
  const since = order.rounds ? Math.floor(world.now / order.secondsPerTick) * order.secondsPerTick : world.now;
  const ready = since + order.reaction(world) * order.secondsPerTick;
  return { kind: "mark", to, key: MARK, mark: { data: { ready } }, label };
}

/**
 * Takes away this round's reaction. To take it away for as long as a condition lasts, give that condition the rule
 * `{ kind: prevent, if: [reaction] }`.
 */
export const loseReaction = (being: Being): Change => without(being, text("reaction.lost"));

/** The cost of reacting, for a command's `costs`. It is refused if the reaction is spent, lost or prevented. */
export function spendReaction(resolver: Resolver, being: Being = resolver.who): Change[] {
  resolver.act(being, { tags: new Set(["reaction"]) });
  if (reactionWait(being)) resolver.refuse(text("reaction.none", { who: named(being.id) }));
  return [without(being, text("reaction.spent"))];
}

export const canReact = (being: Being): boolean => !reactionWait(being) && being.canAct("reaction");

/** A reaction that the table describes for itself. */
export const react = defineCommand({
  fields: {},
  immediate: true,
  resolve: (resolver) => ({ title: word("reaction"), rows: [], costs: spendReaction(resolver) }),
});
