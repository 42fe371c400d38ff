import type { Reason } from "../../values/reasons";
import type { Text } from "../../values/text";

export function keysOf(label: Text): string[] {
  if (Array.isArray(label)) return label.flatMap(keysOf);
  if (typeof label !== "object" || "creature" in label || "secretOf" in label || "path" in label) return [];
  return ["word" in label ? `word.${label.word}` : label.key];
}

/** What the rules reference may explain a reason under, the most particular first. */
export const topicsOf = ({ label, item, ruling, origin }: Reason, figure: Text = []): string[] => [
  ...(item ? [`item:${item}`] : []),
  // A label that is no key is most often an item's name.
  ...(typeof label === "string" ? ["name"] : []),
  ...(ruling ? [`ruling:${ruling}`] : []),
  // Every figure has a base, so its own page says more.
  ...keysOf([label, figure]).filter((key) => key !== "reason.base"),
  `origin.${origin}`,
];
