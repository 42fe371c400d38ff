import { getDocumentClass } from "../config.ts";
import { DataModel, TypeDataModel, type ModelContext } from "../data/model.ts";
import { expandObject, type Data } from "../shared/objects.ts";
import type { Source, Step } from "../shared/protocol.ts";
import { EMBEDDED, embeddedKey, listAt, patchDocument } from "../shared/store.ts";
import { randomID } from "../utils.ts";
import { DocumentCollection } from "../world/collections.ts";
import { whilePreparing } from "../world/connection.ts";
import type { Document } from "./document.ts";
import { subtypes } from "./schema.ts";

export interface DocumentContext extends ModelContext {
  pack?: string | null;
  /** Skips data preparation. The caller must prepare the document later. */
  deferred?: boolean;
  /** The data comes from the server, so an invalid embedded document is set aside instead of throwing. */
  stored?: boolean;
}

/** A document's identity, embedded documents and preparation. */
export class BaseDocument extends DataModel {
  declare readonly parent: Document | null;
  declare readonly pack: string | null;
  declare readonly collections: Record<string, DocumentCollection>;
  declare protected readonly _stored: boolean;
  declare _id: string;
  declare name: string;
  declare type: string;
  declare img: string;
  declare sort: number;
  declare system: Data;

  static documentName = "";

  // oxlint-disable-next-line no-useless-constructor -- it widens the context's type
  constructor(data: object = {}, context: DocumentContext = {}) {
    super(data, context);
  }

  static get implementation(): typeof Document {
    return getDocumentClass(this.documentName);
  }

  static get TYPES(): string[] {
    return subtypes(this.documentName);
  }

  get documentName(): string {
    return (this.constructor as typeof BaseDocument).documentName;
  }

  get id(): string {
    return this._id;
  }

  get _path(): Step[] {
    return [...(this.parent?._path ?? []), [this.documentName, this.id]];
  }

  get uuid(): string {
    // As in Foundry, an unsaved document has a null UUID. The table's own code never reads one.
    if (!this.id) return null as never;
    return [...(this.pack ? ["Compendium", this.pack] : []), ...this._path.flat()].join(".");
  }

  get isEmbedded(): boolean {
    return this.parent !== null;
  }

  get inCompendium(): boolean {
    return this.pack !== null;
  }

  protected get _model(): TypeDataModel | undefined {
    return this.system instanceof TypeDataModel ? this.system : undefined;
  }

  protected override _configure({ pack, stored }: DocumentContext): void {
    const { fields } = (this.constructor as typeof BaseDocument).schema;
    // Some embedded collections exist in only one generation.
    const kinds = Object.entries(EMBEDDED[this.documentName] ?? {}).filter(([, key]) => key in fields);
    Object.defineProperties(this, {
      pack: { value: pack ?? this.parent?.pack ?? null },
      apps: { value: {} },
      _stored: { value: stored ?? false },
      collections: { value: Object.fromEntries(kinds.map(([name, key]) => [key, new DocumentCollection(name)])) },
    });
  }

  protected override _initialize({ deferred }: DocumentContext = {}): void {
    super._initialize();
    Object.assign(this, this.collections);
    for (const [key, collection] of Object.entries(this.collections)) {
      const context = { parent: this, deferred: true, stored: this._stored };
      const sources = listAt(this._source, key).map((source) =>
        Object.assign(source, { _id: source._id ?? randomID() }),
      );
      const kept = new Set(sources.map(({ _id }) => _id));
      for (const id of [...collection.keys(), ...collection.invalidDocumentIds])
        if (!kept.has(id)) collection._unload(id);
      this._source[key] = sources.map((source) => collection._load(source, context)?._source ?? source);
    }
    if (!deferred) this._prepare();
  }

  _reload(source: Source, context: DocumentContext): void {
    if (source !== this._source) this._replaceSource(this._validSource(source));
    this._initialize(context);
  }

  override _migrateChanges(changes: object): Data {
    const expanded = expandObject(changes);
    if ("type" in expanded || !this.schema.has("system")) return super._migrateChanges(expanded);
    // The type picks the model that migrates the system data.
    const { type: _type, ...migrated } = super._migrateChanges({ ...expanded, type: this.type });
    return migrated;
  }

  override _preview(changes: Data): Data {
    const source = this._checked(patchDocument(this.documentName, this.toObject(), changes));
    for (const [key, collection] of Object.entries(this.collections)) {
      if (!(key in changes || `==${key}` in changes)) continue;
      const invalid = collection.invalidDocumentIds;
      source[key] = listAt(source, key).map((entry) => {
        if (invalid.has(entry._id)) return entry;
        const data = { ...entry, _id: entry._id ?? randomID() };
        return new collection.documentClass(data, { parent: this, deferred: true })._source;
      });
    }
    return source;
  }

  getEmbeddedCollection(name: string): DocumentCollection {
    return this.collections[name] ?? this.getEmbeddedCollection(embeddedKey(this.documentName, name));
  }

  getEmbeddedDocument(name: string, id: string, options: { strict?: boolean } = {}): Document | undefined {
    return this.getEmbeddedCollection(name).get(id, options);
  }

  _prepare(): void {
    whilePreparing(() => this.prepareData());
  }

  prepareData(): void {
    this._model?.prepareBaseData();
    this.prepareBaseData();
    this.prepareEmbeddedDocuments();
    this._model?.prepareDerivedData();
    this.prepareDerivedData();
  }

  prepareBaseData(): void {}

  prepareEmbeddedDocuments(): void {
    for (const collection of Object.values(this.collections)) collection.forEach((child) => child._prepare());
  }

  prepareDerivedData(): void {}
}
