import type { PartialOptions } from "../applications/options.ts";
import { generation, type Document } from "../../core/index.ts";
import { DocumentSheetV2 } from "./document-sheet.ts";
import { DropSheet } from "./drop-sheet.ts";

const Base: typeof DocumentSheetV2 = generation === 13 ? DocumentSheetV2 : DropSheet;

export class ItemSheetV2 extends Base {
  static override DEFAULT_OPTIONS: PartialOptions = { position: { width: 480 } };

  get item(): Document {
    return this.document;
  }

  get actor(): Document | null {
    return this.document.parent;
  }
}
