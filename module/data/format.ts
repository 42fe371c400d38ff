import { FORMAT, Refusal, text } from "@fourfold/rules";
import { Model } from "./schema";

export const worldFormat = (): number => game.settings.get("fourfold", "format");

export const worldIsNewer = (): boolean => worldFormat() > FORMAT;

export function checkFormat(): void {
  if (worldIsNewer()) throw new Refusal(text("refusal.newerWorld"));
}

/** A document that is not of our types has no format, so it is neither older nor newer. */
export const formatOf = ({ system }: { system?: unknown }): number =>
  system instanceof Model ? system.format : FORMAT;
