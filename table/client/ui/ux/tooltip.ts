import { game, i18n, strict } from "../../core/index.ts";
import { cleanHTML, closest, find } from "../dom.ts";

const GAP = 6;

function show(tooltip: HTMLElement, target: HTMLElement, tooltipText = target.dataset.tooltipText): void {
  const { tooltipHtml, tooltip: keyOrHTML } = target.dataset;
  if (tooltipText) tooltip.textContent = tooltipText;
  else if (keyOrHTML && i18n.has(keyOrHTML)) tooltip.textContent = i18n.localize(keyOrHTML);
  else tooltip.innerHTML = cleanHTML(tooltipHtml ?? keyOrHTML ?? "");
  if (!tooltip.hasChildNodes()) tooltip.textContent = target.ariaLabel;
  if (!tooltip.hasChildNodes()) return;

  tooltip.showPopover();
  const { left, width, top, bottom } = target.getBoundingClientRect();
  const { offsetWidth, offsetHeight } = tooltip;
  const fitsBelow = bottom + GAP + offsetHeight < innerHeight;
  tooltip.style.left = `${Math.max(0, Math.min(left + (width - offsetWidth) / 2, innerWidth - offsetWidth))}px`;
  tooltip.style.top = `${fitsBelow ? bottom + GAP : top - GAP - offsetHeight}px`;
}

export function activateTooltips(): void {
  const tooltip = find("#tooltip");
  const activate = (target: HTMLElement, { text }: { text?: string } = {}): void => show(tooltip, target, text);
  Object.assign(game, { tooltip: strict("game.tooltip", { activate, deactivate: () => tooltip.hidePopover() }) });
  document.addEventListener("pointerdown", () => tooltip.hidePopover());
  document.addEventListener("pointerover", (event) => {
    tooltip.hidePopover();
    const target = closest(event, "[data-tooltip], [data-tooltip-text], [data-tooltip-html]");
    if (target) show(tooltip, target);
  });
}
