import { allowanceOf, faultIn, fromFeet, isMovementAction, toFeet, type Allowance, type Path } from "@fourfold/rules";
import { floorUnder } from "../compat";
import { modelOfActor } from "../data/creature-model";
import { t } from "../data/localize";
import { unchecked } from "../data/write";
import { movementLeft } from "../play/combat/state";

interface Waypoint {
  action: string;
  elevation: number;
  measurement: { cost: number };
  previous: Waypoint | null;
  next: Waypoint | null;
}
interface Style {
  color?: number;
}
interface Label {
  cost?: { total: string; units: string };
}

/** The members of Foundry's TokenRuler that we use, as its public documentation gives them. */
interface Ruler {
  token: Token.Implementation;
  _getWaypointLabelContext(waypoint: Waypoint, state: object): Label | undefined;
  _getSegmentStyle(waypoint: Waypoint): Style;
  _getGridHighlightStyle(waypoint: Waypoint, offset: object): Style;
}

const [WITHIN, BEYOND] = [0x3fb950, 0xf85149];
const TokenRuler: new () => Ruler = unchecked(foundry.canvas.placeables.tokens.TokenRuler);

const inFeet = (distance: number): number => toFeet(Math.round(distance * 100) / 100, canvas.scene?.grid.units);
const onMap = (feet: number): number => fromFeet(feet, canvas.scene?.grid.units);

/** The segments of the path up to a waypoint that use the same movement action as that waypoint. */
function legsTo(end: Waypoint): { from: Waypoint; to: Waypoint }[] {
  const legs = [];
  for (let to = end; to.previous; to = to.previous) if (to.action === end.action) legs.push({ from: to.previous, to });
  return legs;
}

function pathTo(end: Waypoint, floor: number): Path {
  const legs = legsTo(end);
  const climbed = legs.reduce((total, { from, to }) => total + Math.abs(to.elevation - from.elevation), 0);
  const landed = climbed > 0 && end.elevation === floor;
  return {
    cost: inFeet(end.measurement.cost),
    climbed: inFeet(climbed),
    tookOff: legs.some(({ from, to }) => from.elevation === floor && to.elevation >= floor),
    endsAloft: !end.next && !landed,
  };
}

/** Compares a path's cost with the token's speed. Only owners see this, because an NPC's speed is secret. */
class SpeedRuler extends TokenRuler {
  /**
   * A cache by movement action. Foundry asks for every space's style in one task, and the cache is cleared after it.
   */
  private allowances?: Map<string, Allowance>;

  private allowance(action: string): Allowance | undefined {
    const creature = this.token.isOwner ? modelOfActor(this.token.actor)?.creature : undefined;
    if (!creature || !isMovementAction(action)) return undefined;
    if (!this.allowances) queueMicrotask(() => (this.allowances = undefined));
    this.allowances ??= new Map();
    const allowed = this.allowances.get(action) ?? allowanceOf(creature, action, movementLeft(this.token.id));
    this.allowances.set(action, allowed);
    return allowed;
  }

  private fault(waypoint: Waypoint, allowed: Allowance): ReturnType<typeof faultIn> {
    return faultIn(pathTo(waypoint, floorUnder(this.token.document)), allowed);
  }

  private tinted(style: Style, waypoint: Waypoint): Style {
    const allowed = this.allowance(waypoint.action);
    return allowed ? { ...style, color: this.fault(waypoint, allowed) ? BEYOND : WITHIN } : style;
  }

  /** The text after the cost: the units, plus why the path is not allowed or how many checks it needs. */
  private note(waypoint: Waypoint, allowed: Allowance): string {
    const [units, fault] = [canvas.scene?.grid.units ?? "", this.fault(waypoint, allowed)];
    if (fault) return t(`ruler.${fault}`, { units, least: onMap(allowed.least), climb: onMap(allowed.climb) });
    if (!allowed.stretch) return units;
    const cost = legsTo(waypoint).reduce(
      (total, { from, to }) => total + to.measurement.cost - from.measurement.cost,
      0,
    );
    return t("ruler.checks", { units, count: Math.ceil(inFeet(cost) / allowed.stretch) });
  }

  override _getWaypointLabelContext(waypoint: Waypoint, state: object): Label | undefined {
    const label = super._getWaypointLabelContext(waypoint, state);
    const allowed = label && this.allowance(waypoint.action);
    if (!allowed) return label;
    const cost = Math.round(waypoint.measurement.cost * 100) / 100;
    const total = t("ruler.cost", { cost: Number.isFinite(cost) ? cost : "∞", speed: onMap(allowed.speed) });
    return { ...label, cost: { ...label.cost, total, units: this.note(waypoint, allowed) } };
  }

  override _getSegmentStyle(waypoint: Waypoint): Style {
    return this.tinted(super._getSegmentStyle(waypoint), waypoint);
  }

  override _getGridHighlightStyle(waypoint: Waypoint, offset: object): Style {
    return this.tinted(super._getGridHighlightStyle(waypoint, offset), waypoint);
  }
}

export function registerRuler(): void {
  Object.assign(CONFIG.Token, { rulerClass: SpeedRuler });
}
