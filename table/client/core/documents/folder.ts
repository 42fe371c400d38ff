import { ColorField } from "../data/fields.ts";
import { Document } from "./document.ts";
import { common, ForeignDocumentField, name, number, text, type Schema } from "./schema.ts";

export class Folder extends Document {
  static override documentName = "Folder";

  static override defineSchema(): Schema {
    return {
      ...common(),
      name: name(),
      type: name(),
      description: text(),
      folder: new ForeignDocumentField({ documentName: "Folder" }),
      sorting: text("a"),
      sort: number(0),
      color: new ColorField(),
    };
  }
}
