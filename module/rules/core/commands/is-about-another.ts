import { Resolver } from "../rolls/resolver";
import { DiceTray, PLACEHOLDERS } from "../rolls/tray";
import type { Command } from "../values/command";
import { attempt } from "../values/errors";
import type { World } from "../world/world";
import { specOf } from "./resolve";

/**
 * Whether a check depends on its target. Awareness uses the light at the target, and a social check its disposition.
 */
export function isAboutAnother(world: World, command: Command): boolean {
  const resolver = new Resolver(world, { ...command, anyway: true }, new DiceTray([], PLACEHOLDERS));
  attempt(() => specOf(world, command.do)?.resolve(resolver, command));
  return resolver.situations.some(({ situation: { tags } }) => tags.has("awareness") || tags.has("social"));
}
