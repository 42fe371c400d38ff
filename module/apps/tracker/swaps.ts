import { isInSwap, isSurpriseRound, swappers, type Encounter } from "@fourfold/rules";
import { t } from "../../data/localize";
import { encounterOf, membersOf } from "../../play/combat/state";
import { notify } from "../../play/users/notify";
import type { Context } from "../shared/base";
import { nameAndImageOf } from "./names";

function nameIn(combat: Combat.Implementation, id: string): string {
  const [combatant] = membersOf(combat, [id]);
  return combatant?.visible ? nameAndImageOf(combatant).name : t("someone");
}

/** The swaps that have been asked for, and those that this user could ask for. */
export function swapContext(combat: Combat.Implementation, { fight, fighters, world }: Encounter): Context {
  if (!world.config.order.swaps || !fight.step || isSurpriseRound(fight)) return {};
  const owns = (id: string): boolean => Boolean(combat.combatants.get(id)?.isOwner);
  const names = (from: string, to: string): Record<string, string> => ({
    from: nameIn(combat, from),
    to: nameIn(combat, to),
  });
  const free = swappers(fight, fighters).filter(
    (id) => combat.combatants.get(id)?.visible && !fight.swaps.some((swap) => isInSwap(swap, id)),
  );
  return {
    swaps: fight.swaps.map(({ from, to, agreed }) => ({
      from,
      to,
      words: t(agreed ? "turns.swap.agreed" : "turns.swap.asked", names(from, to)),
      accepts: !agreed && owns(to),
      dropper: [to, from].find(owns),
    })),
    pairs: free
      .filter(owns)
      .flatMap((from) =>
        free
          .filter((to) => to !== from)
          .map((to) => ({ ids: `${from} ${to}`, label: t("turns.swap.pair", names(from, to)) })),
      ),
  };
}

const notified = new WeakMap<Combat.Implementation, string[]>();

/** Notifies a player of a new request to swap turns, since they may not have the tracker open. */
export function notifyOfSwaps(combat: Combat.Implementation): void {
  const asked = encounterOf(combat)
    .fight.swaps.filter(({ to, agreed }) => !agreed && !game.user.isGM && combat.combatants.get(to)?.isOwner)
    .map(({ from, to }) => t("turns.swap.notice", { from: nameIn(combat, from), to: nameIn(combat, to) }));
  for (const words of asked) if (!notified.get(combat)?.includes(words)) notify("info", words);
  notified.set(combat, asked);
}
