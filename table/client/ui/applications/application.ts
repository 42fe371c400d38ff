import { Hooks, i18n } from "../../core/index.ts";
import { closest, h } from "../dom.ts";
import { FormDataExtended } from "../ux/form-data.ts";
import { notifications } from "../ux/notifications.ts";
import { buildFrame, drawControls, place, type Frame } from "./frame.ts";
import { mergeOptions } from "./options.ts";
import type {
  Context,
  FormOptions,
  HeaderControl,
  Options,
  PartialOptions,
  Position,
  RenderOptions,
} from "./options.ts";
import { describeTabs, showTab, type Tab, type TabGroup } from "./tabs.ts";

export const instances = new Map<string, ApplicationV2>();

const STATES = { ERROR: -3, CLOSING: -2, CLOSED: -1, NONE: 0, RENDERING: 1, RENDERED: 2 };
let applicationCount = 0;
let frontmost = 100;

export class ApplicationV2 {
  static RENDER_STATES = STATES;
  static TABS: Record<string, TabGroup> = {};
  static DEFAULT_OPTIONS: PartialOptions = {
    id: "app-{id}",
    classes: [],
    tag: "div",
    window: {
      frame: true,
      positioned: true,
      title: "",
      icon: "",
      controls: [],
      resizable: false,
      contentTag: "section",
      contentClasses: [],
    },
    actions: {},
    form: { submitOnChange: false, closeOnSubmit: false },
    position: { width: "auto", height: "auto" },
  };

  static *inheritanceChain(): Generator<typeof ApplicationV2> {
    yield this;
    if (this !== ApplicationV2) yield* (Object.getPrototypeOf(this) as typeof ApplicationV2).inheritanceChain();
  }

  declare ["constructor"]: typeof ApplicationV2;
  readonly options: Options;
  position: Position;
  tabGroups: Record<string, string | null>;
  #element: HTMLElement | undefined;
  #frame: Frame | undefined;
  #state = STATES.NONE;
  #queue: Promise<unknown> = Promise.resolve();

  constructor(options: PartialOptions = {}) {
    this.options = Object.freeze(this._initializeApplicationOptions(options));
    this.position = { ...this.options.position };
    const groups = Object.entries(this.constructor.TABS);
    this.tabGroups = Object.fromEntries(groups.map(([group, { initial }]) => [group, initial ?? null]));
  }

  get id(): string {
    return this.options.id.replace("{id}", this.options.uniqueId);
  }

  get title(): string {
    return i18n.localize(this.options.window.title);
  }

  /** Undefined before the first render and after closing, as in Foundry. */
  get element(): HTMLElement {
    return this.#element as HTMLElement;
  }

  get window(): Partial<Frame> {
    return this.#frame ?? {};
  }

  get form(): HTMLFormElement | null {
    return [this.#element, this.#frame?.content].find((element) => element instanceof HTMLFormElement) ?? null;
  }

  get classList(): DOMTokenList {
    return this.element.classList;
  }

  get hasFrame(): boolean {
    return this.options.window.frame;
  }

  get state(): number {
    return this.#state;
  }

  get rendered(): boolean {
    return this.#state === STATES.RENDERED;
  }

  _initializeApplicationOptions(options: PartialOptions): Options {
    const defaults = [...this.constructor.inheritanceChain()]
      .filter((cls) => Object.hasOwn(cls, "DEFAULT_OPTIONS"))
      .map((cls): Context => cls.DEFAULT_OPTIONS);
    // The base class's defaults supply every required key.
    const merged = [...defaults.reverse(), options].reduce(mergeOptions, {}) as Options;
    const classes = new Set([...(merged.window.frame ? ["application"] : []), ...merged.classes]);
    return { ...merged, uniqueId: String(++applicationCount), classes: [...classes] };
  }

  render(options: boolean | RenderOptions = {}, more: RenderOptions = {}): Promise<this> {
    return this.#enqueue(() =>
      this.#render(typeof options === "boolean" ? { ...more, force: options } : { ...options }),
    );
  }

