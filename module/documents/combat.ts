import { logIfFails } from "../log-if-fails";
import { endFight, moveFight, rollInitiative, stepBack } from "../play/combat/turns";
import { isOwnWrite } from "../play/writer/save-documents";

/** Sends Foundry's own controls, macros and modules through our turn order. */
export class FourfoldCombat extends Combat {
  override startCombat(): Promise<this> {
    return this.started ? Promise.resolve(this) : this.nextTurn();
  }

  override async nextTurn(): Promise<this> {
    await moveFight(this, { do: "next" });
    return this;
  }

  override async previousTurn(): Promise<this> {
    await stepBack(this);
    return this;
  }

  override nextRound(): Promise<this> {
    return this.nextTurn();
  }

  override previousRound(): Promise<this> {
    return this.previousTurn();
  }

  override async rollInitiative(ids: string | string[]): Promise<this> {
    await rollInitiative(this, [ids].flat());
    return this;
  }

  /** The end of a fight is an entry in the history, so the writer deletes the Combat in place of whoever asked. */
  protected override async _preDelete(
    options: Combat.Database.PreDeleteOptions,
    user: User.Implementation,
  ): Promise<boolean | void> {
    if (!this.started || isOwnWrite(options) || this.getFlag("fourfold", "selfCheck"))
      return super._preDelete(options, user);
    await endFight(this);
    return false;
  }

  /**
   * Replaces Foundry's turn events. Those assume a fixed list, and would fire for every combatant that our order skips.
   */
  protected override async _manageTurnEvents(): Promise<void> {
    logIfFails("the turn marker", () => this._updateTurnMarkers());
    if (this.previous && this.current) Hooks.callAll("combatTurnChange", this, this.previous, this.current);
  }
}
