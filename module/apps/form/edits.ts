import { Queue } from "../../play/queue";
import { valueOf } from "./read-form";

type Input = HTMLInputElement | HTMLSelectElement;

const inputOf = ({ target }: Event): Input | null => (target as Element).closest<Input>("input[id], select[id]"); // An event's target in a form is an element.

const stateOf = (input: Input): string | boolean =>
  "checked" in input && input.type === "checkbox" ? input.checked : input.value;

/**
 * Saves a sheet's controls one by one. Only what changed is written, so that an edit never overwrites damage applied
 * meanwhile, and what has been typed but not yet saved survives the redraws that earlier edits cause.
 */
export class Edits {
  private readonly unsaved = new Map<string, { state: string | boolean; sent: boolean }>();
  private readonly queue = new Queue();
  private caret?: [start: number | null, end: number | null];

  constructor(private readonly save: (path: string, value: unknown) => Promise<void>) {}

  listen(root: HTMLElement): void {
    root.addEventListener("input", (event) => {
      const input = inputOf(event);
      if (input) this.unsaved.set(input.id, { state: stateOf(input), sent: false });
    });
    // A value put back after a redraw fires no change event of its own.
    root.addEventListener("focusout", (event) => {
      const input = inputOf(event);
      if (input && event.relatedTarget !== null) this.commit(input);
      else if (input) queueMicrotask(() => input.isConnected && this.commit(input));
    });
    root.addEventListener("keydown", (event) => {
      const input = inputOf(event);
      if (event.key !== "Enter" || input?.tagName !== "INPUT") return;
      event.preventDefault();
      this.commit(input);
    });
  }

  changed(event: Event): boolean {
    const input = inputOf(event);
    if (!input?.closest("[data-path]")) return false;
    if (this.unsaved.get(input.id)?.state !== stateOf(input))
      this.unsaved.set(input.id, { state: stateOf(input), sent: false });
    this.commit(input);
    return true;
  }

  /** For a button that rewrites a list: it waits for the edits before it, and then reads what they left. */
  after(task: () => Promise<void>): Promise<void> {
    return this.queue.add(task);
  }

  beforeRedraw(root: HTMLElement | undefined): void {
    const focused = root?.querySelector<HTMLInputElement>("input[type=text]:focus");
    this.caret = focused ? [focused.selectionStart, focused.selectionEnd] : undefined;
  }

  afterRedraw(root: HTMLElement): void {
    for (const [id, { state }] of this.unsaved) {
      const input = root.querySelector(`#${CSS.escape(id)}`);
      if (input) Object.assign(input, typeof state === "boolean" ? { checked: state } : { value: state });
    }
    if (this.caret) root.querySelector<HTMLInputElement>("input[type=text]:focus")?.setSelectionRange(...this.caret);
  }

  private commit(input: Input): void {
    const edit = this.unsaved.get(input.id);
    // A row of a list is saved with its whole list, since Foundry replaces arrays.
    const control = input.closest<HTMLElement>("[data-kind=rows]") ?? input.closest<HTMLElement>("[data-path]");
    if (!edit || edit.sent || !control?.dataset.path) return;
    edit.sent = true;
    const [path, value] = [control.dataset.path, valueOf(control)];
    void this.queue
      .add(() => this.save(path, value))
      .finally(() => this.unsaved.get(input.id) === edit && this.unsaved.delete(input.id));
  }
}
