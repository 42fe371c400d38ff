import { i18n } from "../../core/index.ts";
import { h } from "../dom.ts";
import { cleanHTML } from "./clean-html.ts";

/** A plain editor in place of Foundry's rich one: it shows its enriched content until focused, and saves on blur. */
export class ProseMirrorElement extends HTMLElement {
  static formAssociated = true;

  readonly #internals = this.attachInternals();
  #editor: HTMLElement | undefined;
  #value: string | undefined;
  /** The content when the editor was opened. */
  #before: string | undefined;

  get form(): HTMLFormElement | null {
    return this.#internals.form;
  }

  get name(): string {
    return this.getAttribute("name") ?? "";
  }

  get #typed(): string | undefined {
    const html = this.#editor?.innerHTML;
    return this.#before === undefined || html === this.#before ? undefined : html;
  }

  get value(): string {
    return this.#typed ?? this.#value ?? this.getAttribute("value") ?? "";
  }

  set value(value: string) {
    this.#value = value;
    this.dispatchEvent(new Event("change", { bubbles: true }));
  }

  connectedCallback(): void {
    if (this.#editor) return;
    const label = this.ariaLabel ?? i18n.localize("TABLE.Editor");
    const editor = h("div", {
      class: "editor-content",
      role: "textbox",
      "aria-multiline": "true",
      "aria-label": label,
    });
    editor.innerHTML = this.innerHTML.trim() || cleanHTML(this.value);
    editor.addEventListener("focus", () => {
      this.#before = cleanHTML(this.value);
      if (editor.innerHTML !== this.#before) editor.innerHTML = this.#before;
    });
    // Put off, so that an editor that a redraw removes saves nothing, as in Foundry.
    editor.addEventListener("blur", () =>
      queueMicrotask(() => {
        const typed = this.#typed;
        this.#before = undefined;
        if (typed !== undefined) this.value = typed;
      }),
    );
    this.replaceChildren((this.#editor = editor));
    this.formDisabledCallback(this.matches(":disabled"));
  }

  formDisabledCallback(disabled: boolean): void {
    if (this.#editor) this.#editor.contentEditable = String(!disabled);
  }
}
