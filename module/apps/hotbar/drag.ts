import { tryAndNotify } from "../../play/users/notify";
import { isSecondClick } from "../shared/clicks";
import type { Dragged, Shortcut } from "./macro";

const OWNED_ITEM = /^(Actor|Scene)\..*\.Item\.\w+$/;

/** Foundry needs the answer at once, so the macro is made afterwards. */
export function onHotbarDrop(_hotbar: unknown, data: Dragged, slot: number): boolean {
  if (!data.fourfold && !OWNED_ITEM.test(data.uuid ?? "")) return true;
  void import("./macro").then(({ assignMacro }) => assignMacro(data, slot));
  return false;
}

/** What a hotbar macro calls. */
export const runShortcut = (shortcut: Shortcut, skipDialog: boolean = false): Promise<void> =>
  isSecondClick()
    ? Promise.resolve()
    : tryAndNotify(async () => (await import("./macro")).follow(shortcut, skipDialog));
