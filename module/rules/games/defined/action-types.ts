import type { CommandSpec } from "../../core/rolls/command";
import { COMMON_COMMANDS } from "../../core/commands";
import { choice, initially, optional } from "../../core/values/fields";
import type { Game } from "../../core/world/game";
import { remark } from "../../core/values/reasons";
import { word } from "../../core/values/text";

const ACTION = choice([
  "standard-action",
  "move-action",
  "full-round",
  "swift-action",
  "immediate-action",
  "free-action",
]);
const USUAL = initially("standard-action", ACTION);
const FIELD_BY_TYPE = { weapon: USUAL, spell: USUAL, definition: optional(ACTION), feat: optional(ACTION) };

const showingAction = (spec: CommandSpec): CommandSpec => ({
  ...spec,
  resolve(resolver, command) {
    const resolved = spec.resolve(resolver, command);
    const item = resolved.item && resolver.who.item(resolved.item.id);
    const field = Object.entries(FIELD_BY_TYPE).find(([type]) => type === item?.type)?.[1];
    const action = item?.fields.actionType || field?.initial;
    if (item && typeof action === "string") resolver.remarks.push(remark(word(action), item.origin));
    return resolved;
  },
});

/** Items name the action that using them takes, and their cards show it. Nothing counts a turn's actions. */
export function withActionTypes(game: Game): Game {
  const [itemTypes, commands] = [{ ...game.itemTypes }, { ...game.commands }];
  for (const [id, actionType] of Object.entries(FIELD_BY_TYPE))
    itemTypes[id] = { ...itemTypes[id], fields: { ...itemTypes[id]?.fields, actionType } };
  for (const name of ["attack", "cast", "power", "use"]) {
    const spec = commands[name] ?? COMMON_COMMANDS[name];
    if (spec) commands[name] = showingAction(spec);
  }
  return { ...game, itemTypes, commands };
}
