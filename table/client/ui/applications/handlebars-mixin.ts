import { parseHTML } from "../dom.ts";
import { loadTemplates, renderTemplate } from "../templates/templates.ts";
import type { ApplicationV2 } from "./application.ts";
import type { Context, RenderOptions } from "./options.ts";

export interface Part {
  template: string;
  id?: string;
  root?: boolean;
  classes?: string[];
  templates?: string[];
  scrollable?: string[];
}

interface PartState {
  focus?: string;
  scrollPositions?: [selector: string, top: number, left: number][];
  details?: Record<string, boolean>;
}

function within(part: HTMLElement, selector: string): Element | null {
  return selector === "" ? part : part.querySelector(selector);
}

function syncedDetails(part: HTMLElement): HTMLDetailsElement[] {
  return [...part.querySelectorAll<HTMLDetailsElement>("details[data-sync]")];
}

/** Foundry finds a focused control again by its id or name; any other loses the focus. */
function focusSelector(part: HTMLElement): string | undefined {
  const focused = part.querySelector(":focus");
  if (focused?.id) return `#${CSS.escape(focused.id)}`;
  const name = focused?.getAttribute("name");
  return name ? `${focused?.tagName}[name="${CSS.escape(name)}"]` : undefined;
}

export function HandlebarsApplicationMixin(
  Base: typeof ApplicationV2,
): typeof ApplicationV2 & { PARTS: Record<string, Part> } {
  return class HandlebarsApplication extends Base {
    static PARTS: Record<string, Part> = {};

    #descriptors: Record<string, Part> = {};
    #parts: Record<string, HTMLElement> = {};

    get parts(): Record<string, HTMLElement> {
      return this.#parts;
    }

    _configureRenderParts(_options: RenderOptions): Record<string, Part> {
      return structuredClone((this.constructor as typeof HandlebarsApplication).PARTS);
    }

    override _configureRenderOptions(options: RenderOptions): void {
      super._configureRenderOptions(options);
      this.#descriptors = this._configureRenderParts(options);
      options.parts ??= Object.keys(this.#descriptors);
    }

    async _preparePartContext(partId: string, context: Context, _options: RenderOptions): Promise<Context> {
      context.partId = `${this.id}-${partId}`;
      return context;
    }

    #describe(partId: string): Part {
      const part = this.#descriptors[partId];
      if (!part) throw new Error(`${this.constructor.name} has no part "${partId}".`);
      return part;
    }

    override async _renderHTML(context: Context, options: RenderOptions): Promise<Record<string, HTMLElement>> {
      const { parts = [] } = options;
      await loadTemplates(
        parts.map((id) => this.#describe(id)).flatMap((part) => [part.template, ...(part.templates ?? [])]),
      );
      const rendered: Record<string, HTMLElement> = {};
      for (const partId of parts) {
        const part = this.#describe(partId);
        const html = await renderTemplate(part.template, await this._preparePartContext(partId, context, options));
        rendered[partId] = this.#parse(partId, part, html);
      }
      return rendered;
    }

    #parse(partId: string, part: Part, html: string): HTMLElement {
      const holder = document.createElement("div");
      holder.append(parseHTML(html));
      if (part.root) return holder;
      const element = holder.firstElementChild;
      if (holder.childElementCount !== 1 || !(element instanceof HTMLElement)) {
        throw new Error(`The part "${partId}" of ${this.constructor.name} must render exactly one root element.`);
      }
      element.dataset.applicationPart = partId;
      if (part.id) element.id = `${this.id}-${part.id}`;
      element.classList.add(...(part.classes ?? []));
      return element;
    }

    override _replaceHTML(result: Record<string, HTMLElement>, content: HTMLElement, options: RenderOptions): void {
      for (const [partId, rendered] of Object.entries(result)) {
        const { root } = this.#describe(partId);
        const element = root ? content : rendered;
        const prior = root ? content : content.querySelector<HTMLElement>(`[data-application-part="${partId}"]`);
        const state: PartState = {};
        if (prior) this._preSyncPartState(partId, rendered, prior, state);
        if (root) content.replaceChildren(...rendered.childNodes);
        else if (prior) prior.replaceWith(rendered);
        else content.append(rendered);
        if (prior) this._syncPartState(partId, element, prior, state);
        this._attachPartListeners(partId, element, options);
        this.#parts[partId] = element;
      }
    }

    _preSyncPartState(partId: string, _element: HTMLElement, prior: HTMLElement, state: PartState): void {
      state.focus = focusSelector(prior);
      state.details = Object.fromEntries(syncedDetails(prior).map(({ dataset, open }) => [dataset.sync, open]));
      state.scrollPositions = [];
      for (const selector of this.#describe(partId).scrollable ?? []) {
        const scrolled = within(prior, selector);
        if (scrolled) state.scrollPositions.push([selector, scrolled.scrollTop, scrolled.scrollLeft]);
      }
    }

    _syncPartState(_partId: string, element: HTMLElement, _prior: HTMLElement, state: PartState): void {
      for (const details of syncedDetails(element))
        details.open = state.details?.[details.dataset.sync ?? ""] ?? details.open;
      if (state.focus) element.querySelector<HTMLElement>(state.focus)?.focus();
      for (const [selector, top, left] of state.scrollPositions ?? [])
        within(element, selector)?.scrollTo({ top, left });
    }

    _attachPartListeners(_partId: string, _element: HTMLElement, _options: RenderOptions): void {}
  };
}
