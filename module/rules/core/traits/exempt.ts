import type { Being } from "../being";
import type { Reason } from "../reasons";

/** Why harm or help with these tags does nothing to the target, if the game or an extra says so. */
export const exemptionOf = (target: Being, tags: Iterable<string>, effect: "harm" | "help"): Reason | undefined =>
  target.world.rulesets.map((ruleset) => ruleset.exempt?.(target, new Set(tags), effect)).find(Boolean);
