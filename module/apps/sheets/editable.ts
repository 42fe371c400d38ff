import { orTell } from "../../play/tell";
import type { Context } from "../base";
import { Edits } from "../form/edits";
import { enrich } from "../templates";

type Sheet = foundry.applications.api.DocumentSheetV2.Any;

/** What the actor sheet and the item sheet share: the play and edit modes, and saving control by control. */
export class Editing {
  readonly edits: Edits;
  private on = false;

  constructor(
    private readonly sheet: Sheet,
    save: (path: string, value: unknown) => Promise<void>,
  ) {
    // A refused value stays in its field to be corrected.
    this.edits = new Edits((path, value) => orTell(() => save(path, value)));
  }

  start(): void {
    this.on = true;
  }

  toggle(): void {
    this.on = !this.on;
    void this.sheet.render();
  }

  async context(description: string): Promise<Context> {
    const { id, isEditable, document } = this.sheet;
    return {
      id,
      uuid: document.uuid,
      name: document.name,
      img: "img" in document ? document.img : undefined,
      editable: isEditable,
      editing: this.on && isEditable,
      description: { raw: description, enriched: await enrich(description, { secrets: isEditable }) },
    };
  }
}
