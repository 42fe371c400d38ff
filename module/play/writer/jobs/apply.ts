import {
  attempt,
  cardIn,
  changedBy,
  effectsOf,
  namedIn,
  Refusal,
  same,
  text,
  UserError,
  type ChangeSet,
  type CommandStep,
  type Effects,
  type HistoryEntry,
  type Nearby,
} from "@fourfold/rules";
import { cardOf } from "../../../data/card-model";
import { requireCreature } from "../../creatures/lookup";
import { checkMayApply } from "../../users/permissions";
import type { JobResult, Work } from "../write-entry";
import { partOf, requireCard } from "./headings";
import type { ApplyJob } from "./job";

/** Applies each change set that it can, against its creature as it then is. Returns why the first of the others failed. */
export function applyEach(
  changeSets: ChangeSet[],
  { draft, sender }: Work,
  { nearby = [], anyway = false, unchecked = [] }: { nearby?: Nearby[]; anyway?: boolean; unchecked?: ChangeSet[] },
): UserError | undefined {
  const results = changeSets.map((changeSet) =>
    attempt(() => {
      changedBy(changeSet).forEach(requireCreature);
      if (!unchecked.includes(changeSet)) checkMayApply(sender, changeSet);
      const auras = nearby.filter(({ to }) => namedIn(changeSet).includes(to));
      draft.apply(changeSet.key, auras, anyway && sender.isGM);
    }),
  );
  return results.find((result) => result instanceof UserError);
}

export function runApplyJob({ keys, nearby, anyway }: ApplyJob, work: Work): JobResult {
  const { entry, step } = requireCard(cardIn(keys[0] ?? ""), work);
  const changeSets = step.roll.effects.changeSets.filter(({ key }) => keys.includes(key));
  checkCardIsTrue(step, entry);
  const failure = applyEach(changeSets, work, { nearby, anyway });
  return { heading: partOf(entry), failure };
}

/** A player can edit their own card, which must not show the GM one thing while Apply does another. */
function checkCardIsTrue({ id, roll }: CommandStep, { user }: HistoryEntry): void {
  const shown = game.users.get(user)?.isGM ? undefined : cardOf(game.messages.get(id));
  const plain = ({ changeSets }: Effects): unknown =>
    changeSets.map(({ key, changes }) => [key, changes.map((change) => ({ ...change, override: undefined }))]);
  if (shown && !same(plain(effectsOf(id, shown.outcome)), plain(roll.effects)))
    throw new Refusal(text("refusal.edited"));
}
