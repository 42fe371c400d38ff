import { numberIn, read, tidy, typedFormula, type Field } from "@fourfold/rules";

const inputsIn = (root: Element): HTMLInputElement[] => [...root.querySelectorAll("input")];

const wordsIn = (typed: string): string[] =>
  typed
    .split(/[,;]/)
    .map((one) => one.trim())
    .filter(Boolean);

/** Text that is not a number is passed on unchanged, so that the rules can quote it in their error. */
const numberOr = (typed: string, fractions?: boolean): number | string | null =>
  tidy(typed) ? (numberIn(typed, fractions) ?? typed) : null;

const isBlank = (group: Element): boolean =>
  inputsIn(group).every((input) => input.type === "checkbox" || !input.value.trim());

const controlsUnder = (parent: Element): HTMLElement[] =>
  [...parent.querySelectorAll<HTMLElement>("[data-path]")].filter((control) => {
    const above = control.parentElement?.closest("[data-path]");
    return !above || above === parent || !parent.contains(above);
  });

export function valueOf(control: HTMLElement): unknown {
  const typed = control.matches("input, select") ? control : control.querySelector("input, select");
  const value = typed && "value" in typed ? String(typed.value) : "";
  switch (control.dataset.kind) {
    case "number":
      return numberOr(value);
    case "decimal":
      return numberOr(value, true);
    case "formula":
      return typedFormula(value.trim()) || null;
    case "checkbox":
      return control.matches(":checked, :has(:checked)");
    case "words":
      return wordsIn(value);
    case "numbers":
      return wordsIn(tidy(value).replaceAll(" ", ",")).map((one) => numberOr(one));
    case "ticks":
      return inputsIn(control).flatMap((input) =>
        input.type !== "checkbox" ? wordsIn(input.value) : input.checked ? [input.value] : [],
      );
    case "group":
      return "optional" in control.dataset && isBlank(control) ? null : valuesUnder(control);
    case "rows":
      return controlsUnder(control).map(valueOf).filter(Boolean);
    default:
      return value.trim() || null;
  }
}

/** The values of a form or a group, by the last part of each control's path. */
export const valuesUnder = (parent: Element): Record<string, unknown> =>
  Object.fromEntries(
    controlsUnder(parent).map((control) => [control.dataset.path?.split(".").at(-1), valueOf(control)]),
  );

export const labelOf = (input: HTMLInputElement | HTMLSelectElement): string | undefined =>
  input.ariaLabel ?? input.labels?.[0]?.textContent?.trim();

/** Reads a number from a single input. An invalid one throws an error that names the input's label. */
export const numberFrom = <T>(input: HTMLInputElement, field: Field<T>): T =>
  read(field, numberOr(input.value, field.fractions), labelOf(input));
