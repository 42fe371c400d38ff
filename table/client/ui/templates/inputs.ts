import { fields, i18n } from "../../core/index.ts";
import { formGroup, h } from "../dom.ts";

export interface InputConfig {
  name?: string;
  id?: string;
  rootId?: string;
  value?: string | number | boolean | null;
  selected?: unknown;
  label?: string;
  hint?: string;
  classes?: string;
  placeholder?: string;
  disabled?: boolean;
  readonly?: boolean;
  stacked?: boolean;
  localize?: boolean;
  sort?: boolean;
  blank?: string;
  choices?: unknown;
  options?: unknown;
  valueAttr?: string;
  labelAttr?: string;
  enriched?: string;
  dataset?: Record<string, string>;
  aria?: Record<string, string>;
}

interface DescribedField {
  fieldPath: string;
  label?: string;
  hint?: string;
  choices?: unknown;
  required?: boolean;
  blank?: boolean;
  min?: number;
  max?: number;
  step?: number;
}

function translated(text: string, { localize }: InputConfig): string {
  return localize ? i18n.localize(text) : text;
}

/** As in Foundry, an array of plain strings gives options whose values are their indexes. */
export function selectOptions(choices: unknown, config: InputConfig): HTMLOptionElement[] {
  if (typeof choices !== "object" || !choices) throw new Error("A select needs an object or an array of choices.");
  const { selected, blank, labelAttr = "label", valueAttr = Array.isArray(choices) ? "value" : undefined } = config;
  const chosen = (selected instanceof Set ? [...selected] : [selected ?? []].flat()).map(String);
  const rows = Object.entries(choices).map(([key, choice]) => {
    const entry = typeof choice === "object" ? choice : { [labelAttr]: choice };
    const value = String((valueAttr && entry[valueAttr]) ?? key);
    return { value, label: translated(String(entry[labelAttr]), config), disabled: Boolean(entry.disabled) };
  });
  if (config.sort) rows.sort((a, b) => a.label.localeCompare(b.label));
  if (typeof blank === "string") rows.unshift({ value: "", label: translated(blank, config), disabled: false });
  return rows.map(({ label, ...row }) => h("option", { ...row, selected: chosen.includes(row.value) }, label));
}

function described(field: unknown): DescribedField {
  if (typeof field === "object" && field && "fieldPath" in field) return field as DescribedField;
  throw new Error("A form helper needs a data field as its first argument.");
}

function control(field: DescribedField, config: InputConfig): HTMLElement {
  const { value, options, choices = field.choices } = config;
  const { min, max, step = "any" } = field;
  const isNumber = field instanceof fields.NumberField;
  if (options ?? choices) {
    const blank = config.blank ?? (field.blank || !field.required ? "" : undefined);
    const listed: unknown = options ?? (typeof choices === "function" ? choices() : choices);
    const rows = selectOptions(listed, { ...config, blank, selected: value });
    return h("select", { "data-dtype": isNumber && "Number" }, ...rows);
  }
  if (isNumber) return h("input", { type: "number", value, min, max, step });
  if (field instanceof fields.BooleanField) return h("input", { type: "checkbox", checked: Boolean(value) });
  if (field instanceof fields.HTMLField) {
    const editor = document.createElement("prose-mirror");
    editor.setAttribute("value", String(value ?? ""));
    editor.innerHTML = config.enriched ?? "";
    return editor;
  }
  if (field instanceof fields.StringField) return h("input", { type: "text", value });
  throw new Error(`The practice table has no input for the field "${field.fieldPath}".`);
}

export function fieldInput(field: unknown, config: InputConfig): HTMLElement {
  const element = control(described(field), config);
  const { name = described(field).fieldPath, id, classes, placeholder, aria = {} } = config;
  const ariaAttributes = Object.entries(aria).map(([key, value]) => [`aria-${key}`, value]);
  for (const [key, value] of [...Object.entries({ name, id, class: classes, placeholder }), ...ariaAttributes]) {
    if (key && value) element.setAttribute(key, value);
  }
  element.toggleAttribute("disabled", Boolean(config.disabled));
  element.toggleAttribute("readonly", Boolean(config.readonly));
  Object.assign(element.dataset, config.dataset);
  return element;
}

export function fieldGroup(field: unknown, config: InputConfig): HTMLElement {
  const { fieldPath, label, hint } = described(field);
  const id = config.id ?? (config.rootId && `${config.rootId}-${config.name ?? fieldPath}`);
  const input = fieldInput(field, { ...config, id, classes: undefined });
  const caption = translated(config.label ?? (label || fieldPath), config);
  const group = formGroup(caption, input, translated(config.hint ?? hint ?? "", config));
  if (!id) {
    // Foundry ties a label to its input only when it is given an id.
    input.removeAttribute("id");
    group.firstElementChild?.removeAttribute("for");
  }
  group.className = ["form-group", config.stacked && "stacked", config.classes].filter(Boolean).join(" ");
  return group;
}
