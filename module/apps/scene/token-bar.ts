import { attempt, UserError, numberIn, readCount, tidy } from "@fourfold/rules";
import { listenEverywhere } from "../../compat";
import { translatorFor } from "../../data/localize";
import { notify } from "../../play/users/notify";

/** Foundry hands an actor only the number that it made of the text. So the text is read first, and put plainly. */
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
  // As a change from what was shown, it keeps any damage that landed meanwhile.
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
