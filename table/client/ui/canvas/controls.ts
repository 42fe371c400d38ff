import { Hooks, i18n, strict } from "../../core/index.ts";
import { button, find, h } from "../dom.ts";

interface Tool {
  title: string;
  icon: string;
  visible?: boolean;
  onChange(event: Event, active: boolean): void;
}

/** The buttons that a system adds to the token controls. */
export function drawControls(): void {
  const tools: Record<string, Tool> = {};
  Hooks.callAll("getSceneControlButtons", strict("controls", { tokens: { tools } }));
  for (const tool of Object.values(tools).filter(({ visible = true }) => visible)) {
    const icon = h("i", { class: tool.icon, "aria-hidden": "true" });
    find("#banner").append(button({}, (event) => tool.onChange(event, true), icon, i18n.localize(tool.title)));
  }
}
