import { configOf } from "../config.ts";
import { fail } from "../data/field.ts";
import * as fields from "../data/fields.ts";
import type { DataModel } from "../data/model.ts";
import { game, worldCollection } from "../game.ts";
import { isPlainObject, type Data } from "../shared/objects.ts";
import { session } from "../world/session.ts";
import type { Document } from "./document.ts";

export type Schema = Record<string, fields.DataField>;

export const text = (initial = ""): fields.DataField => new fields.StringField({ required: true, initial });
export const flag = (initial = false): fields.DataField => new fields.BooleanField({ initial });
export const id = (): fields.DataField => new fields.DocumentIdField();
export const name = (): fields.DataField => new fields.StringField({ required: true, blank: false });
export const image = (initial: string | null): fields.DataField =>
  new fields.FilePathField({ categories: ["IMAGE"], initial });
export const group = (members: Schema): fields.DataField => new fields.SchemaField(members);
export const number = (initial: number | null, options: Data = {}): fields.DataField =>
  new fields.NumberField({ required: true, nullable: initial === null, initial, ...options });

/** The document loads and validates the entries itself. */
export const embedded = (): fields.DataField => new fields.ArrayField(new fields.ObjectField());

export function subtypes(documentName: string): string[] {
  return [
    documentName === "JournalEntryPage" ? "text" : "base",
    ...Object.keys(session.manifest.documentTypes?.[documentName] ?? {}),
  ];
}

/** Stores an id and reads as the document. */
export class ForeignDocumentField extends fields.DocumentIdField {
  readonly documentName: string;

  constructor({ documentName }: { documentName: string }, options: Data = {}) {
    super(options);
    if (!documentName) throw new Error("A ForeignDocumentField needs a document class.");
    this.documentName = documentName;
  }

  protected override _cleanType(value: unknown): unknown {
    return super._cleanType((value as Partial<Document>).id ?? value);
  }

  override initialize(value: unknown, model: object): () => Document | null {
    const { pack } = model as Document;
    return () =>
      (pack ? game.packs.get(pack)?.folders : worldCollection(this.documentName))?.get(value as string) ?? null;
  }
}

class TypeDataField extends fields.ObjectField {
  constructor(readonly documentName: string) {
    super();
  }

  #model({ type }: Data): typeof DataModel | undefined {
    return configOf(this.documentName).dataModels[String(type)];
  }

  protected override _cleanEntries(value: Data, source: Data): Data {
    return this.#model(source)?.cleanData(value) ?? super._cleanEntries(value, source);
  }

  protected override _checkEntries(value: Data, path: string, source: Data): void {
    const model = this.#model(source);
    if (!model && Object.keys(value).length > 0) fail(path, `the type "${String(source.type)}" has no data model`);
    model?.schema.check(value, path);
    model?.validateJoint(value);
  }

  override initialize(value: unknown, parent: object): unknown {
    const Model = this.#model((parent as DataModel)._source);
    return Model ? new Model(value as Data, { parent, adoptSource: true }) : super.initialize(value, parent);
  }

  override migrateSource(value: unknown, source: Data): void {
    if (isPlainObject(value)) this.#model(source)?.migrateData(value);
  }
}

export function common(): Schema {
  const note = (): fields.DataField => new fields.StringField({ nullable: true, initial: null });
  const stats = group({
    coreVersion: note(),
    systemId: note(),
    systemVersion: note(),
    createdTime: number(null),
    modifiedTime: number(null),
    lastModifiedBy: note(),
    compendiumSource: new fields.DocumentUUIDField(),
    duplicateSource: new fields.DocumentUUIDField(),
    exportSource: new fields.ObjectField({ nullable: true, initial: null }),
  });
  return { _id: id(), flags: new fields.ObjectField(), _stats: stats };
}

export function typed(documentName: string, initial?: "base" | "text"): Schema {
  const type = new fields.StringField({ required: true, initial, choices: () => subtypes(documentName) });
  return { type, system: new TypeDataField(documentName) };
}

/** The fields of every document that is listed in a sidebar directory. */
export function listed(): Schema {
  const ownership = new fields.TypedObjectField(number(0, { choices: [-1, 0, 1, 2, 3] }), { initial: { default: 0 } });
  return { name: name(), folder: new ForeignDocumentField({ documentName: "Folder" }), sort: number(0), ownership };
}
