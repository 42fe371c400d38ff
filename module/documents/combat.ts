import { logIfFails } from "../log-if-fails";
import { moveFight, rollInitiative, stepBack } from "../play/combat/turns";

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

  /**
   * Replaces Foundry's turn events. Those assume a fixed list, and would fire for every combatant that our order skips.
   */
  protected override async _manageTurnEvents(): Promise<void> {
    logIfFails("the turn marker", () => this._updateTurnMarkers());
    if (this.previous && this.current) Hooks.callAll("combatTurnChange", this, this.previous, this.current);
  }
}
