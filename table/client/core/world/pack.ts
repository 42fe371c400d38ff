import { Collection } from "../collection.ts";
import { configOf, getDocumentClass } from "../config.ts";
import type { Document } from "../documents/document.ts";
import type { Folder } from "../documents/folder.ts";
import { game } from "../game.ts";
import { deepClone, getProperty, setProperty, type Data } from "../shared/objects.ts";
import type { PackData, PackMetadata, Source } from "../shared/protocol.ts";
import { session } from "./session.ts";

export interface IndexEntry extends Source {
  uuid: string;
  name: string;
  img?: string;
  type?: string;
  folder?: string | null;
  sort?: number;
}

/** A compendium. The collection holds only the documents that have been loaded so far. A system's packs are locked. */
export class CompendiumCollection extends Collection<Document> {
  readonly #sources: Source[];
  readonly collection: string;
  readonly metadata: PackMetadata;
  readonly documentName: string;
  readonly title: string;
  readonly index = new Collection<IndexEntry>();
  readonly folders = new Collection<Folder>();
  readonly locked = true;
  readonly apps: { render(options: Data): unknown }[] = [];

  constructor({ metadata, documents, folders }: PackData) {
    super();
    const packageName = session.manifest.id;
    this.#sources = documents;
    this.collection = `${packageName}.${metadata.name}`;
    this.metadata = { ...metadata, id: this.collection, packageName, packageType: "system" };
    this.documentName = metadata.type;
    this.title = metadata.label;
    this.#index(["name", "img", "type", "folder", "sort", ...configOf(metadata.type).compendiumIndexFields]);
    const FolderClass = getDocumentClass("Folder");
    for (const data of folders) this.folders.set(data._id, new FolderClass(data, { pack: this.collection }) as Folder);
  }

  get visible(): boolean {
    return game.user.isGM || !["NONE", "LIMITED"].includes(this.metadata.ownership?.PLAYER ?? "OBSERVER");
  }

  render(options: Data): void {
    for (const app of this.apps) app.render(options);
  }

  getUuid(id: string): string {
    return `Compendium.${this.collection}.${this.documentName}.${id}`;
  }

  async getIndex({ fields = [] }: { fields?: string[] } = {}): Promise<Collection<IndexEntry>> {
    this.#index(fields);
    return this.index;
  }

  async getDocument(id: string): Promise<Document | undefined> {
    const source = this.#sources.find(({ _id }) => _id === id);
    return source && this.#load(source);
  }

  async getDocuments(query: Data = {}): Promise<Document[]> {
    const matches = (source: Source): boolean =>
      Object.entries(query).every(([key, wanted]) => {
        const value = getProperty(source, key.replace(/__in$/, ""));
        return key.endsWith("__in") ? (wanted as unknown[]).includes(value) : value === wanted;
      });
    return this.#sources.filter(matches).map((source) => this.#load(source));
  }

  #load(source: Source): Document {
    const document =
      this.get(source._id) ?? new (getDocumentClass(this.documentName))(source, { pack: this.collection });
    this.set(source._id, document);
    return document;
  }

  #index(fields: string[]): void {
    for (const source of this.#sources) {
      const entry = this.index.get(source._id) ?? { _id: source._id, uuid: this.getUuid(source._id), name: "" };
      for (const path of fields) {
        const value = getProperty(source, path);
        if (value !== undefined) setProperty(entry, path, deepClone(value));
      }
      this.index.set(source._id, entry);
    }
  }
}
