import { BooleanField, HTMLField } from "../data/fields.ts";
import type { DocumentCollection } from "../world/collections.ts";
import { Document } from "./document.ts";
import { common, embedded, group, listed, name, number, typed, type Schema } from "./schema.ts";

/** Of Foundry's own kinds of page there is only text. */
export class JournalEntry extends Document {
  declare pages: DocumentCollection<JournalEntryPage>;

  static override documentName = "JournalEntry";

  static override defineSchema(): Schema {
    return { ...common(), ...listed(), pages: embedded(), categories: embedded() };
  }
}

export class JournalEntryPage extends Document {
  declare readonly parent: JournalEntry;
  declare text: { content: string };
  declare sort: number;

  static override documentName = "JournalEntryPage";

  static override defineSchema(): Schema {
    return {
      ...common(),
      name: name(),
      ...typed("JournalEntryPage", "text"),
      sort: number(0),
      title: group({ show: new BooleanField({ initial: true }), level: number(1) }),
      text: group({ format: number(1), content: new HTMLField() }),
    };
  }
}
