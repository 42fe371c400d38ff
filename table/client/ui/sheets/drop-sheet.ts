import type { Context, RenderOptions } from "../applications/options.ts";
import { getDocumentClass, Hooks, type Document } from "../../core/index.ts";
import { DragDrop, getDragEventData, setDragData } from "../ux/drag-drop.ts";
import { DocumentSheetV2 } from "./document-sheet.ts";

/** The drag and drop that actor sheets have, and that item sheets have from generation 14. */
export class DropSheet extends DocumentSheetV2 {
  override async _onRender(context: Context, options: RenderOptions): Promise<void> {
    await super._onRender(context, options);
    new DragDrop({
      dragSelector: ".draggable",
      permissions: { dragstart: () => this._canDragStart(), drop: () => this._canDragDrop() },
      callbacks: {
        dragstart: (event) => this._onDragStart(event),
        dragover: (event) => this._onDragOver(event),
        drop: (event) => this._onDrop(event),
      },
    }).bind(this.element);
  }

  _canDragStart(): boolean {
    return this.isEditable;
  }

  _canDragDrop(): boolean {
    return this.isEditable;
  }

  _onDragOver(_event: DragEvent): void {}

  async _onDragStart(event: DragEvent): Promise<void> {
    const { itemId, effectId } = (event.currentTarget as HTMLElement).dataset;
    const id = effectId ?? itemId;
    const dragged = id && this.document.getEmbeddedDocument(effectId ? "ActiveEffect" : "Item", id);
    if (dragged) setDragData(event, dragged.toDragData());
  }

  async _onDrop(event: DragEvent): Promise<void> {
    const data = getDragEventData(event);
    if (!Hooks.call(`drop${this.document.documentName}SheetData`, this.document, this, data)) return;
    const dropped = typeof data.uuid === "string" && (await getDocumentClass(String(data.type)).fromDropData(data));
    if (dropped) await this._onDropDocument(event, dropped);
  }

  async _onDropDocument(event: DragEvent, dropped: Document): Promise<unknown> {
    return dropped.documentName === "ActiveEffect" ? this._onDropActiveEffect(event, dropped) : null;
  }

  _onDropActiveEffect(_event: DragEvent, effect: Document): Promise<unknown> {
    return embedCopy(this.document, effect);
  }
}

export async function embedCopy(parent: Document, dropped: Document): Promise<Document | null> {
  if (!parent.isOwner || dropped.parent?.uuid === parent.uuid) return null;
  const [created] = await parent.createEmbeddedDocuments(dropped.documentName, [dropped.toObject()]);
  return created ?? null;
}
