import { MODES } from "../config.ts";
import { fail } from "../data/field.ts";
import * as fields from "../data/fields.ts";
import { game } from "../game.ts";
import { Hooks } from "../hooks.ts";
import { Roll } from "../roll.ts";
import type { Data } from "../shared/objects.ts";
import { requireGeneration } from "../strict.ts";
import type { Actor } from "./actor.ts";
import { Document } from "./document.ts";
import { messageElement } from "./message-element.ts";
import { common, flag, ForeignDocumentField, group, id, number, text, typed, type Schema } from "./schema.ts";
import type { Placeable, TokenDocument } from "./token.ts";
import type { User } from "./user.ts";

export interface Speaker {
  scene: string | null;
  actor: string | null;
  token: string | null;
  alias?: string;
}

class RollField extends fields.DataField {
  protected override _cleanType(value: unknown): string {
    return typeof value === "string" ? value : JSON.stringify(value);
  }

  protected override _checkType(value: unknown, path: string): void {
    if (!Roll.fromJSON(String(value))._evaluated) fail(path, "must be an evaluated roll");
  }

  override initialize(value: unknown): Roll {
    return Roll.fromJSON(String(value));
  }
}

class UserIdField extends ForeignDocumentField {
  override initialize(value: unknown): never {
    return value as never;
  }
}

function setAudience(data: Data, mode: string): Data {
  if (![...MODES, "ic"].includes(mode)) throw new Error(`"${mode}" is not a chat mode.`);
  const given = (data.whisper ?? []) as unknown[];
  const gms = given.length > 0 ? given : game.users.filter((user) => user.isGM).map((user) => user.id);
  const whisper = mode === "self" ? [game.userId] : mode === "gm" || mode === "blind" ? gms : [];
  return Object.assign(data, { whisper, blind: mode === "blind" });
}

export class ChatMessage extends Document {
  declare author: User | null;
  declare timestamp: number;
  declare flavor: string;
  declare content: string;
  declare speaker: Speaker;
  declare whisper: string[];
  declare blind: boolean;
  declare rolls: Roll[];

  static override documentName = "ChatMessage";

  static override defineSchema(): Schema {
    return {
      ...common(),
      ...typed("ChatMessage", "base"),
      style: number(0, { choices: [0, 1, 2, 3] }),
      author: new ForeignDocumentField({ documentName: "User" }, { initial: () => game.userId }),
      timestamp: number(0, { initial: () => Date.now() }),
      title: text(),
      flavor: text(),
      content: text(),
      speaker: group({ scene: id(), actor: id(), token: id(), alias: new fields.StringField() }),
      whisper: new fields.ArrayField(new UserIdField({ documentName: "User" })),
      blind: flag(),
      emote: flag(),
      rolls: new fields.ArrayField(new RollField()),
      sound: new fields.FilePathField(),
    };
  }

  static applyRollMode(data: Data, mode: string): Data {
    requireGeneration(13, "ChatMessage.applyRollMode");
    const chosen = mode === "roll" ? String(game.settings.get("core", "rollMode")) : mode;
    if (!chosen.endsWith("roll")) throw new Error(`"${chosen}" is not a roll mode.`);
    return setAudience(data, chosen.replace(/roll$/, ""));
  }

  static applyMode(data: Data, mode?: string): Data {
    requireGeneration(14, "ChatMessage.applyMode");
    return setAudience(data, mode ?? String(game.settings.get("core", "messageMode")));
  }

  static getWhisperRecipients(name: string): User[] {
    return game.users.filter((user) => (name.toUpperCase() === "GM" ? user.isGM : user.name === name));
  }

  static getSpeaker({
    actor,
    token,
    alias,
  }: { actor?: Actor; token?: TokenDocument | Placeable; alias?: string } = {}): Speaker {
    const speaking = actor ?? (token ? null : game.user.character);
    const [active] = (speaking?.getActiveTokens(false, true) ?? []) as TokenDocument[];
    const placed = token && "document" in token ? token.document : (token ?? active);
    return {
      scene: game.scenes.viewed?.id ?? null,
      actor: placed?.actorId ?? speaking?.id ?? null,
      token: placed?.id ?? null,
      alias: alias ?? placed?.name ?? speaking?.name ?? game.user.name,
    };
  }

  static getSpeakerActor({ scene, token, actor }: Speaker): Actor | null {
    return game.scenes.get(scene)?.tokens.get(token)?.actor ?? game.actors.get(actor) ?? null;
  }

  get speakerActor(): Actor | null {
    return ChatMessage.getSpeakerActor(this.speaker);
  }

  get alias(): string {
    return this.speaker.alias || (this.speakerActor?.name ?? this.author?.name ?? "");
  }

  get isAuthor(): boolean {
    return this.author === game.user;
  }

  get isRoll(): boolean {
    return this.rolls.length > 0;
  }

  /** Everyone sees that a private roll was made. */
  override get visible(): boolean {
    return this.whisper.length === 0 || this.isRoll || this.isAuthor || this.whisper.includes(game.userId);
  }

  get isContentVisible(): boolean {
    return this.whisper.length === 0 || this.whisper.includes(game.userId) || (this.isAuthor && !this.blind);
  }

  override getUserLevel(user: User): number {
    return this.author === user ? 3 : 0;
  }

  override async _preCreate(data: Data, options: Data, user: User): Promise<boolean | void> {
    if ((await super._preCreate(data, options, user)) === false) return false;
    const { rollMode, messageMode } = options as Record<string, string | undefined>;
    if (rollMode) this.updateSource(ChatMessage.applyRollMode({ whisper: this.whisper }, rollMode));
    if (messageMode) this.updateSource(ChatMessage.applyMode({ whisper: this.whisper }, messageMode));
  }

  async renderHTML(options: Data = {}): Promise<HTMLElement> {
    const { system } = this;
    const custom = typeof system.renderHTML === "function" && ((await system.renderHTML(options)) as HTMLElement);
    const element = custom || messageElement(this);
    Hooks.callAll("renderChatMessageHTML", this, element, custom ? undefined : { message: this.toObject() });
    return element;
  }
}
