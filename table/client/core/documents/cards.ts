import { Document } from "./document.ts";

// These exist so that a system can extend them. They have no schema, so creating one throws.
export class Card extends Document {
  static override documentName = "Card";
}

export class Cards extends Document {
  static override documentName = "Cards";
}
