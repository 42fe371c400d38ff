import type { Change } from "../changes/change";
import { defineCommand } from "../rolls/command";
import type { Resolver } from "../rolls/resolver";
import { named, text, word, type Text } from "../values/text";
import type { PreparedCreature } from "../world/prepared-creature";
import { deadline, State } from "../world/state";

/** The game time at which a spent or lost reaction comes back. */
const REACTION = new State("reaction", { ready: deadline() });

/** The seconds until the creature can react again. */
export function reactionWait({ source, world }: PreparedCreature): number {
  const spent = REACTION.of(source);
  return spent ? Math.max(0, spent.ready - world.now) : 0;
}

/**
 * Uses up the reaction. The tracker starts each round at a multiple of the round's length, so game time alone
 * gives the round.
 */
function useUpReaction({ id: to, world }: PreparedCreature, label: Text): Change {
  const { order } = world.config;
  const since = order.rounds ? Math.floor(world.now / order.secondsPerTick) * order.secondsPerTick : world.now;
  const ready = since + order.reaction(world) * order.secondsPerTick;
  return REACTION.set({ id: to }, { ready }, { label });
}

/**
 * Takes away this round's reaction. To take it away for as long as a condition lasts, give that condition the rule
 * `{ kind: prevent, if: [reaction] }`.
 */
export const loseReaction = (creature: PreparedCreature): Change => useUpReaction(creature, text("reaction.lost"));

/** The cost of reacting, for a command's `costs`. Refuses if the reaction is spent, lost or prevented. */
export function spendReaction(resolver: Resolver, creature: PreparedCreature = resolver.who): Change[] {
  resolver.act(creature, { tags: new Set(["reaction"]) });
  if (reactionWait(creature)) resolver.refuse(text("reaction.none", { who: named(creature.id) }));
  return [useUpReaction(creature, text("reaction.spent"))];
}

export const canReact = (creature: PreparedCreature): boolean => !reactionWait(creature) && creature.canAct("reaction");

/** Spends the reaction on something that the player describes and Fourfold does not automate. */
export const react = defineCommand({
  name: "react",
  fields: {},
  immediate: true,
  resolve: (resolver) => ({ title: word("reaction"), rows: [], costs: spendReaction(resolver) }),
});
