import { configOf, type Sheet } from "../config.ts";
import { CONST } from "../constants.ts";
import { fromMarkedKeys } from "../data/operators.ts";
import { game, worldCollection } from "../game.ts";
import { i18n } from "../i18n.ts";
import { expandObject, getProperty, type Data } from "../shared/objects.ts";
import { fromUuid } from "../uuid.ts";
import { createDocuments, deleteDocuments, updateDocuments, type Operation } from "../world/requests.ts";
import { BaseDocument, type DocumentContext } from "./base.ts";
import type { Folder } from "./folder.ts";
import type { User } from "./user.ts";

export type { DocumentContext };

const sheets = new WeakMap<Document, Sheet>();

function flagPath(scope: string, key: string): string {
  if (!["core", "world", game.system.id].includes(scope)) throw new Error(`"${scope}" is not a valid flag scope.`);
  return `flags.${scope}.${key}`;
}

export class Document extends BaseDocument {
  declare readonly apps: Record<string, Sheet>;
  declare flags: Data;
  declare _stats: Data;
  declare folder?: Folder | null;
  declare ownership?: Record<string, number>;

  static async create(data: object, operation: Operation = {}): Promise<Document | Document[] | undefined> {
    const created = await this.implementation.createDocuments([data].flat(), operation);
    return Array.isArray(data) ? created : created[0];
  }

  static createDocuments(data: object[], operation: Operation = {}): Promise<Document[]> {
    return createDocuments(this.documentName, data, operation);
  }

  static updateDocuments(updates: Data[], operation: Operation = {}): Promise<Document[]> {
    return updateDocuments(this.documentName, updates, operation);
  }

  static deleteDocuments(ids: string[], operation: Operation = {}): Promise<Document[]> {
    return deleteDocuments(this.documentName, ids, operation);
  }

  /** The type's label, numbered if a sibling has that name. */
  static defaultName({ type, parent }: { type?: string; parent?: Document | null } = {}): string {
    const { documentName } = this;
    const key = type && type !== "base" ? configOf(documentName).typeLabels[type] : undefined;
    const label = i18n.localize(key ?? `DOCUMENT.${documentName}`);
    const siblings = parent?.getEmbeddedCollection(documentName) ?? worldCollection(documentName);
    let name = label;
    for (let count = 2; siblings?.getName(name); count++) name = `${label} (${count})`;
    return name;
  }

  static async fromDropData({ uuid, data }: Data): Promise<Document> {
    const document = data ? new this.implementation(data) : await fromUuid(uuid as string);
    if (document?.documentName !== this.documentName) throw new Error(`${String(uuid)} is no ${this.documentName}.`);
    if (document.pack && !document._stats.compendiumSource) document.updateSource({ "_stats.compendiumSource": uuid });
    return document;
  }

  get sheet(): Sheet | null {
    const registered = Object.values(configOf(this.documentName).sheetClasses[this.type ?? "base"] ?? {});
    const chosen = registered.findLast((entry) => entry.default) ?? registered.at(-1);
    if (chosen && !sheets.has(this)) sheets.set(this, new chosen.cls({ document: this } as never) as Sheet);
    return sheets.get(this) ?? null;
  }

  get link(): string {
    return `@UUID[${this.uuid}]{${this.name}}`;
  }

  get permission(): number {
    return game.user.isGM ? 3 : this.getUserLevel(game.user);
  }

  get isOwner(): boolean {
    return this.testUserPermission(game.user, "OWNER");
  }

  get limited(): boolean {
    return this.permission === 1;
  }

  get visible(): boolean {
    return this.testUserPermission(game.user, "LIMITED");
  }

  get hasPlayerOwner(): boolean {
    return game.users.players.some((user) => this.testUserPermission(user, "OWNER"));
  }

  getUserLevel(user: User): number {
    if (this.pack) return CONST.DOCUMENT_OWNERSHIP_LEVELS.OBSERVER;
    return this.parent?.getUserLevel(user) ?? this.ownership?.[user.id] ?? this.ownership?.default ?? 0;
  }

  testUserPermission(user: User, permission: string | number, { exact = false } = {}): boolean {
    const wanted: unknown =
      typeof permission === "string" ? Reflect.get(CONST.DOCUMENT_OWNERSHIP_LEVELS, permission) : permission;
    const level = user.isGM ? 3 : this.getUserLevel(user);
    return exact ? level === wanted : level >= Number(wanted);
  }

