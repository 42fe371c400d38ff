import { resolveCommand } from "../commands/resolve";
import type { Die } from "../rolls/dice";
import type { Outcome } from "../rolls/outcome";
import { chances, type Chance, type JudgedDie, type Plan } from "../rolls/plan";
import { DiceTray, PLACEHOLDERS } from "../rolls/tray";
import type { Command } from "../values/command";
import { evaluate, type Variables } from "../values/formula/evaluate";
import type { World } from "../world/world";

/** A command has few likely results, and the rest would not change a choice. */
const MOST_PROSPECTS = 24;

/** A tray in which each plan has a result chosen for it, and each formula comes to its mean. */
class ChosenTray extends DiceTray {
  /** The results of the first plan that had none chosen. It is given the first of them. */
  open?: Chance<unknown>[];
  private plans = 0;

  /** `choices` holds, for each plan in turn, the index of its result. */
  constructor(private readonly choices: number[]) {
    super([], PLACEHOLDERS);
  }

  override rollPlan<R>(plan: Plan<R>): { result: R; dice: JudgedDie[] } {
    const results = distinctResults(plan);
    const chosen = this.choices[this.plans++];
    if (chosen === undefined) this.open ??= results;
    const rolled = super.rollPlan(plan);
    return { ...rolled, result: results[chosen ?? 0]?.result ?? rolled.result };
  }

  override rollFormula(
    formula: string,
    variables: Variables,
    role: string,
    owner: string,
  ): { total: number; dice: Die[] } {
    const total = evaluate(formula, variables, (count, sides) => Math.round((count * (sides + 1)) / 2));
    return { ...super.rollFormula(formula, variables, role, owner), total };
  }
}

/** Each result of a plan once, the likeliest first. */
function distinctResults<R>(plan: Plan<R>): Chance<R>[] {
  const merged = new Map<string, Chance<R>>();
  for (const { result, chance } of chances(plan)) {
    const key = JSON.stringify(result);
    merged.set(key, { result, chance: chance + (merged.get(key)?.chance ?? 0) });
  }
  return [...merged.values()].toSorted((a, b) => b.chance - a.chance);
}

/** What a command may come to, with the exact chance of each outcome, and with mean damage. Throws if it is refused. */
export function prospectsOf(world: World, command: Command): Chance<Outcome>[] {
  const found: Chance<Outcome>[] = [];
  const explore = (choices: number[], chance: number): void => {
    if (found.length >= MOST_PROSPECTS) return;
    const tray = new ChosenTray(choices);
    const result = resolveCommand(world, command, tray);
    if (!tray.open) found.push({ result, chance });
    for (const [index, next] of (tray.open ?? []).entries()) explore([...choices, index], chance * next.chance);
  };
  explore([], 1);
  return found;
}
