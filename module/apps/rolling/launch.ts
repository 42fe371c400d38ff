import { isAboutAnother, specOf, type Command } from "@fourfold/rules";
import { withArea } from "./place-area";
import { aimedTogether } from "../../canvas/group-attack";
import { aimed } from "../../canvas/targets";
import { creatureAt } from "../../play/creatures/lookup";
import { run, worldFor, type RunOptions } from "../../play/rolling/run";
import { tryAndNotify } from "../../play/users/notify";
import { RollDialog } from "./roll-dialog";

/** Damage or healing for the user's own creatures needs nobody's say-so. */
const isOwnAmount = ({ do: name, to = [] }: Command): boolean =>
  ["damage", "heal", "fall", "statDamage"].includes(name) &&
  to.length > 0 &&
  to.every((id) => creatureAt(id)?.parent.isOwner);

/** What a click on a roll does: it takes the user's targets, and opens the dialog unless Shift is held. */
export async function launch(given: Command, skipDialog: boolean, chosen: RunOptions = {}): Promise<void> {
  const options = { apply: isOwnAmount(given), ...chosen };
  // Kept, so that a GM who does it anyway need not place its area again.
  let located: Command | undefined;
  await tryAndNotify(async (anyway) => {
    const { world } = worldFor(given, options.absent);
    const spec = specOf(world, given.do);
    const aimCheck = (check: Command): Command => (isAboutAnother(world, check) ? aimed(check) : check);
    const aims = spec?.targeted ? aimedTogether(given) : given.do === "check" ? aimCheck : undefined;
    located ??= spec?.targeted && !given.to ? await withArea(world, given) : given;
    if (!located) return;
    const aim = located.to ? undefined : aims;
    const command = aim ? aim(located) : located;
    if (spec?.ask(command).length && !skipDialog)
      await new RollDialog({ command, spec, world, options, aim }).render({ force: true });
    else await run(anyway ? { ...command, anyway } : command, options);
  });
}
