import { i18n } from "../../core/index.ts";
import { cleanHTML, h, icon } from "../dom.ts";
import { FormDataExtended } from "../ux/form-data.ts";
import { DomApplication } from "./dom-application.ts";
import { mergeOptions, type Context, type Options, type PartialOptions, type RenderOptions } from "./options.ts";

interface DialogButton {
  action: string;
  label: string;
  icon?: string;
  class?: string;
  type?: string;
  default?: boolean;
  disabled?: boolean;
  callback?: (event: Event, button: HTMLButtonElement, dialog: DialogV2) => unknown;
}

interface DialogOptions {
  content?: string | HTMLElement;
  buttons?: DialogButton[];
  modal?: boolean;
  rejectClose?: boolean;
  submit?: (result: unknown, dialog: DialogV2) => unknown;
  render?: (event: Event, dialog: DialogV2) => unknown;
  close?: (event: Event, dialog: DialogV2) => unknown;
}

type Config = PartialOptions & DialogOptions & Partial<Record<"ok" | "yes" | "no", Partial<DialogButton>>>;

function narrow(config: Config): Config {
  return mergeOptions({ position: { width: 400 } }, config);
}

function contentHTML(content: string | HTMLElement = ""): string {
  if (typeof content === "string") return cleanHTML(content);
  if (content.tagName !== "DIV" || content.attributes.length > 0) {
    throw new Error("A dialog's content must be a string or a div with no attributes.");
  }
  // Foundry keeps only the markup, so listeners on the element are lost.
  return content.innerHTML;
}

export class DialogV2 extends DomApplication {
  static override DEFAULT_OPTIONS: PartialOptions = {
    id: "dialog-{id}",
    classes: ["dialog"],
    tag: "dialog",
    form: { closeOnSubmit: true },
  };

  static wait(config: Config = {}): Promise<unknown> {
    return new Promise((resolve, reject) => {
      const dialog = new this({
        ...config,
        submit: async (result: unknown, app: DialogV2) => {
          await config.submit?.(result, app);
          resolve(result);
        },
        close: (event: Event, app: DialogV2) => {
          const result = config.close?.(event, app);
          if (config.rejectClose) reject(new Error("The dialog was dismissed without a choice."));
          else resolve(result ?? null);
        },
      });
      dialog.render({ force: true }).catch(reject);
    });
  }

  static prompt({ ok, buttons = [], ...config }: Config = {}): Promise<unknown> {
    const confirm = { action: "ok", label: "TABLE.Dialog.Confirm", icon: "fa-solid fa-check", default: true, ...ok };
    return this.wait(narrow({ ...config, buttons: [confirm, ...buttons] }));
  }

  static confirm({ yes, no, buttons = [], ...config }: Config = {}): Promise<unknown> {
    const answers = [
      { action: "yes", label: "TABLE.Dialog.Yes", icon: "fa-solid fa-check", callback: () => true, ...yes },
      {
        action: "no",
        label: "TABLE.Dialog.No",
        icon: "fa-solid fa-xmark",
        default: true,
        callback: () => false,
        ...no,
      },
    ];
    return this.wait(narrow({ ...config, buttons: [...answers, ...buttons] }));
  }

  static input({ ok, ...config }: Config = {}): Promise<Context | null> {
    const callback = (_event: Event, { form }: HTMLButtonElement): unknown => form && new FormDataExtended(form).object;
    return this.prompt({ ...config, ok: { callback, ...ok } }) as Promise<Context | null>;
  }

  declare readonly options: Options & DialogOptions;

  override async _renderHTML(): Promise<Node[]> {
    const { buttons = [] } = this.options;
    if (buttons.length === 0) throw new Error("A dialog needs at least one button.");
    const content = h("div", { class: "dialog-content standard-form" });
    content.innerHTML = contentHTML(this.options.content);
    const preferred = buttons.find((entry) => entry.default) ?? buttons[0];
    const footer = h(
      "footer",
      { class: "form-footer" },
      ...buttons.map((entry) => this.#button(entry, entry === preferred)),
    );
    const form = h("form", { class: "dialog-form standard-form", autocomplete: "off" }, content, footer);
    form.addEventListener("submit", (event) => event.preventDefault());
    return [form];
  }

  #button(entry: DialogButton, autofocus: boolean): HTMLElement {
    const { action, type = "submit", disabled } = entry;
    const element = h(
      "button",
      { type, class: entry.class, "data-action": action, disabled, autofocus },
      entry.icon && icon(entry.icon),
      h("span", {}, i18n.localize(entry.label)),
    );
    element.addEventListener("click", (event) => void this._onSubmit(element, event));
    return element;
  }

  async _onSubmit(target: HTMLButtonElement, event: Event): Promise<this> {
    event.preventDefault();
    const entry = this.options.buttons?.find(({ action }) => action === target.dataset.action);
    target.disabled = true;
    try {
      const result = (await entry?.callback?.(event, target, this)) ?? entry?.action;
      await this.options.submit?.(result, this);
    } finally {
      target.disabled = false;
    }
    return this.options.form.closeOnSubmit ? this.close({ submitted: true }) : this;
  }

  override async _onFirstRender(): Promise<void> {
    if (!(this.element instanceof HTMLDialogElement)) return;
    if (this.options.modal) this.element.showModal();
    else this.element.show();
  }

  override async _postRender(_context: Context, _options: RenderOptions): Promise<void> {
    this.options.render?.(new Event("render"), this);
  }

  override _onClose(): void {
    this.options.close?.(new Event("close"), this);
  }
}
