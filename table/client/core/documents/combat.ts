import { CONFIG } from "../config.ts";
import { game } from "../game.ts";
import { Hooks } from "../hooks.ts";
import type { Data } from "../shared/objects.ts";
import type { DocumentCollection } from "../world/collections.ts";
import type { Actor } from "./actor.ts";
import { Document } from "./document.ts";
import { common, embedded, flag, ForeignDocumentField, id, image, number, text, typed, type Schema } from "./schema.ts";
import type { TokenDocument } from "./token.ts";
import type { User } from "./user.ts";

export class Combatant extends Document {
  declare readonly parent: Combat | null;
  declare actorId: string | null;
  declare tokenId: string | null;
  declare sceneId: string | null;
  declare initiative: number | null;
  declare hidden: boolean;
  declare defeated: boolean;

  static override documentName = "Combatant";

  static override defineSchema(): Schema {
    return {
      ...common(),
      ...typed("Combatant", "base"),
      actorId: id(),
      tokenId: id(),
      sceneId: id(),
      name: text(),
      img: image(null),
      initiative: number(null),
      hidden: flag(),
      defeated: flag(),
    };
  }

  get combat(): Combat | null {
    return this.parent;
  }

  get token(): TokenDocument | null {
    return game.scenes.get(this.sceneId)?.tokens.get(this.tokenId) ?? null;
  }

  get actor(): Actor | null {
    return this.token?.actor ?? game.actors.get(this.actorId) ?? null;
  }

  get isDefeated(): boolean {
    return this.defeated || (this.actor?.statuses.has(CONFIG.specialStatusEffects.DEFEATED) ?? false);
  }

  override get visible(): boolean {
    return this.isOwner || !this.hidden;
  }

  override getUserLevel(user: User): number {
    return this.actor?.getUserLevel(user) ?? 0;
  }

  override prepareDerivedData(): void {
    this.name ||= this.token?.name ?? this.actor?.name ?? "";
    this.img ||= this.token?.texture.src ?? this.actor?.img ?? "";
  }
}

interface Moment {
  round: number;
  turn: number | null;
  combatantId: string | null;
  tokenId: string | null;
}

export class Combat extends Document {
  declare active: boolean;
  declare round: number;
  declare turn: number | null;
  declare combatants: DocumentCollection<Combatant>;
  declare turns: Combatant[];
  declare current: Moment;
  declare previous: Moment;

  static override documentName = "Combat";

  static override defineSchema(): Schema {
    return {
      ...common(),
      ...typed("Combat", "base"),
      scene: new ForeignDocumentField({ documentName: "Scene" }),
      combatants: embedded(),
      active: flag(),
      round: number(0, { min: 0 }),
      turn: number(null, { min: 0 }),
      sort: number(0),
    };
  }

  get combatant(): Combatant | undefined {
    return this.turn === null ? undefined : this.turns[this.turn];
  }

  get started(): boolean {
    return this.round > 0;
  }

  override prepareDerivedData(): void {
    // oxlint-disable-next-line unbound-method -- Foundry too sorts without `this`
    this.turns = this.combatants.contents.sort(this._sortCombatants);
    const { round, turn, combatant } = this;
    const now = { round, turn, combatantId: combatant?.id ?? null, tokenId: combatant?.tokenId ?? null };
    this.previous = this.current ?? now;
    this.current = now;
  }

  _sortCombatants(a: Combatant, b: Combatant): number {
    return (b.initiative ?? -Infinity) - (a.initiative ?? -Infinity) || (a.id > b.id ? 1 : -1);
  }

  startCombat(): Promise<this> {
    return this._moveTo("combatStart", 1, 0, 1);
  }

  nextTurn(): Promise<this> {
    const turn = (this.turn ?? -1) + 1;
    return this.started && turn < this.turns.length
      ? this._moveTo("combatTurn", this.round, turn, 1)
      : this.nextRound();
  }

  previousTurn(): Promise<this> {
    return this.turn ? this._moveTo("combatTurn", this.round, this.turn - 1, -1) : this.previousRound();
  }

  nextRound(): Promise<this> {
    return this._moveTo("combatRound", this.round + 1, this.started && this.turn === null ? null : 0, 1);
  }

  previousRound(): Promise<this> {
    return this._moveTo("combatRound", this.round - 1, this.round > 1 ? this.turns.length - 1 : null, -1);
  }

  /** The table keeps no history of movement. */
  async clearMovementHistories(_combatants: Iterable<Combatant>): Promise<void> {}

  /** The table draws no turn marker. */
  _updateTurnMarkers(): void {}

  async endCombat(): Promise<this> {
    await this.delete();
    return this;
  }

  private async _moveTo(hook: string, round: number, turn: number | null, direction: number): Promise<this> {
    const [changes, options] = [{ round, turn }, { direction }];
    Hooks.callAll(hook, this, changes, options);
    await this.update(changes, options);
    return this;
  }

  override _onUpdate(changed: Data, options: Data, userId: string): void {
    super._onUpdate(changed, options, userId);
    if (("round" in changed || "turn" in changed) && options.turnEvents !== false) void this._manageTurnEvents();
  }

  /** Only the active GM runs the turn methods, and only when time moves forward. */
  async _manageTurnEvents(): Promise<void> {
    const { previous, current, combatant } = this;
    const newRound = current.round > previous.round;
    const forward = newRound || (current.round === previous.round && (current.turn ?? -1) > (previous.turn ?? -1));
    if (forward && game.user.isActiveGM) {
      const ended = this.combatants.get(previous.combatantId);
      if (ended && previous.round > 0)
        await this._onEndTurn(ended, { round: previous.round, turn: previous.turn, skipped: false });
      if (newRound && previous.round > 0) await this._onEndRound({ round: previous.round, skipped: false });
      if (newRound) await this._onStartRound({ round: current.round, skipped: false });
      if (combatant) await this._onStartTurn(combatant, { round: current.round, turn: current.turn, skipped: false });
    }
    Hooks.callAll("combatTurnChange", this, previous, current);
  }

  async _onEndTurn(_combatant: Combatant, _context: Data): Promise<void> {}
  async _onEndRound(_context: Data): Promise<void> {}
  async _onStartRound(_context: Data): Promise<void> {}
  async _onStartTurn(_combatant: Combatant, _context: Data): Promise<void> {}
}
