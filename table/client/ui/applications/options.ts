import type { FormDataExtended } from "../ux/form-data.ts";

export type Context = Record<string, unknown>;

export interface Position {
  top?: number;
  left?: number;
  width?: number | "auto";
  height?: number | "auto";
  zIndex?: number;
}

export interface HeaderControl {
  action: string;
  label: string;
  icon?: string;
  ownership?: string | number;
  visible?: boolean | (() => boolean);
}

// Method syntax lets a subclass's handlers name their own class as `this`.
interface Handlers {
  action(event: MouseEvent, target: HTMLElement): unknown;
  submit(event: Event, form: HTMLFormElement, formData: FormDataExtended, options?: Context): unknown;
}

export interface FormOptions {
  handler?: Handlers["submit"];
  submitOnChange?: boolean;
  closeOnSubmit?: boolean;
}

export interface WindowOptions {
  frame: boolean;
  positioned: boolean;
  title: string;
  icon: string;
  controls: HeaderControl[];
  resizable: boolean;
  contentTag: keyof HTMLElementTagNameMap;
  contentClasses: string[];
}

export interface Options extends Context {
  id: string;
  uniqueId: string;
  classes: string[];
  tag: keyof HTMLElementTagNameMap;
  window: WindowOptions;
  actions: Record<string, Handlers["action"] | { handler: Handlers["action"]; buttons: number[] }>;
  form: FormOptions;
  position: Position;
}

export type PartialOptions = Context & {
  window?: Partial<WindowOptions>;
  actions?: Options["actions"];
  form?: FormOptions;
};

export interface RenderOptions extends Context {
  force?: boolean;
  isFirstRender?: boolean;
  parts?: string[];
  position?: Position;
  window?: { title?: string; icon?: string; controls?: boolean };
  tab?: string | Record<string, string>;
}

function isPlain(value: unknown): value is Context {
  return typeof value === "object" && value !== null && Object.getPrototypeOf(value) === Object.prototype;
}

/** Objects merge and arrays are joined, so a subclass adds to its parents' classes and controls. */
export function mergeOptions(base: Context, added: Context): Context {
  const merged = { ...base };
  for (const [key, value] of Object.entries(added)) {
    const prior = merged[key];
    if (Array.isArray(value)) merged[key] = Array.isArray(prior) ? [...prior, ...value] : [...value];
    else if (isPlain(value)) merged[key] = mergeOptions(isPlain(prior) ? prior : {}, value);
    else merged[key] = value;
  }
  return merged;
}
