import type { Change } from "../changes/change";
import { defineCommand } from "../rolls/command";
import type { Resolver } from "../rolls/resolver";
import { named, text, word, type Text } from "../values/text";
import type { PreparedCreature } from "../world/prepared-creature";
import { gameTime, State } from "../world/state";

/** When a reaction that was spent or lost comes back. */
const REACTION = new State("reaction", { ready: gameTime() });

/** The seconds until it can react again. */
export const reactionWait = (creature: PreparedCreature): number =>
  Math.max(0, (REACTION.of(creature.source)?.ready ?? 0) - creature.world.now);

/** The tracker starts each round on a whole round of game time, so the clock alone says which round it is. */
function without({ id: to, world }: PreparedCreature, label: Text): Change {
  const { order } = world.config;
  const since = order.rounds ? Math.floor(world.now / order.secondsPerTick) * order.secondsPerTick : world.now;
  const ready = since + order.reaction(world) * order.secondsPerTick;
  return REACTION.set({ id: to }, { ready }, { label });
}

/**
 * Takes away this round's reaction. To take it away for as long as a condition lasts, give that condition the rule
 * `{ kind: prevent, if: [reaction] }`.
 */
export const loseReaction = (creature: PreparedCreature): Change => without(creature, text("reaction.lost"));

/** The cost of reacting, for a command's `costs`. It is refused if the reaction is spent, lost or prevented. */
export function spendReaction(resolver: Resolver, creature: PreparedCreature = resolver.who): Change[] {
  resolver.act(creature, { tags: new Set(["reaction"]) });
  if (reactionWait(creature)) resolver.refuse(text("reaction.none", { who: named(creature.id) }));
  return [without(creature, text("reaction.spent"))];
}

export const canReact = (creature: PreparedCreature): boolean => !reactionWait(creature) && creature.canAct("reaction");

/** A reaction that the table describes for itself. */
export const react = defineCommand({
  name: "react",
  fields: {},
  immediate: true,
  resolve: (resolver) => ({ title: word("reaction"), rows: [], costs: spendReaction(resolver) }),
});
