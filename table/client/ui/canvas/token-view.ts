import { CONST, generation, i18n, type ActiveEffect } from "../../core/index.ts";
import { h } from "../dom.ts";
import type { Token } from "./token.ts";

/** The class for something shown under a display mode, or null when this user may not see it. */
function displayClass({ isOwner, controlled }: Pick<Token, "isOwner" | "controlled">, mode: number): string | null {
  const { ALWAYS, OWNER, CONTROL, HOVER, OWNER_HOVER } = CONST.TOKEN_DISPLAY_MODES;
  if (mode === ALWAYS || (mode === OWNER && isOwner) || (mode === CONTROL && controlled)) return "";
  return mode === HOVER || (mode === OWNER_HOVER && isOwner) ? "on-hover" : null;
}

function bar(token: Token, name: "bar1" | "bar2"): HTMLElement | null {
  const shown = displayClass(token, token.document.displayBars);
  const attribute = token.document.getBarAttribute(name);
  if (shown === null || attribute?.type !== "bar" || !attribute.max) return null;
  const { value, max } = attribute;
  const style = `--share: ${(100 * Math.max(0, Math.min(value, max))) / max}%`;
  return h("span", { class: `token-bar ${name} ${shown}`, style, "data-value": value, "data-max": max });
}

function showsIcon(effect: ActiveEffect): boolean {
  if (generation === 13) return effect.isTemporary;
  const { ALWAYS, CONDITIONAL } = CONST.ACTIVE_EFFECT_SHOW_ICON;
  return effect.showIcon === ALWAYS || (effect.showIcon === CONDITIONAL && effect.isTemporary);
}

export function drawToken(token: Token): void {
  const { element, document, bounds } = token;
  const nameShown = displayClass(token, document.displayName);
  const icons = (token.actor?.appliedEffects ?? [])
    .filter(showsIcon)
    .map(({ img, name }) => h("img", { src: img, alt: name }));

  element.className = ["token", token.isTargeted && "targeted", document.hidden && "concealed"]
    .filter(Boolean)
    .join(" ");
  element.hidden = !token.visible;
  element.ariaPressed = String(token.controlled);
  element.ariaLabel = token.isOwner || nameShown !== null ? token.name : i18n.localize("TABLE.Board.Token");
  element.style.cssText = `left: ${bounds.x}px; top: ${bounds.y}px; width: ${bounds.width}px; height: ${bounds.height}px`;
  const parts = [
    h("img", { src: document.texture.src, alt: "" }),
    h("span", { class: "token-effects" }, ...icons),
    bar(token, "bar1"),
    bar(token, "bar2"),
    nameShown === null ? null : h("span", { class: `token-name ${nameShown}` }, token.name),
  ];
  element.replaceChildren(...parts.filter((part) => part !== null));
}