  canUserModify(user: User, action: string): boolean {
    const open = action === "update" || this.isEmbedded || this.documentName === "ChatMessage";
    return user.isGM || (open && this.testUserPermission(user, "OWNER"));
  }

  override clone(changes: object = {}, { keepId, ...context }: DocumentContext = {}): this {
    return super.clone({ ...changes, ...(keepId ? {} : { _id: null }) }, { pack: this.pack, ...context });
  }

  async update(changes: object = {}, operation: Data = {}): Promise<Document | undefined> {
    const type = this.constructor as typeof Document;
    return (await type.updateDocuments([{ ...changes, _id: this.id }], this._beside(operation)))[0];
  }

  async delete(operation: Data = {}): Promise<Document | undefined> {
    return (await (this.constructor as typeof Document).deleteDocuments([this.id], this._beside(operation)))[0];
  }

  createEmbeddedDocuments(name: string, data: object[], operation: Data = {}): Promise<Document[]> {
    return this.getEmbeddedCollection(name).documentClass.createDocuments(data, this._within(operation));
  }

  updateEmbeddedDocuments(name: string, updates: Data[], operation: Data = {}): Promise<Document[]> {
    return this.getEmbeddedCollection(name).documentClass.updateDocuments(updates, this._within(operation));
  }

  deleteEmbeddedDocuments(name: string, ids: string[], operation: Data = {}): Promise<Document[]> {
    return this.getEmbeddedCollection(name).documentClass.deleteDocuments(ids, this._within(operation));
  }

  private _beside(operation: Data): Operation {
    return { ...operation, parent: this.parent, pack: this.pack };
  }

  private _within(operation: Data): Operation {
    return { ...operation, parent: this, pack: this.pack };
  }

  getFlag(scope: string, key: string): unknown {
    return getProperty(this, flagPath(scope, key));
  }

  setFlag(scope: string, key: string, value: unknown): Promise<Document | undefined> {
    return this.update({ [flagPath(scope, key)]: value });
  }

  unsetFlag(scope: string, key: string): Promise<Document | undefined> {
    return this.update(fromMarkedKeys(expandObject({ [flagPath(scope, key).replace(/[^.]+$/, "-=$&")]: null })));
  }

  toCompendium(_pack?: unknown, { keepId = false } = {}): Data {
    const { _id, folder: _folder, sort: _sort, ownership: _ownership, ...data } = this.toObject();
    return { ...data, ...(keepId && { _id }) };
  }

  /** Replaces all but the document's place in the world. */
  async importFromJSON(json: string): Promise<this> {
    const { _id, _stats, folder: _folder, sort: _sort, ownership: _ownership, ...data } = JSON.parse(json) as Data;
    await this.update(data, { diff: false, recursive: false, noHook: true });
    return this;
  }

  toDragData(): { type: string; uuid: string } {
    return { type: this.documentName, uuid: this.uuid };
  }

  render(force = false, options: Data = {}): void {
    for (const app of Object.values(this.apps)) app.render({ ...options, force });
  }

  async _preCreate(data: Data, options: Data, user: User): Promise<boolean | void> {
    return this._model?._preCreate(data, options, user);
  }

  async _preUpdate(changes: Data, options: Data, user: User): Promise<boolean | void> {
    return this._model?._preUpdate(changes, options, user);
  }

  async _preDelete(options: Data, user: User): Promise<boolean | void> {
    return this._model?._preDelete(options, user);
  }

  _onCreate(data: Data, options: Data, userId: string): void {
    if (options.renderSheet && userId === game.userId) this.sheet?.render({ force: true });
    this._model?._onCreate(data, options, userId);
  }

  _onUpdate(changed: Data, options: Data, userId: string): void {
    this._model?._onUpdate(changed, options, userId);
  }

  _onDelete(options: Data, userId: string): void {
    this._closeApps();
    this._model?._onDelete(options, userId);
  }

  _closeApps(): void {
    for (const app of Object.values(this.apps)) app.close();
    for (const collection of Object.values(this.collections)) collection.forEach((child) => child._closeApps());
  }

  _onCreateDescendantDocuments(..._details: unknown[]): void {}
  _onUpdateDescendantDocuments(..._details: unknown[]): void {}
  _onDeleteDescendantDocuments(..._details: unknown[]): void {}
}
