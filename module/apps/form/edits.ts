import type { Count } from "@fourfold/rules";
import { Queue } from "../../play/writer/queue";
import { unlessBusy } from "../shared/clicks";
import { labelOf, valueOf } from "./read-form";

type Input = HTMLInputElement | HTMLSelectElement;

export interface Edit {
  path: string;
  value: unknown;
  /** The field's label, for error messages. */
  label: string;
  /** What to do to a list, in place of setting a value: add, remove or move. */
  op?: string;
  /** Set for a count, where `value` is the typed text. `over` is the count's value when the typing began. */
  counted?: { over?: number };
  /** The parsed count, once `value` has been replaced by the resulting number. */
  count?: Count;
  /** The number that the count showed before. */
  was?: number;
}

interface Unsaved {
  state: string | boolean;
  sent: boolean;
  began?: Promise<number | undefined>;
  /** Set if the value was refused. `over` is the stored value at that time. */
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

  /** `save` returns false for a value that it refuses, which then stays in its field to be corrected. */
  constructor(
    private readonly save: (edit: Edit) => Promise<boolean>,
    private readonly countAt?: (path: string) => number | undefined,
  ) {}

  listen(root: HTMLElement): void {
    this.root = root;
    root.addEventListener("input", (event) => {
      const input = inputOf(event);
      input?.removeAttribute("aria-invalid");
      if (input) this.unsaved.set(input.id, { state: stateOf(input), sent: false, began: this.began(input) });
    });
    // A count is selected on focus, so that typing replaces it. Otherwise a shown "-5" edited to "-6" would deal 6
    // damage.
    root.addEventListener("focusin", (event) => {
      const input = inputOf(event);
      if (input && isCount(input) && !this.unsaved.has(input.id)) input.select();
    });
    // A button that changes a list is queued, or it would overwrite an edit that is still being saved.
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

  /**
   * A count's value when the typing began. It is read after this user's pending saves, so they do not look like someone
   * else's change.
   */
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
    // Browsers fire `change` when a redraw removes a half-typed field, and that must not save it.
    if (this.redrawing || !edit || edit.sent || !control?.dataset.path) return;
    edit.sent = true;
    // A negative count that the user left unchanged must not be read as damage.
    if (isCount(input) && input.value === input.defaultValue) return void this.unsaved.delete(input.id);
    const { path, op } = control.dataset;
    const request = {
      path,
      op,
      value: valueOf(control),
      label: labelOf(input) ?? path,
    };
    // After adding to a list, clear the field for the next entry.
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
    // A redraw has replaced the input by now, so it is found again by its id.
    const entry = this.root?.querySelector<HTMLInputElement>(`#${CSS.escape(input.id)}:is([data-clears], ${COUNT})`);
    if (saved && entry) entry.value = entry.defaultValue;
    if (saved && entry?.matches(":focus")) entry.select();
    if (saved) return void this.unsaved.delete(input.id);
    edit.refused = { over: input.getAttribute("value") };
    if (this.root) this.restore(this.root);
  }
}
