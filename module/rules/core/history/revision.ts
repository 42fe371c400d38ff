import { applyChanges } from "../changes/apply";
import { withOverride, type Override } from "../changes/change";
import { alterationOf, alterDice } from "../commands/alter-dice";
import { resolve, type Resolution } from "../commands/resolve";
import { COMMAND_FIELDS } from "../rolls/command";
import type { Die } from "../rolls/dice";
import type { Offer, Outcome } from "../rolls/outcome";
import type { Command } from "../values/command";
import { Refusal } from "../values/errors";
import { pickFields } from "../values/read";
import { text } from "../values/text";
import type { World } from "../world/world";
import { effectsOf, rowKey } from "./effects";
import type { CommandStep, RecordedRoll } from "./entry";
import type { EntryDraft } from "./entry-draft";
import type { History } from "./history";
import { reproduces } from "./roll-again";

/** The ways to change an earlier roll, other than by a die. */
export interface Revision {
  override?: { row: string; to: Override };
  /** What one of the card's own offers `amends`. */
  amends?: Offer["amends"];
  /** More targets, which take the overrides of the row `like`. */
  targets?: { ids: string[]; like: string };
}

function revisedCommand(command: Command, { override, amends, targets }: Revision): Command {
  if (!override && !targets) return { ...command, ...amends };
  const { to, overrides } = pickFields(COMMAND_FIELDS, command);
  const added = targets?.ids.filter((id) => !to.includes(id)) ?? [];
  const copied = Object.fromEntries(added.map((id) => [id, overrides[targets?.like ?? ""] ?? {}]));
  return {
    ...command,
    ...amends,
    ...(added.length > 0 && { to: [...to, ...added] }),
    overrides: { ...overrides, ...copied, ...(override && { [override.row]: override.to }) },
  };
}

/** The roll with a new amount or scale put straight on its stored changes. Undefined for any other revision. */
function rescaled({ id, roll }: CommandStep, command: Command, { override }: Revision): RecordedRoll | undefined {
  const { overrides } = pickFields(COMMAND_FIELDS, roll.command);
  if (!override || override.to.success !== overrides[override.row]?.success) return undefined;
  const changeSets = roll.effects.changeSets.map((one) =>
    one.key === rowKey(id, { key: override.row })
      ? { ...one, changes: one.changes.map((change) => withOverride(change, override.to)) }
      : one,
  );
  return { ...roll, command, effects: { ...roll.effects, changeSets } };
}

/** Luck and rerolls are only for a creature's latest roll. */
export function mayAlter(history: History, { id, roll }: CommandStep, world: World, alteration: Command): boolean {
  const owner = roll.dice[Number(alteration.die)]?.owner;
  const stays = alterationOf(world, alteration.do)?.outlastsNextRoll;
  return owner === undefined || Boolean(stays) || history.latestRollOf(owner) === id;
}

/** The dice of a roll with one of them changed. The price is judged once the roll's own costs are paid. */
export function alteredDice(
  world: World,
  roll: RecordedRoll,
  alteration: Command,
  fresh: readonly Die[],
): Resolution<Die[]> {
  const earlier = resolve(world, roll.command, roll.dice);
  if (!("done" in earlier)) return { refused: text("refusal.stale"), negotiable: false };
  return alterDice(applyChanges(world, earlier.done.costs, "").world, earlier.done, alteration, fresh);
}

/** An earlier roll that is about to be changed. The caller rolls whatever dice its methods ask for. */
export class RollRevision {
  readonly step: CommandStep;
  readonly command: Command;
  /** The finished roll, where the rules no longer reproduce it and so only its amount can change. */
  readonly rescaled?: RecordedRoll;
  private readonly creatures: string[];
  private readonly world: World;

  constructor(
    draft: EntryDraft,
    card: string,
    revision: Revision,
    private readonly alteration?: Command,
    anyway: boolean = false,
  ) {
    const step = draft.history.command(card);
    if (!step) throw new Refusal(text("refusal.forgotten"));
    if (step.undone) throw new Refusal(text("refusal.undone"));
    this.step = step;
    this.command = revisedCommand(step.roll.command, revision);
    const more = [...(revision.targets?.ids ?? []), ...(alteration?.who === undefined ? [] : [alteration.who])];
    this.creatures = [...new Set([...step.roll.creatures, ...more])];
    this.world = draft.worldBefore(card, more);
    if (alteration && !anyway && !mayAlter(draft.history, step, this.world, alteration))
      throw new Refusal(text("refusal.notLatest"), true);
    if (reproduces(more.length ? draft.worldBefore(card) : this.world, step)) return;
    this.rescaled = rescaled(step, this.command, revision);
    if (!this.rescaled && !anyway) throw new Refusal(text("refusal.stale"), true);
  }

  /** The roll's dice, with the alteration if there is one. `fresh` holds the dice that were rolled for it. */
  dice(fresh: readonly Die[]): Resolution<Die[]> {
    const { roll } = this.step;
    return this.alteration ? alteredDice(this.world, roll, this.alteration, fresh) : { done: roll.dice };
  }

  resolve(dice: readonly Die[]): Resolution {
    return resolve(this.world, this.command, dice);
  }

  rollOf(outcome: Outcome): RecordedRoll {
    const { command, creatures, step } = this;
    return { ...step.roll, command, dice: outcome.dice, creatures, effects: effectsOf(step.id, outcome) };
  }
}
