import { Document } from "./document.ts";

// A system may extend these. They have no schema, so making one throws.
export class Card extends Document {
  static override documentName = "Card";
}

export class Cards extends Document {
  static override documentName = "Cards";
}
