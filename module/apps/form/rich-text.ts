const textIn = (root: Element): string | undefined => {
  const editor = root.querySelector("prose-mirror");
  return editor && "value" in editor ? String(editor.value) : undefined;
};

/** Foundry's editor saves by its own button, so a redraw, as when damage lands, would drop what is being typed. */
export class RichText {
  private saved?: string;

  /** After a redraw, and after the editor has saved. */
  note(root: Element): void {
    this.saved = textIn(root);
  }

  /** Gives it once, however many redraws are waiting. */
  takeUnsaved(root: Element | null | undefined): string | undefined {
    const [before, now] = [this.saved, root ? textIn(root) : undefined];
    this.saved = now;
    return before === undefined || now === before ? undefined : now;
  }
}
