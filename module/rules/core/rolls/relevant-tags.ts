import type { PreparedCreature } from "../world/prepared-creature";
import type { Situation } from "../world/traits/active-rule";
import type { RuleKind } from "../world/traits/kinds";
import { rollHooks } from "./hooks";

const ABOUT_ROLLS: RuleKind[] = [
  "modifier",
  "targetMark",
  "edge",
  "automatic",
  "attackDice",
  "checkDice",
  "damage",
  "rider",
  "sense",
  "ignore",
  "prevent",
];
const ABOUT_DAMAGE: RuleKind[] = ["grade", "gradeShift", "reduction", "unaffected"];
/** Tags that hinder any creature's Awareness. */
const HINDRANCES = ["invisible", "magical-darkness", "blind-spot", "behind-wall"];

/**
 * The tags that would switch one of the rollers' rules on or off, so that the dialog offers only checkboxes that
 * matter.
 */
export function relevantTags(rolls: { roller: PreparedCreature; situation: Situation }[]): string[] {
  const found = rolls.flatMap(({ roller, situation }) => {
    const { derivedTags } = roller.world.game;
    const tickable = (tag: string): boolean => !tag.includes(":") && !derivedTags.includes(tag);
    const given = [...situation.tags];
    const kinds = situation.tags.has("damage") ? ABOUT_DAMAGE : ABOUT_ROLLS;
    const rules = roller.allRules.filter(({ rule }) => kinds.includes(rule.kind));
    const perceiving = situation.tags.has("awareness") || situation.tags.has("attack");
    const named = rules
      .filter(({ rule }) => perceiving || rule.kind !== "sense")
      .flatMap((one) => {
        const { if: all, any, unless } = one.rule;
        const wanted = [...all, ...any].filter(tickable);
        // The light and the sense can still change while the dialog is open.
        const open = all.filter((tag) => /^(light|sense):/.test(tag));
        const tags = new Set([...given.filter((tag) => !tickable(tag) || !unless.includes(tag)), ...wanted, ...open]);
        return one.appliesIn({ ...situation, tags }) ? [...wanted, ...unless.filter(tickable)] : [];
      });
    const saving = situation.tags.has("save") ? roller.everyRule("grade").filter(({ rule }) => rule.saves) : [];
    const noticing = situation.tags.has("awareness");
    const ticks = rollHooks(roller.world, "ticks").flatMap((hook) => hook(situation));
    return [...named, ...ticks, ...(noticing ? HINDRANCES : []), ...saving.flatMap(({ rule }) => rule.types)];
  });
  return [...new Set(found)];
}
