import { decimal, integer, optional, type Move } from "@fourfold/rules";
import { write } from "../../data/write";
import { membersOf, setInitiative } from "../../play/combat/state";
import type { Actions } from "../shared/base";
import { moveFight, rollInitiative, standUp } from "../../play/combat/turns";
import { numberFrom } from "../form/read-form";
import { launch } from "../rolling/launch";
import type { Tracker } from "./tracker";

export const ACTIONS: Actions<Tracker> = {
  /** The button names the move, and the fields beside it give its counts and its name. */
  async turnMove(_event, button) {
    const { move, only, ambush } = button.dataset;
    const field = (name: string): HTMLInputElement | null | undefined =>
      button.closest("[data-fields]")?.querySelector<HTMLInputElement>(`[data-field=${name}]`);
    const counts = field("ticks");
    const [id, other] = field("pair")?.value.split(" ") ?? [button.dataset.id, button.dataset.other];
    const given = {
      do: move,
      id,
      other,
      ambush,
      only: only?.split(" "),
      ticks: counts ? numberFrom(counts, optional(integer(Number(counts.dataset.min)))) : undefined,
      name: field("name")?.value,
      hidden: field("hidden")?.checked,
    };
    if (move === "event") this.typed.delete(field("name")?.id ?? "");
    // The rules check every field.
    if (this.viewed) await moveFight(this.viewed, given as Move);
  },
  async turnReact({ shiftKey }, { dataset }) {
    const who = this.viewed?.combatants.get(dataset.id ?? "")?.actor?.uuid;
    if (who) await launch({ do: "react", who }, shiftKey);
  },
  async turnStand(_event, { dataset }) {
    if (this.viewed) await standUp(this.viewed, dataset.id ?? "");
  },
  async turnRoll(_event, { dataset }) {
    if (this.viewed) await rollInitiative(this.viewed, [dataset.id ?? ""]);
  },
  turnSelect(_event, { dataset }) {
    const standing = this.viewed
      ? membersOf(this.viewed, dataset.ids?.split(" ")).filter((one) => !one.isDefeated)
      : [];
    for (const [index, { tokenId }] of standing.entries())
      canvas?.tokens?.get(tokenId ?? "")?.control({ releaseOthers: !index });
  },
  async turnHide(_event, { dataset }) {
    const combatant = this.viewed?.combatants.get(dataset.id ?? "");
    if (combatant) await write(combatant, { hidden: !combatant.hidden });
  },
  async turnFinish() {
    await this.viewed?.endCombat();
  },
};

/** An empty field takes the roll away. */
export async function typeInitiative(combat: Combat.Implementation, input: HTMLInputElement): Promise<void> {
  const initiative = numberFrom(input, optional(decimal())) ?? null;
  await setInitiative(combat, input.dataset.initiative?.split(" ").map((id) => ({ id, initiative })) ?? []);
}
