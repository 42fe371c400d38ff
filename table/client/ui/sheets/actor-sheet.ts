import type { PartialOptions } from "../applications/options.ts";
import type { Actor, Document, TokenDocument } from "../../core/index.ts";
import { DropSheet, embedCopy } from "./drop-sheet.ts";

export class ActorSheetV2 extends DropSheet {
  static override DEFAULT_OPTIONS: PartialOptions = { position: { width: 600 } };

  get actor(): Actor {
    // Only actors' sheet classes are built with this base.
    return this.document as Actor;
  }

  get token(): TokenDocument | null {
    return this.actor.token;
  }

  override _onDropDocument(event: DragEvent, dropped: Document): Promise<unknown> {
    if (dropped.documentName === "Item") return this._onDropItem(event, dropped);
    if (dropped.documentName === "Actor") return this._onDropActor(event, dropped);
    return super._onDropDocument(event, dropped);
  }

  _onDropItem(_event: DragEvent, item: Document): Promise<unknown> {
    return embedCopy(this.actor, item);
  }

  async _onDropActor(_event: DragEvent, _actor: Document): Promise<unknown> {
    return null;
  }
}
