import { FORMAT, Refusal, text } from "@fourfold/rules";
import { Model } from "./schema";

export const worldFormat = (): number => game.settings.get("fourfold", "format");

export const worldIsNewer = (): boolean => worldFormat() > FORMAT;

export function checkFormat(): void {
  if (worldIsNewer()) throw new Refusal(text("refusal.newerWorld"));
}

/** The data format that a document was saved in. A document of another package's type counts as current. */
export const formatOf = ({ system }: { system?: unknown }): number =>
  system instanceof Model ? system.format : FORMAT;
