import { attackHeading } from "../../../core/rolls/attack/strike";
import type { PreparedCreature } from "../../../core/world/prepared-creature";
import type { Change } from "../../../core/changes/change";
import { defineCommand } from "../../../core/rolls/command";
import { Refusal } from "../../../core/values/errors";
import { rowFor } from "../../../core/rolls/outcome";
import { remark } from "../../../core/values/reasons";
import { ROLL_FIELDS } from "../../../core/rolls/modifiers";
import { named, text, word } from "../../../core/values/text";
import { deathSavesOf, FAILED, FELLED_BY_MERCY, counterChange, WOUNDS } from "../dying";
import { checkLineOfEffect } from "../line-of-effect";
import { checkReach } from "./reach";

/** Drops the target to 0 HP. This is not damage, so wards, reductions and immunities do not apply. */
function dropToZero(target: PreparedCreature): Change[] {
  const { id: to, world } = target;
  const pool = world.game.health;
  const { value, min, max } = target.pool(pool);
  return [
    // Subtract the whole maximum, so that healing between posting and applying the card makes no difference.
    { kind: "pool", to, pool, by: min < 0 ? -value : -max.total },
    counterChange(target, "tempHp", -target.counter("tempHp")),
    FELLED_BY_MERCY.set(target, {}),
    counterChange(target, FAILED, 1),
    counterChange(target, WOUNDS, 1),
  ];
}

const slaying = (target: PreparedCreature): Change[] => [
  {
    kind: "require",
    to: target.id,
    mostHealth: 0,
    otherwise: text("defined.mercy.healed", { target: named(target.id) }),
  },
  counterChange(target, FAILED, deathSavesOf(target) - target.counter(FAILED)),
];

export const blowOfMercy = defineCommand({
  name: "blowOfMercy",
  kind: "attack",
  takesTurn: true,
  fields: { places: ROLL_FIELDS.places },
  targeted: true,
  resolve(resolver, { places }) {
    const { who } = resolver;
    const [target, second] = resolver.targets;
    if (!target || second) throw new Refusal(text("defined.mercy.one"));
    const victim = { target: named(target.id) };
    resolver.act(who, { tags: new Set(["attack", "melee"]), other: target });
    if (target.is("dead")) throw new Refusal(text("defined.mercy.dead", victim));
    const finishing = target.health <= 0;
    if (!finishing && !target.is("exposed")) resolver.refuse(text("defined.mercy.guarded", victim));
    checkReach(
      resolver,
      target,
      places,
      who.inUse.some(({ type, fields }) => type === "weapon" && fields.reach),
    );
    checkLineOfEffect(resolver, target, { places, tags: [] }, true);
    const row = rowFor(target.id, {
      verdict: { label: text(`defined.mercy.${finishing ? "slain" : "felled"}`), success: null },
      remarks: [remark(text("defined.mercy.action"), "book")],
      changes: finishing ? slaying(target) : dropToZero(target),
    });
    return {
      ...attackHeading(who, { name: word(finishing ? "finishingBlow" : "blowOfMercy"), costs: [] }),
      rows: [row],
    };
  },
});
