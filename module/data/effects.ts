import { syntheticItem, text, type Item, type Json, type Text } from "@fourfold/rules";
import { changesOf } from "../compat";

/** A key that Active Effects may change, and the trait rule that such a change amounts to. */
export interface EffectTarget {
  path: string;
  /** The total change that all effects made to it. */
  moved: number;
  rule: Record<string, Json>;
}

/**
 * Turns the changes made by Active Effects into trait rules, so that each effect is listed as a reason. An effect that
 * adds is listed with its own amount. The remainder is credited to the effects that multiply or override.
 */
export function effectItems(effects: ActiveEffect.Implementation[], targets: EffectTarget[]): Item[] {
  const changes = effects.flatMap((effect) => changesOf(effect).map((change) => ({ ...change, name: effect.name })));
  return targets.flatMap(({ path, moved, rule }) => {
    const own = changes.filter(({ key }) => key === `system.${path}`);
    const plain = own.filter(({ adds, subtracts, value }) => (adds || subtracts) && Number.isFinite(Number(value)));
    const shares = plain.map(({ name, value, subtracts }): [Text, number] => [
      name,
      Math.floor(Number(value)) * (subtracts ? -1 : 1),
    ]);
    const others = own.filter((change) => !plain.includes(change)).map(({ name }) => name);
    const rest = Math.floor(moved) - shares.reduce((total, [, value]) => total + value, 0);
    if (rest) shares.push([others.length ? others : text("reason.otherEffects"), rest]);
    return shares.map(([name, value], index) =>
      syntheticItem(`effect-${path}-${index}`, name, "effect", [{ ...rule, value }]),
    );
  });
}
