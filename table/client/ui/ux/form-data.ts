/** An input, select, textarea or form-associated custom element. */
type Field = Element & { name: string; value: string };

function rawValue(field: Field): unknown {
  if (field instanceof HTMLSelectElement && field.multiple) return [...field.selectedOptions].map(({ value }) => value);
  if (!(field instanceof HTMLInputElement)) return field.value;
  if (field.type === "checkbox" && !field.hasAttribute("value")) return field.checked;
  if (field.type === "checkbox") return field.checked ? field.value : null;
  if (field.type === "number" || field.type === "range") return field.value === "" ? null : Number(field.value);
  return field.value;
}

function cast(value: unknown, type: string | null): unknown {
  if (Array.isArray(value)) return value.map((entry) => cast(entry, type));
  if (typeof value !== "string") return value;
  if (type === "Number") return value === "" ? null : Number(value);
  if (type === "Boolean") return value === "true";
  return type === "JSON" ? JSON.parse(value) : value;
}

function valueOf(field: Field): unknown {
  return cast(rawValue(field), field.getAttribute("data-dtype"));
}

function groupValue(fields: Field[]): unknown {
  if (fields.every((field) => field.matches("[type=radio]"))) {
    return fields.filter((field) => field.matches(":checked")).map(valueOf)[0] ?? null;
  }
  const values = fields.map(valueOf);
  return values.length === 1 ? values[0] : values;
}

export class FormDataExtended extends FormData {
  /** Typed values under flat, dotted names. */
  readonly object: Record<string, unknown> = {};

  constructor(form: HTMLFormElement, { disabled = false, readonly = true } = {}) {
    super();
    const fields = [...form.elements]
      .filter((element): element is Field => element.matches("[name]:not([name=''], button, fieldset, output)"))
      .filter((field) => (disabled || !field.matches(":disabled")) && (readonly || !field.matches("[readonly]")));
    for (const [name, group] of Map.groupBy(fields, (field) => field.name)) {
      const value = groupValue(group);
      this.object[name] = value;
      this.set(name, typeof value === "string" ? value : JSON.stringify(value));
    }
  }
}
