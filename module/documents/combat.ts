import { logIfFails } from "../log-if-fails";

/** Foundry's own controls, macros and modules all move the fight through its turn order. */
export class FourfoldCombat extends Combat {
  override startCombat(): Promise<this> {
    return this.started ? Promise.resolve(this) : this.nextTurn();
  }

  override async nextTurn(): Promise<this> {
    await (await import("../play/combat/turns")).moveFight(this, { do: "next" });
    return this;
  }

  override async previousTurn(): Promise<this> {
    await (await import("../play/combat/turns")).moveFight(this, { do: "back" });
    return this;
  }

  override nextRound(): Promise<this> {
    return this.nextTurn();
  }

  override previousRound(): Promise<this> {
    return this.previousTurn();
  }

  override async rollInitiative(ids: string | string[]): Promise<this> {
    await (await import("../play/combat/turns")).rollInitiative(this, [ids].flat());
    return this;
  }

  /** Foundry takes the order to be a list, and would start and end the turns of all whom a jump passes over. */
  protected override async _manageTurnEvents(): Promise<void> {
    logIfFails("the turn marker", () => this._updateTurnMarkers());
    if (this.previous && this.current) Hooks.callAll("combatTurnChange", this, this.previous, this.current);
  }
}
