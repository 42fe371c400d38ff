import { attackHeading } from "../../../core/rolls/attack/strike";
import type { PreparedCreature } from "../../../core/world/prepared-creature";
import type { Change } from "../../../core/changes/change";
import { defineCommand } from "../../../core/rolls/command";
import { Refusal } from "../../../core/values/errors";
import { rowFor } from "../../../core/rolls/outcome";
import { remark } from "../../../core/values/reasons";
import { ROLL_FIELDS } from "../../../core/rolls/modifiers";
import { named, text, word } from "../../../core/values/text";
import { deathSavesOf, FAILED, FELLED_BY_MERCY, tally, WOUNDS } from "../dying";
import { checkLineOfEffect } from "../line-of-effect";
import { checkReach } from "./reach";

/** It is not damage, so no ward, reduction or immunity has a say. */
function felling(target: PreparedCreature): Change[] {
  const { id: to, world } = target;
  const pool = world.game.health;
  const { value, min, max } = target.pool(pool);
  return [
    // The whole pool, so that healing between the card and Apply makes no difference.
    { kind: "pool", to, pool, by: min < 0 ? -value : -max.total },
    tally(target, "tempHp", -target.counter("tempHp")),
    FELLED_BY_MERCY.set(target, {}),
    tally(target, FAILED, 1),
    tally(target, WOUNDS, 1),
  ];
}

export const blowOfMercy = defineCommand({
  name: "blowOfMercy",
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
      changes: finishing ? [tally(target, FAILED, deathSavesOf(target) - target.counter(FAILED))] : felling(target),
    });
    return {
      ...attackHeading(who, { name: word(finishing ? "finishingBlow" : "blowOfMercy"), costs: [] }),
      rows: [row],
    };
  },
});
