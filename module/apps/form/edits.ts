import type { Count } from "@fourfold/rules";
import { Queue } from "../../play/writer/queue";
import { unlessBusy } from "../shared/clicks";
import { labelOf, valueOf } from "./read-form";

type Input = HTMLInputElement | HTMLSelectElement;

export interface Edit {
  path: string;
  value: unknown;
  /** What the sheet calls the field, for a refusal to name. */
  label: string;
  /** What to do to a list, in place of setting a value: add, remove or move. */
  op?: string;
  /** For a field that counts something, whose `value` is the text typed: where it stood when the typing began. */
  counted?: { over?: number };
  /** What was typed there, once `value` is the number that it comes to. */
  count?: Count;
}

interface Unsaved {
  state: string | boolean;
  sent: boolean;
  began?: Promise<number | undefined>;
  /** The stored value that the refused one would have replaced. */
  refused?: { over: string | null };
}

const inputOf = ({ target }: Event): Input | null => (target as Element).closest<Input>("input[id], select[id]"); // An event's target in a form is an element.

const stateOf = (input: Input): string | boolean =>
  "checked" in input && input.type === "checkbox" ? input.checked : input.value;

const COUNT = "[data-kind=count]";
const isCount = (input: Input): input is HTMLInputElement => input.matches(COUNT);

const focusedIn = (root: HTMLElement): HTMLInputElement | null => root.querySelector("input[type=text]:focus");

/**
 * Saves a sheet's controls one by one. Only what changed is written, so that an edit never overwrites damage applied
 * meanwhile, and what has been typed but not yet saved survives the redraws that earlier edits cause.
 */
export class Edits {
  private readonly unsaved = new Map<string, Unsaved>();
  private readonly queue = new Queue();
  private root?: HTMLElement;
  private redrawing = false;

  /** `save` answers false for a value that it refuses, which then stays in its field to be corrected. */
  constructor(
    private readonly save: (edit: Edit) => Promise<boolean>,
    private readonly countAt?: (path: string) => Promise<number | undefined>,
  ) {}

  listen(root: HTMLElement): void {
    this.root = root;
    root.addEventListener("input", (event) => {
      const input = inputOf(event);
      input?.removeAttribute("aria-invalid");
      if (input) this.unsaved.set(input.id, { state: stateOf(input), sent: false, began: this.began(input) });
    });
    // Typing replaces a count, since "-5" edited to "-6" would deal 6 damage.
    root.addEventListener("focusin", (event) => {
      const input = inputOf(event);
      if (input && isCount(input) && !this.unsaved.has(input.id)) input.select();
    });
    // A button that changes a list waits its turn, or it would write over an edit that is still being saved.
    root.addEventListener("click", ({ target }) => {
      const button = (target as Element).closest<HTMLButtonElement>("button[data-op]"); // As in `inputOf`.
      if (!button) return;
      const { at: path = "", op } = button.dataset;
      void unlessBusy(button, () => this.queue.add(() => this.save({ path, op, value: button.value, label: path })));
    });
    // A value put back after a redraw fires no change event of its own.
    root.addEventListener("focusout", (event) => {
      const input = inputOf(event);
      if (input) this.commit(input);
    });
    root.addEventListener("keydown", (event) => {
      const input = inputOf(event);
      if (event.key !== "Enter" || input?.tagName !== "INPUT") return;
      event.preventDefault();
      this.commit(input);
    });
  }

  /** Whether the event came from a control that is saved here. */
  changed(event: Event): boolean {
    const input = inputOf(event);
    if (!input?.closest("[data-path]")) return false;
    this.commit(input);
    return true;
  }

  keepThrough(root: HTMLElement, redraw: () => void): void {
    const { selectionStart = null, selectionEnd = null } = focusedIn(root) ?? {};
    this.redrawing = true;
    try {
      redraw();
    } finally {
      this.redrawing = false;
    }
    this.restore(root);
    const focused = focusedIn(root);
    if (focused && isCount(focused) && !this.unsaved.has(focused.id)) focused.select();
    else focused?.setSelectionRange(selectionStart, selectionEnd);
  }

  forget(): void {
    this.unsaved.clear();
  }

  /** It is read after the edits that are being saved, which are no change by someone else. */
  private began(input: Input): Unsaved["began"] {
    const earlier = this.unsaved.get(input.id);
    if (earlier && !earlier.sent) return earlier.began;
    return isCount(input) ? this.queue.add(async () => this.countAt?.(input.dataset.path ?? "")) : undefined;
  }

  private restore(root: HTMLElement): void {
    for (const [id, { state, refused }] of this.unsaved) {
      const input = root.querySelector<Input>(`#${CSS.escape(id)}`);
      // A refused value must not hide a newer stored one.
      if (!input || (refused && refused.over !== input.getAttribute("value"))) this.unsaved.delete(id);
      else {
        if (stateOf(input) !== state)
          Object.assign(input, { [typeof state === "boolean" ? "checked" : "value"]: state });
        if (refused) input.ariaInvalid = "true";
      }
    }
  }

  private commit(input: Input): void {
    const edit = this.unsaved.get(input.id);
    // A row of a list is saved with its whole list, since Foundry replaces arrays.
    const control = input.closest<HTMLElement>("[data-kind=rows]") ?? input.closest<HTMLElement>("[data-path]");
    // A browser reports a change when a redraw removes a half-typed field.
    if (this.redrawing || !edit || edit.sent || !control?.dataset.path) return;
    edit.sent = true;
    // A count below 0 that is left as it was shown is no damage.
    if (isCount(input) && input.value === input.defaultValue) return void this.unsaved.delete(input.id);
    const { path, op } = control.dataset;
    const request = {
      path,
      op,
      value: valueOf(control),
      label: labelOf(input) ?? path,
    };
    // What is added to a list leaves its field empty for the next.
    if (op) edit.state = input.value = "";
    void this.queue.add(async () => {
      let saved = false;
      try {
        saved = await this.save({ ...request, counted: edit.began && { over: await edit.began } });
      } finally {
        this.settle(input, edit, saved);
      }
    });
  }

  private settle(input: Input, edit: Unsaved, saved: boolean): void {
    if (this.unsaved.get(input.id) !== edit) return;
    // The field that was typed in has been replaced by now.
    const entry = this.root?.querySelector<HTMLInputElement>(`#${CSS.escape(input.id)}:is([data-clears], ${COUNT})`);
    if (saved && entry) entry.value = entry.defaultValue;
    if (saved && entry?.matches(":focus")) entry.select();
    if (saved) return void this.unsaved.delete(input.id);
    edit.refused = { over: input.getAttribute("value") };
    if (this.root) this.restore(this.root);
  }
}
