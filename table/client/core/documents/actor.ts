import { CONFIG, getDocumentClass } from "../config.ts";
import { CONST } from "../constants.ts";
import { EmbeddedDataField, ObjectField } from "../data/fields.ts";
import { DataModel } from "../data/model.ts";
import { generation } from "../environment.ts";
import { game } from "../game.ts";
import { Hooks } from "../hooks.ts";
import { expandObject, getProperty, patch, setProperty, type Data } from "../shared/objects.ts";
import type { DocumentCollection } from "../world/collections.ts";
import type { ActiveEffect } from "./active-effect.ts";
import { Document, type DocumentContext } from "./document.ts";
import { applyChange } from "./effect-changes.ts";
import type { Item } from "./item.ts";
import { common, embedded, flag, image, listed, typed, type Schema } from "./schema.ts";
import { tokenSchema } from "./token-schema.ts";
import type { Placeable, TokenDocument } from "./token.ts";
import type { User } from "./user.ts";

class PrototypeToken extends DataModel {
  declare name: string;
  declare actorLink: boolean;
  declare texture: { src: string };

  static override defineSchema(): Schema {
    return { ...tokenSchema(), randomImg: flag(), flags: new ObjectField() };
  }
}

export class Actor extends Document {
  declare readonly parent: TokenDocument | null;
  declare items: DocumentCollection<Item>;
  declare effects: DocumentCollection<ActiveEffect>;
  declare prototypeToken: PrototypeToken;
  declare statuses: Set<string>;
  declare overrides: Data;
  declare private _appliedPhases: Set<string>;

  static override documentName = "Actor";
  static DEFAULT_ICON = CONST.DEFAULT_TOKEN;

  static override defineSchema(): Schema {
    const img = image(null);
    img.initial = (data: Data): string => (this.implementation as typeof Actor).getDefaultArtwork(data).img;
    const prototypeToken = new EmbeddedDataField(PrototypeToken);
    return { ...common(), ...listed(), ...typed("Actor"), img, prototypeToken, items: embedded(), effects: embedded() };
  }

  static getDefaultArtwork(_data: Data): { img: string; texture: { src: string } } {
    return { img: this.DEFAULT_ICON, texture: { src: this.DEFAULT_ICON } };
  }

  get token(): TokenDocument | null {
    return this.parent;
  }

  get isToken(): boolean {
    return this.parent !== null;
  }

  get inCombat(): boolean {
    return game.combat?.combatants.some(({ actor }) => actor === this) ?? false;
  }

  get itemTypes(): Record<string, Item[]> {
    const types = getDocumentClass("Item").TYPES;
    return Object.fromEntries(types.map((type) => [type, this.items.filter((item) => item.type === type)]));
  }

  get appliedEffects(): ActiveEffect[] {
    return [...this.allApplicableEffects()].filter((effect) => effect.active);
  }

  get temporaryEffects(): ActiveEffect[] {
    return this.appliedEffects.filter((effect) => effect.isTemporary);
  }

  *allApplicableEffects(): Generator<ActiveEffect> {
    yield* this.effects;
    for (const item of this.items) yield* item.effects.filter((effect) => effect.transfer);
  }

  protected override _configure(context: DocumentContext): void {
    super._configure(context);
    this._clearEffects();
  }

  private _clearEffects(): void {
    Object.assign(this, { statuses: new Set(), overrides: {}, _appliedPhases: new Set() });
  }

  override prepareData(): void {
    if (generation === 13) this._clearEffects();
    super.prepareData();
    if (generation === 14) this.applyActiveEffects("final");
  }

  override prepareBaseData(): void {
    if (generation === 14) this._clearEffects();
  }

  override prepareEmbeddedDocuments(): void {
    super.prepareEmbeddedDocuments();
    this.applyActiveEffects(generation === 14 ? "initial" : undefined);
  }

  applyActiveEffects(phase = "initial"): void {
    if (generation === 14 && this._appliedPhases.has(phase)) {
      throw new Error(`The ${phase} effects were already applied. Does prepareBaseData call super?`);
    }
    this._appliedPhases.add(phase);
    const effects = this.appliedEffects;
    for (const effect of effects) for (const status of effect.statuses) this.statuses.add(status);
    const changes = effects
      .flatMap((effect) => effect._changes)
      .filter((change) => change.key && change.phase === phase);
    for (const change of changes.sort((a, b) => a.priority - b.priority)) {
      setProperty(this.overrides, change.key, applyChange(this, change));
    }
  }

  override getUserLevel(user: User): number {
    return this.pack ? super.getUserLevel(user) : (this.ownership?.[user.id] ?? this.ownership?.default ?? 0);
  }

  override async _preCreate(data: Data, options: Data, user: User): Promise<boolean | void> {
    if ((await super._preCreate(data, options, user)) === false) return false;
    const { name, texture } = this.prototypeToken;
    const src = texture.src === CONST.DEFAULT_TOKEN ? this.img : texture.src;
    this.updateSource({ prototypeToken: { name: name || this.name, texture: { src } } });
  }

  getRollData(): Data {
    return this.system;
  }

  async getTokenDocument(data: object = {}, context: DocumentContext = {}): Promise<TokenDocument> {
    const { randomImg: _randomImg, ...prototype } = this.prototypeToken.toObject();
    const source = patch({ ...prototype, actorId: this.id }, expandObject(data));
    return new (getDocumentClass("Token"))(source, context) as TokenDocument;
  }

  getActiveTokens(linked = false, asDocuments = false): (TokenDocument | Placeable)[] {
    const placed = game.scenes.viewed?.tokens.filter(
      (token) => token.actorId === this.id && (!linked || token.actorLink),
    );
    const tokens = this.token ? [this.token] : (placed ?? []);
    return asDocuments ? tokens : tokens.flatMap((token) => token.object ?? []);
  }

  async toggleStatusEffect(
    statusId: string,
    { active, overlay }: { active?: boolean; overlay?: boolean } = {},
  ): Promise<Document | boolean | undefined> {
    const status = CONFIG.statusEffects.find(({ id }) => id === statusId);
    if (!status) throw new Error(`"${statusId}" is not in CONFIG.statusEffects.`);
    const present = this.effects.filter(({ id, statuses }) =>
      status._id ? id === status._id : statuses.size === 1 && statuses.has(statusId),
    );
    if (present.length > 0) {
      if (!active)
        await this.deleteEmbeddedDocuments(
          "ActiveEffect",
          present.map(({ id }) => id),
        );
      return active ?? false;
    }
    if (active === false) return undefined;
    const effect = await (getDocumentClass("ActiveEffect") as typeof ActiveEffect).fromStatusEffect(statusId);
    if (overlay) effect.updateSource({ "flags.core.overlay": true });
    return (await this.createEmbeddedDocuments("ActiveEffect", [effect], { keepId: true }))[0];
  }

  async modifyTokenAttribute(attribute: string, value: number, isDelta = false, isBar = true): Promise<unknown> {
    const path = `system.${attribute}${isBar ? ".value" : ""}`;
    const wanted = isDelta ? Number(getProperty(this, path)) + value : value;
    const max = Number(getProperty(this.system, `${attribute}.max`));
    const updates = { [path]: isBar ? Math.min(Math.max(wanted, 0), max) : wanted };
    const allowed = Hooks.call("modifyTokenAttribute", { attribute, value, isDelta, isBar }, updates, this);
    return allowed ? this.update(updates) : this;
  }
}
