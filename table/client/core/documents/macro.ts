import { game } from "../game.ts";
import { Document } from "./document.ts";
import { common, ForeignDocumentField, image, name, text, type Schema } from "./schema.ts";
import type { User } from "./user.ts";

type Script = (...values: unknown[]) => Promise<unknown>;
// JavaScript has no global name for this constructor.
const AsyncFunction = (async () => {}).constructor as new (...source: string[]) => Script;

export class Macro extends Document {
  declare author: User | null;
  declare command: string;
  declare img: string;

  static override documentName = "Macro";

  static override defineSchema(): Schema {
    const author = new ForeignDocumentField({ documentName: "User" }, { initial: () => game.userId });
    return { ...common(), name: name(), type: text("chat"), img: image(null), command: text(), author };
  }

  get isAuthor(): boolean {
    return this.author === game.user;
  }

  override getUserLevel(user: User): number {
    return user === this.author ? 3 : 0;
  }

  execute(scope: Record<string, unknown> = {}): Promise<unknown> {
    if (this._source.type !== "script") throw new Error("The practice table runs only script macros.");
    return new AsyncFunction(...Object.keys(scope), this.command)(...Object.values(scope));
  }
}