  close(options: Context = {}): Promise<this> {
    return this.#enqueue(async () => {
      if (!this.#element) return;
      await this._preClose(options);
      this.#element.remove();
      this.#element = this.#frame = undefined;
      this.#state = STATES.CLOSED;
      instances.delete(this.id);
      this._onClose(options);
      this.#callHooks("close");
    });
  }

  #enqueue(job: () => Promise<void>): Promise<this> {
    const done = this.#queue.then(job);
    // The caller gets any error. The queue ignores it, so that later jobs still run.
    this.#queue = done.catch(() => undefined);
    return done.then(() => this);
  }

  async #render(options: RenderOptions): Promise<void> {
    options.isFirstRender = !this.#element;
    if ((options.isFirstRender && !options.force) || this._canRender(options) === false) return;
    this._configureRenderOptions(options);
    const context = await this._prepareContext(options);
    if (options.isFirstRender) await this._preFirstRender(context, options);
    await this._preRender(context, options);

    this.#state = STATES.RENDERING;
    try {
      await this.#draw(context, options);
    } catch (error) {
      if (options.isFirstRender) this.#element = this.#frame = undefined;
      this.#state = STATES.ERROR;
      throw error;
    }
    this.#state = STATES.RENDERED;
    this.setPosition(options.position);
    if (options.force) this.bringToFront();

    if (options.isFirstRender) await this._onFirstRender(context, options);
    await this._onRender(context, options);
    this.#callHooks("render", this.element, context, options);
    await this._postRender(context, options);
  }

  async #draw(context: Context, options: RenderOptions): Promise<void> {
    if (options.isFirstRender) {
      this.#element = await this._renderFrame(options);
      this._attachFrameListeners();
    }
    this._replaceHTML(await this._renderHTML(context, options), this.#frame?.content ?? this.element, options);
    if (options.isFirstRender) {
      instances.set(this.id, this);
      this._insertElement(this.element);
    }
    this._updateFrame(options);
  }

  #callHooks(prefix: string, ...details: unknown[]): void {
    for (const { name } of this.constructor.inheritanceChain()) Hooks.callAll(`${prefix}${name}`, this, ...details);
  }

  _canRender(_options: RenderOptions): boolean | void {}

  _configureRenderOptions(options: RenderOptions): void {
    if (options.isFirstRender) {
      options.window = { title: this.title, icon: this.options.window.icon, controls: true, ...options.window };
    }
    const [firstGroup = ""] = Object.keys(this.constructor.TABS);
    Object.assign(this.tabGroups, typeof options.tab === "string" ? { [firstGroup]: options.tab } : options.tab);
  }

  async _prepareContext(_options: RenderOptions): Promise<Context> {
    const [group, ...others] = Object.keys(this.constructor.TABS);
    return group && others.length === 0 ? { tabs: this._prepareTabs(group) } : {};
  }

  async _renderFrame(_options: RenderOptions): Promise<HTMLElement> {
    const element = h(this.options.tag, { id: this.id, class: this.options.classes.join(" ") });
    if (element instanceof HTMLFormElement) element.autocomplete = "off";
    if (this.hasFrame) this.#frame = buildFrame(this, element);
    return element;
  }

  _updateFrame({ window: wanted = {} }: RenderOptions): void {
    if (!this.#frame) return;
    if (wanted.title !== undefined) this.#frame.title.textContent = wanted.title;
    if (wanted.icon) this.#frame.icon.className = `window-icon ${wanted.icon}`;
    if (!wanted.controls) return;
    const shown = ({ visible = true }: HeaderControl): boolean =>
      typeof visible === "function" ? visible.call(this) : visible;
    drawControls(this.#frame, this._getHeaderControls().filter(shown));
  }

  _getHeaderControls(): HeaderControl[] {
    return [...this.options.window.controls];
  }

  _insertElement(element: HTMLElement): void {
    const existing = document.getElementById(element.id);
    if (existing) existing.replaceWith(element);
    else document.body.append(element);
    element.querySelector<HTMLElement>("[autofocus]")?.focus();
  }

  async _renderHTML(_context: Context, _options: RenderOptions): Promise<unknown> {
    throw new Error(`${this.constructor.name} needs _renderHTML and _replaceHTML, or HandlebarsApplicationMixin.`);
  }

  _replaceHTML(_result: unknown, _content: HTMLElement, _options: RenderOptions): void {
    throw new Error(`${this.constructor.name} needs _replaceHTML.`);
  }

  async _preFirstRender(_context: Context, _options: RenderOptions): Promise<void> {}
  async _preRender(_context: Context, _options: RenderOptions): Promise<void> {}
  async _onFirstRender(_context: Context, _options: RenderOptions): Promise<void> {}
  async _onRender(_context: Context, _options: RenderOptions): Promise<void> {}
  async _postRender(_context: Context, _options: RenderOptions): Promise<void> {}
  async _preClose(_options: Context): Promise<void> {}
  _onClose(_options: Context): void {}
  _onClickAction(_event: MouseEvent, _target: HTMLElement): void {}

  setPosition(position: Position = {}): Position {
    if (this.#element && this.options.window.positioned) {
      this.position = place(this.#element, { ...this.position, ...position });
    }
    return this.position;
  }

  bringToFront(): void {
    if (!this.#frame) return;
    this.position.zIndex = ++frontmost;
    this.element.style.zIndex = String(frontmost);
  }

  _getTabsConfig(group: string): TabGroup | null {
    return this.constructor.TABS[group] ?? null;
  }

  _prepareTabs(group: string): Record<string, Tab> {
    const config = this._getTabsConfig(group) ?? { tabs: [] };
    return describeTabs(group, config, (this.tabGroups[group] ??= config.initial ?? null));
  }

  changeTab(tab: string, group: string): void {
    showTab(this.element, group, tab);
    this.tabGroups[group] = tab;
    this.setPosition();
  }

  _attachFrameListeners(): void {
    this.element.addEventListener("pointerdown", () => this.bringToFront(), { capture: true });
    this.element.addEventListener("click", (event) => this.#onClick(event));
    this.element.addEventListener("auxclick", (event) => this.#onClick(event));
    this.form?.addEventListener("submit", (event) => void this._onSubmitForm(this.options.form, event));
    this.form?.addEventListener("change", (event) => this._onChangeForm(this.options.form, event));
  }

  #onClick(event: MouseEvent): void {
    const target = closest(event, "[data-action]");
    const { action = "", tab = "", group = "" } = target?.dataset ?? {};
    if (action === "toggleControls") return void this.#frame?.controlsDropdown.classList.toggle("expanded");
    this.#frame?.controlsDropdown.classList.remove("expanded");
    if (!target) return;
    if (action === "close") return void this.close();
    if (action === "tab") return this.changeTab(tab, group);
    const entry = this.options.actions[action];
    if (!entry) return this._onClickAction(event, target);
    const { handler, buttons } = typeof entry === "function" ? { handler: entry, buttons: [0] } : entry;
    if (buttons.includes(event.button)) handler.call(this, event, target);
  }

  _onChangeForm(config: FormOptions, event: Event): void {
    if (config.submitOnChange) void this._onSubmitForm(config, event);
  }

  async _onSubmitForm({ handler, closeOnSubmit }: FormOptions, event: Event): Promise<void> {
    event.preventDefault();
    // Only the form's own listeners lead here.
    const form = event.currentTarget as HTMLFormElement;
    try {
      await handler?.call(this, event, form, new FormDataExtended(form));
    } catch (error) {
      notifications.error(error);
      return reportError(error);
    }
    if (closeOnSubmit) await this.close({ submitted: true });
  }

  async submit(options: Context = {}): Promise<unknown> {
    const { form } = this;
    const { handler } = this.options.form;
    if (!form || !handler) throw new Error(`${this.constructor.name} has no form with a handler to submit.`);
    return handler.call(
      this,
      new SubmitEvent("submit", { cancelable: true }),
      form,
      new FormDataExtended(form),
      options,
    );
  }
}
