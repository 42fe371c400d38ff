import type { Context, PartialOptions } from "../applications/options.ts";
import { generation, getProperty, i18n, setProperty } from "../../core/index.ts";
import { button, formGroup, h, iconButton, select } from "../dom.ts";
import type { FormDataExtended } from "../ux/form-data.ts";
import { DocumentSheetV2 } from "./document-sheet.ts";

const OPERATIONS = ["custom", "multiply", "add", "downgrade", "upgrade", "override"];

// Generation 13 numbers a change's operation; 14 names it.
const SHAPE =
  generation === 13
    ? { path: "changes", operation: "mode", dtype: "Number", add: 2, choices: Object.entries(OPERATIONS) }
    : {
        path: "system.changes",
        operation: "type",
        dtype: "String",
        add: "add",
        choices: OPERATIONS.map((name) => [name, name]),
      };

export class ActiveEffectConfig extends DocumentSheetV2 {
  static override DEFAULT_OPTIONS: PartialOptions = {
    classes: ["table-window"],
    position: { width: 520 },
    window: { contentClasses: ["standard-form"] },
    form: { closeOnSubmit: true },
  };

  get #changes(): Context[] {
    return getProperty(this.document._source, SHAPE.path) as Context[];
  }

  override async _renderHTML(): Promise<Node[]> {
    const { name, disabled } = this.document._source;
    const add = (): Promise<void> =>
      this.#editChanges((rows) => [...rows, { key: "", value: "", [SHAPE.operation]: SHAPE.add }]);
    return [
      formGroup(
        i18n.localize("TABLE.Directory.Name"),
        h("input", { name: "name", value: String(name), required: true }),
      ),
      formGroup(
        i18n.localize("TABLE.Effect.Disabled"),
        h("input", { name: "disabled", type: "checkbox", checked: Boolean(disabled) }),
      ),
      ...this.#changes.map((change, index) => this.#row(change, index)),
      h(
        "footer",
        { class: "form-footer" },
        button({}, add, i18n.localize("TABLE.Effect.AddChange")),
        h("button", { type: "submit" }, i18n.localize("TABLE.Save")),
      ),
    ];
  }

  override _replaceHTML(nodes: Node[], content: HTMLElement): void {
    content.replaceChildren(...nodes);
  }

  #row(change: Context, index: number): HTMLElement {
    const field = (key: string, label: string): Record<string, string> => ({
      name: `${SHAPE.path}.${index}.${key}`,
      "aria-label": i18n.localize(`TABLE.Effect.${label}`),
    });
    const operation = { ...field(SHAPE.operation, "Mode"), "data-dtype": SHAPE.dtype };
    return h(
      "div",
      { class: "effect-change" },
      h("input", { ...field("key", "Key"), value: String(change.key) }),
      select(operation, Object.fromEntries(SHAPE.choices), String(change[SHAPE.operation])),
      h("input", { ...field("value", "Value"), value: String(change.value) }),
      iconButton("TABLE.Delete", "trash", () => this.#editChanges((rows) => rows.toSpliced(index, 1))),
    );
  }

  /** Saves what has been typed first, so that a new or removed row loses none of it. */
  async #editChanges(edit: (rows: Context[]) => Context[]): Promise<void> {
    await this.submit();
    await this.document.update({ [SHAPE.path]: edit(this.#changes) });
  }

  override _processFormData(event: Event, form: HTMLFormElement, formData: FormDataExtended): Context {
    const data = super._processFormData(event, form, formData);
    const typed: Context[] = Object.values(getProperty(data, SHAPE.path) ?? {});
    setProperty(
      data,
      SHAPE.path,
      typed.map((row, index) => ({ ...this.#changes[index], ...row })),
    );
    return data;
  }
}
