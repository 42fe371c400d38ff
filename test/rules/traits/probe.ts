import { playScenario } from "@fourfold/rules/scenario";
import { expect, test } from "vitest";
import { library } from "../harness";

type Given = Record<string, unknown>;

/** One claim about a shipped trait. The creature `a` has the trait, and `b` is a bystander. */
export interface Probe {
  trait: string;
  says: string;
  parameters?: Given;
  /** More about `a`, as in a scenario. Its `items` join the trait. */
  a?: Given & { items?: Given[] };
  b?: Given;
  /** A scenario's `game`, `extras` and `rulings`. */
  choices?: Given;
  /** Each is taken by `a`, unless it has a `who`. */
  steps: Given[];
  /** Figures by their path in the scenario's result, such as `steps.0.target`. */
  gives: Given;
}

function figuresOf({ trait, parameters, a = {}, b = {}, choices, steps, gives }: Probe, from: typeof library) {
  const creatures = { a: { ...a, items: [{ use: trait, ...parameters }, ...(a.items ?? [])] }, b };
  const { result } = playScenario({ ...choices, creatures, steps: steps.map((step) => ({ who: "a", ...step })) }, from);
  if ("error" in result) return result;
  const at = (path: string) => path.split(".").reduce<unknown>((value, key) => (value as Given)?.[key], result);
  return Object.fromEntries(Object.keys(gives).map((path) => [path, at(path)]));
}

const withoutRules = (slug: string) => ({
  ...library,
  catalogue: library.catalogue.map((entry) =>
    entry.type === "trait" && entry.slug === slug ? { ...entry, rules: [] } : entry,
  ),
});

/** Each probe must give its figures with the trait, and others once the trait's rules are removed. */
export function probeAll(probes: Probe[]) {
  for (const probe of probes) {
    test(`${probe.trait}: ${probe.says}`, () => {
      expect(figuresOf(probe, library)).toEqual(probe.gives);
      expect(figuresOf(probe, withoutRules(probe.trait))).not.toEqual(probe.gives);
    });
  }
}
