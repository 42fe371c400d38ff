import { describeTag, SENSES, type Parameter } from "@fourfold/rules";
import type { FormContext } from "./controls";

export interface Suggestion {
  value: string;
  label: string;
}

/** The tags that rules commonly use, with their labels. Users can also type any other tag. */
export function tagSuggestions(parameters: Parameter[], { world, say }: FormContext): Suggestion[] {
  const known = [
    ...parameters.flatMap(({ id, options }) => [`param:${id}`, ...options.map((option) => `param:${id}:${option}`)]),
    ...world.vocabulary("tag"),
    ...["bright", "normal", "dim", "dark"].map((light) => `light:${light}`),
    ...SENSES.map((sense) => `sense:${sense}`),
    ...world.vocabulary("condition").flatMap((id) => [`self:${id}`, `other:${id}`]),
    "other:cause",
  ];
  return [...new Set(known.map((tag) => tag.toLowerCase()))].map((value) => ({
    value,
    label: say(describeTag(value, world, parameters)),
  }));
}

/** The tag that was meant, whether its id or its words were typed. */
export function tagFor(typed: string, suggestions: Suggestion[]): string {
  const lower = typed.toLowerCase();
  const found = suggestions.find(({ value }) => value === lower);
  return (found ?? suggestions.find(({ label }) => label.toLowerCase() === lower))?.value ?? lower;
}
