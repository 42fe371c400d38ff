const textIn = (root: Element): string | undefined => {
  // In source view, the text is in a nested editor and is missing from the outer editor's value.
  const editor = root.querySelector("prose-mirror code-mirror") ?? root.querySelector("prose-mirror");
  return editor && "value" in editor ? String(editor.value) : undefined;
};

/**
 * Tracks unsaved text in Foundry's editor. The editor saves only by its own button, so a redraw or closing the sheet
 * would lose the text.
 */
export class RichText {
  private saved?: string;

  /** Call after each render. */
  note(root: Element): void {
    this.saved = textIn(root);
  }

  /** The editor fires `change` when it saves. A `change` from inside it, as from source view, is not a save. */
  changed({ target }: Event): void {
    if (target && "localName" in target && target.localName === "prose-mirror" && "value" in target)
      this.saved = String(target.value);
  }

  /** Returns the unsaved text, if any, and marks it as saved, so that several waiting redraws save it only once. */
  takeUnsaved(root: Element | null | undefined): string | undefined {
    const [before, now] = [this.saved, root ? textIn(root) : undefined];
    this.saved = now;
    return before === undefined || now === before ? undefined : now;
  }
}
