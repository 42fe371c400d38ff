import type { CommandSpec } from "../../core/rolls/command";
import type { Subsystem } from "../../core/subsystems/define-game";
import { choice, initially, optional } from "../../core/values/fields";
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

/** The fields for an item that takes an action to use, and for one that may. */
export const TAKES_ACTION = { actionType: initially("standard-action", ACTION) };
export const MAY_TAKE_ACTION = { actionType: optional(ACTION) };

const showingAction = (spec: CommandSpec): CommandSpec => ({
  ...spec,
  resolve(resolver, command) {
    const resolved = spec.resolve(resolver, command);
    const item = resolved.item && resolver.who.item(resolved.item.id);
    const field = resolver.world.game.itemTypes[item?.type ?? ""]?.fields.actionType;
    const action = item?.fields.actionType || field?.initial;
    if (item && typeof action === "string") resolver.remarks.push(remark(word(action), item.origin));
    return resolved;
  },
});

/** Items name the action that using them takes, and their cards show it. Nothing counts a turn's actions. */
export const actionTypes: Subsystem = {
  extendCommand: (spec) => (["attack", "cast", "power", "use"].includes(spec.name) ? showingAction(spec) : spec),
};
