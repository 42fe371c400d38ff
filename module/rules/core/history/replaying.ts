import type { Outcome } from "../rolls/outcome";
import type { CommandStep, Step } from "./entry";
import type { History } from "./history";
import type { BeforeApply } from "./perform";
import type { SideBySide } from "./side-by-side";

export interface ReplayOptions {
  /** A step that could not have happened keeps the result that it had. */
  anyway?: boolean;
  beforeApply?: BeforeApply;
}

/** What a step is worked out again with. */
export interface Replaying extends ReplayOptions {
  sides: SideBySide;
  /** The history as it was recorded. */
  before: History;
  /** The changed history, whose steps have not been worked out again. */
  wanted: History;
  /** The entries of the changed history that are played already. */
  played: History;
  /** An earlier card as it now comes out. Undefined if it has dropped out of the history. */
  command(card: string): CommandStep | undefined;
}

/** Whether a document was deleted without the history being told. A step about it is then not called impossible. */
export const hasVanished = ({ sides, played }: Replaying, doc: string): boolean =>
  !sides.changed.get(doc) && !played.createsOrDeletes(doc);

/** A step as it now comes out. */
export interface Replayed {
  step: Step;
  /** For a roll: what its card must show from now on. */
  outcome?: Outcome;
  /** For an Apply: it applied changes that it had not applied before. */
  appliedAnew?: boolean;
  /** A roll or an Apply came to something else than before. */
  changedResult?: boolean;
}
