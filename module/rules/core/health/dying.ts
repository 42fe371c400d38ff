import type { Being } from "../being";
import type { Change } from "../changes/change";
import type { Resolved } from "../command";
import { Refusal } from "../errors";
import { rowFor, verdictOf, type Offer } from "../outcome";
import type { Line } from "../profile";
import { remark, type Reason } from "../reasons";
import type { Resolver } from "../resolver";
import { numberRuling } from "../rulings";
import { named, text, word } from "../text";

export const FIRST_AID = numberRuling("firstAid", 10, 0, 100);

export const gains = ({ id: to }: Being, id: string): Change => ({ kind: "condition", to, id, active: true });

export const deathSaveFor = (being: Being): Offer[] =>
  being.is("dying") && being.world.game.commands.deathSave
    ? [{ label: word("deathSave"), command: { do: "deathSave", who: being.id } }]
    : [];

export function requireDying(being: Being): void {
  if (!being.is("dying")) throw new Refusal(text("dying.not", { who: named(being.id) }));
}

/** An ally's ordinary check, which makes one dying creature stable. `why` is for a game with no target number. */
export function giveFirstAid(resolver: Resolver, check: (target: number) => Resolved, why?: Reason): Resolved {
  const { world, targets, who } = resolver;
  const [patient, another] = targets;
  if (!patient || another || patient === who) throw new Refusal(text("dying.onePatient"));
  requireDying(patient);
  const target = world.ruling(FIRST_AID);
  const { rows, result } = check(target);
  const success = resolver.forced(patient.id) ?? Boolean(result?.success);
  const tended = rowFor(patient.id, {
    verdict: verdictOf(success, "becomes-stable", "still-dying"),
    remarks: [why ?? remark(text("dying.aid", { target }), world.from(FIRST_AID))],
    changes: success ? [gains(patient, "stable")] : [],
  });
  return { title: word("stabilize"), rows: [...rows, tended], result };
}

export const firstAidLine = ({ id: who }: Being): Line => ({
  label: word("stabilize"),
  actions: [{ label: word("stabilize"), command: { do: "stabilize", who }, icon: "kit-medical" }],
});
