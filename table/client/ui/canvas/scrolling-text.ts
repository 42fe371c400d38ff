import { find, h } from "../dom.ts";
import type { Point } from "./grid.ts";

export async function createScrollingText({ x, y }: Point, content: string, { fill = "#fff" } = {}): Promise<void> {
  const style = `left: ${x}px; top: ${y}px; color: ${fill}`;
  const element = h("span", { class: "scrolling-text", "aria-hidden": "true", style }, content);
  find("#scene").append(element);
  await element.animate({ translate: ["-50% -50%", "-50% -250%"] }, 2000).finished;
  element.remove();
}
