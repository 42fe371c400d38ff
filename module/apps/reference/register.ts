import { listenEverywhere } from "../../compat";

/** Links are many and seldom used, so the page listens for all of them, and looks one up only when it is touched. */
export function registerReference(): void {
  for (const type of ["pointerover", "pointerout", "focusin", "focusout", "click", "keydown"]) {
    listenEverywhere(type, (link, event) => {
      if (link.dataset.topics) void import("./follow").then(({ follow }) => follow(link, event));
    });
  }
}
