import Handlebars from "handlebars";
import { i18n } from "../../core/index.ts";
import { h } from "../dom.ts";
import { fieldGroup, fieldInput, selectOptions, type InputConfig } from "./inputs.ts";

type Hash = Record<string, unknown>;

/** Separates Handlebars' trailing options from a helper's own arguments. */
function helper(body: (values: unknown[], hash: Hash & InputConfig) => unknown): Handlebars.HelperDelegate {
  return (...values: unknown[]) => body(values.slice(0, -1), (values.at(-1) as Handlebars.HelperOptions).hash);
}

function markup(...elements: Element[]): Handlebars.SafeString {
  return new Handlebars.SafeString(elements.map(({ outerHTML }) => outerHTML).join(""));
}

function localize([key]: unknown[], hash: Hash): string {
  if (typeof key !== "string" && !(key instanceof Handlebars.SafeString)) {
    throw new Error(`The localize helper needs a key, and got ${JSON.stringify(key)}.`);
  }
  return Object.keys(hash).length > 0 ? i18n.format(key.toString(), hash) : i18n.localize(key.toString());
}

function numberFormat([value]: unknown[], { decimals = 0, sign = false }: Hash): string {
  const number = Number(value);
  return `${sign && number >= 0 ? "+" : ""}${number.toFixed(Number(decimals))}`;
}

function timeSince([time]: unknown[]): string {
  const minutes = Math.round((new Date(time as number | string).getTime() - Date.now()) / 60_000);
  return new Intl.RelativeTimeFormat(i18n.lang).format(minutes, "minute");
}

const formGroup = helper(([field], hash) => markup(fieldGroup(field, hash)));

export const helpers: Record<string, Handlebars.HelperDelegate> = {
  localize: helper(localize),
  numberFormat: helper(numberFormat),
  timeSince: helper(timeSince),
  // Foundry does not escape what concat joins.
  concat: helper((values) => new Handlebars.SafeString(values.join(""))),
  checked: helper(([value]) => (value ? "checked" : "")),
  disabled: helper(([value]) => (value ? "disabled" : "")),
  ifThen: helper(([condition, whenTrue, whenFalse]) => (condition ? whenTrue : whenFalse)),
  object: helper((_values, hash) => hash),
  eq: helper(([a, b]) => a === b),
  ne: helper(([a, b]) => a !== b),
  lt: helper(([a, b]) => Number(a) < Number(b)),
  gt: helper(([a, b]) => Number(a) > Number(b)),
  not: helper(([value]) => !value),
  and: helper((values) => values.every(Boolean)),
  or: helper((values) => values.some(Boolean)),
  selectOptions: helper(([choices], hash) => markup(...selectOptions(choices, hash))),
  numberInput: helper(([value], hash) =>
    markup(h("input", { type: "number", ...(hash as object), value: value as number })),
  ),
  formInput: helper(([field], hash) => markup(fieldInput(field, hash))),
  formGroup,
  formField: formGroup,
};
