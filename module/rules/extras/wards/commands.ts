import { exemptionOf } from "../../core/changes/exemption";
import { rollAmount } from "../../core/commands/amounts";
import { defineCommand } from "../../core/rolls/command";
import { rowFor } from "../../core/rolls/outcome";
import { duration, secondsOf } from "../../core/values/durations";
import { Refusal } from "../../core/values/errors";
import { diceFormula, flag, identifier, optional, plainText, tagList } from "../../core/values/fields";
import { figure, reason, remark, sum } from "../../core/values/reasons";
import { tagSet } from "../../core/values/tags";
import { named, text, word } from "../../core/values/text";
import { wardsCastBy, labelOf, refill, removeWard, WARD, wardsIn } from "./wards";

/**
 * Casts one ward that all the targets share, or on the caster if there are none. It replaces the caster's ward with the
 * same id.
 */
export const ward = defineCommand({
  name: "ward",
  kind: "magic",
  fields: {
    id: optional(identifier()),
    name: optional(plainText()),
    spell: optional(plainText()),
    amount: diceFormula(),
    regenerative: flag(),
    duration: optional(duration),
    tags: tagList(),
  },
  ask: ["amount", "regenerative", "name", "duration", "tags"],
  targeted: true,
  immediate: true,
  // Wards are numbered across all casters.
  involves: (other) => WARD.all(other).length > 0,
  resolve(resolver, { name, spell, regenerative, duration: lasting, tags, ...given }) {
    const { who, targets, world } = resolver;
    resolver.act(who);
    resolver.consider(who, { tags: tagSet(["ward", ...tags]) });
    const { total: amount, dice } = rollAmount(resolver, given.amount, "amount");
    const chosen = targets.length ? targets : [who];
    const covers = chosen.filter((one) => !exemptionOf(one, tags, "help")).map((one) => one.id);
    const order = (wardsIn(world).at(-1)?.order ?? 0) + 1;
    const { id: wanted = `ward-${order}` } = given;
    // Each casting of a spell makes a separate ward, so it needs an unused id.
    const taken = spell !== undefined && wardsCastBy(who).some((one) => one.id === wanted && !one.over);
    const id = taken ? `${wanted}-${order}` : wanted;
    const data = {
      id,
      amount,
      regenerative,
      order,
      tags,
      ...(spell && { spell }),
      ...(name && { name }),
      ...(lasting && { expires: world.now + secondsOf(lasting) }),
    };
    const label = text("wards.covers", { names: covers.length ? covers.map(named) : text("wards.nobody") });
    const total = sum([reason(word("ward"), amount, "table")]);
    const row = rowFor(who.id, {
      dice,
      figures: [figure("ward", total, { label: word("ward"), owner: who.id, lead: true })],
      remarks: [remark(label, "table"), ...chosen.flatMap((one) => exemptionOf(one, tags, "help") ?? [])],
      changes: [{ ...WARD.set(who, data, { id, covers, label }), protects: covers }, refill(who.id, WARD.keyOf(id))],
    });
    return { title: labelOf(name, regenerative), rows: [row], result: { amount } };
  },
});

export const endWard = defineCommand({
  name: "endWard",
  kind: "magic",
  fields: { id: plainText() },
  immediate: true,
  resolve(resolver, { id }) {
    const { who } = resolver;
    resolver.act(who);
    const ended = wardsCastBy(who).find((one) => one.id === id);
    if (!ended) throw new Refusal(text("wards.none", { who: named(who.id) }));
    return {
      title: text("wards.ends", { ward: ended.label }),
      rows: [rowFor(who.id, { changes: [removeWard(ended)] })],
    };
  },
});
