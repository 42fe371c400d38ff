const textIn = (root: Element): string | undefined => {
  // What is typed as HTML is in an editor of its own, and missing from the outer one's value.
  const editor = root.querySelector("prose-mirror code-mirror") ?? root.querySelector("prose-mirror");
  return editor && "value" in editor ? String(editor.value) : undefined;
};

/** Foundry's editor saves by its own button, so closing its sheet or a redraw, as when damage lands, would drop what is being typed. */
export class RichText {
  private saved?: string;

  /** After a redraw. */
  note(root: Element): void {
    this.saved = textIn(root);
  }

  /** The editor reports a change as it saves. A change within it, as in its HTML, has saved nothing. */
  changed({ target }: Event): void {
    if (target && "localName" in target && target.localName === "prose-mirror" && "value" in target)
      this.saved = String(target.value);
  }

  /** Gives it once, however many redraws are waiting. */
  takeUnsaved(root: Element | null | undefined): string | undefined {
    const [before, now] = [this.saved, root ? textIn(root) : undefined];
    this.saved = now;
    return before === undefined || now === before ? undefined : now;
  }
}
