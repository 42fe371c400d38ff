import { ApplicationV2 } from "../applications/application.ts";
import { DialogV2 } from "../applications/dialog.ts";
import type { Context, Options, PartialOptions, RenderOptions } from "../applications/options.ts";
import { Document, expandObject, game, getProperty, i18n, mergeObject } from "../../core/index.ts";
import { formGroup, h } from "../dom.ts";
import type { FormDataExtended } from "../ux/form-data.ts";
import { notifications } from "../ux/notifications.ts";

interface SheetOptions extends Options {
  document: Document;
  viewPermission: number;
  editPermission: number;
}

async function save(
  this: DocumentSheetV2,
  event: Event,
  form: HTMLFormElement,
  formData: FormDataExtended,
  options: Context = {},
): Promise<void> {
  if (!this.isEditable) return;
  const { updateData, ...rest } = options;
  await this._processSubmitData(
    event,
    form,
    this._prepareSubmitData(event, form, formData, updateData as Context),
    rest,
  );
}

/** Asks for a path in place of Foundry's file picker. */
async function editImage(this: DocumentSheetV2, _event: MouseEvent, target: HTMLElement): Promise<void> {
  const key = target.dataset.edit;
  if (!(target instanceof HTMLImageElement) || !key) throw new Error("editImage only works on an img with data-edit.");
  if (!this.isEditable) return;
  const input = h("input", { name: "path", value: getProperty(this.document._source, key) as string });
  const content = formGroup(i18n.localize("TABLE.Image.Path"), input).outerHTML;
  const answer = await DialogV2.input({ window: { title: "TABLE.Image.Title" }, content });
  if (answer) await this.document.update({ [key]: answer.path });
}

export class DocumentSheetV2 extends ApplicationV2 {
  static override DEFAULT_OPTIONS: PartialOptions = {
    id: "{id}",
    classes: ["sheet"],
    tag: "form",
    viewPermission: 1,
    editPermission: 3,
    actions: { editImage },
    form: { handler: save },
  };

  declare readonly options: SheetOptions;

  get document(): Document {
    return this.options.document;
  }

  override get title(): string {
    const { documentName, type, name } = this.document;
    const typeKey = `TYPES.${documentName}.${type}`;
    return `${i18n.has(typeKey) ? i18n.localize(typeKey) : documentName}: ${name}`;
  }

  get isVisible(): boolean {
    return this.document.testUserPermission(game.user, this.options.viewPermission);
  }

  /** A system's packs are locked. */
  get isEditable(): boolean {
    return !this.document.pack && this.document.testUserPermission(game.user, this.options.editPermission);
  }

  override _initializeApplicationOptions(options: PartialOptions): Options {
    if (!(options.document instanceof Document)) throw new Error(`${this.constructor.name} needs a document.`);
    const uniqueId = `${this.constructor.name}-${options.document.uuid.replaceAll(".", "-")}`;
    return { ...super._initializeApplicationOptions(options), uniqueId };
  }

  override _canRender(): boolean {
    if (!this.isVisible) notifications.warn("TABLE.Sheet.NoPermission", { localize: true });
    return this.isVisible;
  }

  override _configureRenderOptions(options: RenderOptions): void {
    super._configureRenderOptions(options);
    options.window = { title: this.title, ...options.window };
  }

  override async _prepareContext(options: RenderOptions): Promise<Context> {
    const { document } = this;
    return {
      ...(await super._prepareContext(options)),
      document,
      source: document._source,
      fields: document.schema.fields,
      editable: this.isEditable,
      user: game.user,
      rootId: this.id,
    };
  }

  override async _onFirstRender(_context: Context, _options: RenderOptions): Promise<void> {
    this.document.apps[this.id] = this;
  }

  override async _onRender(_context: Context, _options: RenderOptions): Promise<void> {
    if (!this.isEditable) this._toggleDisabled(true);
  }

  override _onClose(_options: Context): void {
    delete this.document.apps[this.id];
  }

  /** Buttons are form controls too, so a viewer cannot press them. */
  _toggleDisabled(disabled: boolean): void {
    for (const control of this.form?.elements ?? []) {
      if (control.closest(".window-content")) control.toggleAttribute("disabled", disabled);
    }
  }

  _processFormData(_event: Event, _form: HTMLFormElement, formData: FormDataExtended): Context {
    return expandObject(formData.object);
  }

  _prepareSubmitData(
    event: Event,
    form: HTMLFormElement,
    formData: FormDataExtended,
    updateData: Context = {},
  ): Context {
    return mergeObject(this._processFormData(event, form, formData), updateData);
  }

  async _processSubmitData(
    _event: Event,
    _form: HTMLFormElement,
    submitData: Context,
    options: Context = {},
  ): Promise<void> {
    await this.document.update(submitData, options);
  }
}
