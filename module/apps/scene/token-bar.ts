import { attempt, UserError, numberIn, readCount, tidy } from "@fourfold/rules";
import { listenEverywhere } from "../../compat";
import { translatorFor } from "../../data/localize";
import { notify } from "../../play/users/notify";

/**
 * Rewrites the text typed on a token's bar as `+3`, `-3` or `=3` before Foundry parses it, because the actor receives
 * only Foundry's number.
 */
function readBar(input: HTMLInputElement, event: Event): void {
  const shown = numberIn(input.defaultValue);
  // A percentage is left to Foundry.
  if (shown === undefined || !tidy(input.value) || input.value.includes("%")) return;
  const count = attempt(() => readCount(input.value));
  if (count instanceof UserError) {
    event.stopPropagation();
    input.value = input.defaultValue;
    return notify("warn", translatorFor()(count.text));
  }
  // A plain number is sent as a change from the value shown, so that damage taken meanwhile is kept.
  const by = count.how === "by" ? count.value : count.value - shown;
  input.value = count.how === "set" ? `=${count.value}` : by < 0 ? String(by) : `+${by}`;
}

export function registerTokenBar(): void {
  listenEverywhere(
    "change",
    (target, event) => {
      if (target instanceof HTMLInputElement && target.matches("#token-hud [name^=bar]")) readBar(target, event);
    },
    true,
  );
}
