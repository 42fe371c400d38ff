import { hasGivenUp, isOut, lineUp, type Slot } from "@fourfold/rules";
import { modelOfActor } from "../../data/creature-model";
import { t } from "../../data/speech";
import { coolDownIn, membersOf, standingIn, type Standing } from "../../play/fights";
import { viewerOf } from "../../play/viewer";
import type { Context } from "../base";

function faceOf({ actor, name, img }: Combatant.Implementation): { name: string; img?: string | null } {
  return !actor || viewerOf().member(actor.uuid) ? { name: name ?? "", img } : { name: t("someone") };
}

function memberRow(combatant: Combatant.Implementation, { fight, fighters, up, world }: Standing): Context {
  const { id, isOwner, hidden, initiative } = combatant;
  const { out, keeps } = fighters.find((one) => one.id === id) ?? {};
  const ticks = (fight.reacts[id ?? ""] ?? 0) - fight.now;
  const notes = [
    hidden && t("turns.hidden"),
    out && t("turns.defeated"),
    ticks > 0 && t(world.table.order.rounds ? "turns.reacted" : "turns.reactsIn", { ticks }),
    hasGivenUp(fight, id ?? "") && (keeps ? t("turns.keeps", { feet: keeps }) : t("turns.gaveUp")),
  ];
  const acts = isOwner && fight.step > 0 && !out;
  const moves = [up, ...fight.slots.filter(({ kind }) => kind === "movement")].some((slot) =>
    slot?.members.includes(id ?? ""),
  );
  return {
    ...faceOf(combatant),
    id,
    hidden,
    out,
    initiative,
    notes: notes.filter(Boolean).join(" · "),
    reacts: acts,
    handles: acts && moves,
    stands: acts && moves && modelOfActor(combatant.actor)?.creature.conditions.some((one) => one.id === "prone"),
  };
}

/** When a slot comes up. Within rounds, a turn is known by its initiative. */
function waitOf({ at, kind, members }: Slot, { fight, fighters, world }: Standing): string {
  if (!world.table.order.rounds) return t("turns.in", { ticks: Math.max(0, at - fight.now) });
  return kind === "turn" ? String(fighters.find(({ id }) => id === members[0])?.initiative) : "";
}

function slotRow(combat: Combat.Implementation, slot: Slot, standing: Standing, open: Set<string>): Context[] {
  const { fighters, up } = standing;
  const members = membersOf(combat, slot.members).filter(({ visible }) => visible);
  const [first] = members;
  if (slot.kind === "event" ? slot.hidden && !game.user.isGM : !first) return [];
  const face = first ? faceOf(first) : { name: slot.name ?? "" };
  const many = members.length > 1;
  const name = many ? t("turns.group", { name: face.name, count: members.length }) : face.name;
  const rows = slot.kind === "turn" ? members.map((one) => memberRow(one, standing)) : [];
  const out = isOut(slot, fighters);
  const row = {
    ...face,
    id: slot.id,
    kind: slot.kind,
    name: slot.kind === "movement" ? t("turns.movement", { name }) : name,
    ids: members.map(({ id }) => id).join(" "),
    active: slot === up,
    out,
    at: slot.at,
    wait: slot === up ? t("turns.now") : out ? t("turns.out") : waitOf(slot, standing),
    secret: slot.hidden,
    removable: game.user.isGM && slot.kind !== "turn",
    open: open.has(slot.id),
  };
  return [many ? { ...row, members: rows } : { ...row, single: rows[0] }];
}

/** All that the tracker shows this user, for any turn order. `open` names the groups that are unfolded. */
export function trackerContext(combat: Combat.Implementation, open: Set<string>): Context {
  const standing = standingIn(combat);
  const { fight, fighters, world, up } = standing;
  const { order } = world.table;
  const { isGM } = game.user;
  const slots = lineUp(fight, fighters).flatMap((slot) => slotRow(combat, slot, standing, open));
  const next = slots.find(({ active, out }) => !active && !out);
  const unrolled = fighters.filter(({ initiative }) => initiative === null);
  return {
    isGM,
    begun: fight.step > 0,
    heading: fight.step ? viewerOf().say(order.describe(fight.now)) : t("turns.notBegun"),
    game: world.game.id,
    rounds: order.rounds,
    slots: slots.map((slot, index) => ({
      ...slot,
      next: slot === next,
      opens:
        order.rounds &&
        !slot.out &&
        Number(slot.at) > Number(slots[index - 1]?.at ?? fight.now) &&
        viewerOf().say(order.describe(Number(slot.at))),
    })),
    unrolled: [...Map.groupBy(unrolled, (one) => order.groupOf(one, world)).values()].flatMap((group) => {
      const [first, ...rest] = membersOf(
        combat,
        group.map(({ id }) => id),
      ).filter(({ visible }) => visible);
      if (!first) return [];
      const { name, img } = faceOf(first);
      const label = rest.length ? t("turns.group", { name, count: rest.length + 1 }) : name;
      return [{ id: first.id, img, name: label, rolls: first.isOwner }];
    }),
    mayAct: fight.step > 0 && (isGM || membersOf(combat, up?.members).some(({ isOwner }) => isOwner)),
    isTurn: up?.kind === "turn",
    coolDown: coolDownIn(combat, standing),
    splits: isGM && up?.kind === "turn" && Boolean(order.movement),
  };
}
