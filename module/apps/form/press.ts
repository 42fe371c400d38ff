/**
 * Pressing a button blurs the field being typed in, which saves it and redraws the sheet. If the button were replaced
 * before it is released, the click would be lost, so a redraw waits for `released`.
 */
export class Press {
  released: Promise<void> = Promise.resolve();

  listen(root: HTMLElement): void {
    root.addEventListener("pointerdown", (event) => {
      const button = (event.target as Element).closest("button:enabled"); // An event's target in a form is an element.
      if (!button || event.button !== 0) return;
      this.released = new Promise((resolve) => {
        // The click follows the release within the same task.
        const finish = (): void => void setTimeout(resolve);
        for (const type of ["pointerup", "pointercancel", "pointerleave"])
          for (const target of [button, root]) target.addEventListener(type, finish, { once: true });
      });
    });
  }
}
