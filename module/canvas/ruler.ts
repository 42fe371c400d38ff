import { fromFeet, isGait, paceOf } from "@fourfold/rules";
import { modelOfActor } from "../data/creature-model";
import { t } from "../data/speech";
import { unchecked } from "../data/write";
import type * as Fights from "../play/fights";

interface Waypoint {
  action: string;
  measurement: { cost: number };
}
interface Style {
  color?: number;
}
interface Label {
  cost?: { total: string; units: string };
}

/** The part of Foundry's TokenRuler that we build on, as its public documentation gives it. */
interface Ruler {
  token: Token.Implementation;
  _getWaypointLabelContext(waypoint: Waypoint, state: object): Label | undefined;
  _getSegmentStyle(waypoint: Waypoint): Style;
  _getGridHighlightStyle(waypoint: Waypoint, offset: object): Style;
}

const [WITHIN, BEYOND] = [0x3fb950, 0xf85149];
const TokenRuler: new () => Ruler = unchecked(foundry.canvas.placeables.tokens.TokenRuler);

/** Fetched once the world has a fight. Until then nobody has given up their movement. */
let fights: typeof Fights | undefined;

async function followFights(): Promise<void> {
  if (game.combats.size) fights ??= await import("../play/fights");
}

/** Shows the cost against the speed, to the token's owners only: an NPC's speed is a secret. */
class SpeedRuler extends TokenRuler {
  private budget({ action, measurement }: Waypoint): { cost: number; speed: number } | undefined {
    const being = this.token.isOwner ? modelOfActor(this.token.actor)?.being : undefined;
    if (!being || !isGait(action)) return undefined;
    const speed = Math.min(paceOf(being, action)?.speed ?? 0, fights?.movementLeft(this.token.id) ?? Infinity);
    return { cost: Math.round(measurement.cost * 100) / 100, speed: fromFeet(speed, canvas.scene?.grid.units) };
  }

  private tinted(style: Style, waypoint: Waypoint): Style {
    const budget = this.budget(waypoint);
    return budget ? { ...style, color: budget.cost > budget.speed ? BEYOND : WITHIN } : style;
  }

  override _getWaypointLabelContext(waypoint: Waypoint, state: object): Label | undefined {
    const label = super._getWaypointLabelContext(waypoint, state);
    const budget = label && this.budget(waypoint);
    if (!budget) return label;
    const { cost, speed } = budget;
    const total = t("ruler.cost", { cost: Number.isFinite(cost) ? cost : "∞", speed });
    const units = canvas.scene?.grid.units ?? "";
    return { ...label, cost: { ...label.cost, total, units: cost > speed ? t("ruler.beyond", { units }) : units } };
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
  for (const hook of ["ready", "createCombat"] as const) Hooks.on(hook, () => void followFights());
}
