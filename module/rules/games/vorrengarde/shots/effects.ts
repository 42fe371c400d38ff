import { loses } from "../../../core/changes/change";
import { loseReaction } from "../../../core/commands/reaction";
import type { CommandFor } from "../../../core/values/command";
import { reason, totalOf } from "../../../core/values/reasons";
import { text, type Text } from "../../../core/values/text";
import type { PreparedCreature } from "../../../core/world/prepared-creature";
import { withBonus, ignoringArmor, weaponDice, withMoreDice } from "../boosts";
import { CONCENTRATING, type concentrate } from "../concentration";
import { optionsOf, type Effect, type EffectResult, type Hit } from "./effect";
import { SHOT_RULINGS } from "./rulings";

const { armorGap, shotDice, shotPenalty } = SHOT_RULINGS;
const BRIEFLY = "1d3";

export const nameOf = (effect: string): Text => text(`shot.name.${effect}`);

/** The target's items in use, in the order of these types. */
const gearOf = (target: PreparedCreature | undefined, ...types: string[]): [string, Text][] =>
  types.flatMap((type) => target?.inUse.filter((item) => item.type === type) ?? []).map(({ id, name }) => [id, name]);

/** Everything that the target holds or wears: weapons first, then a shield, armor and the rest. */
const heldOrWorn = (target: PreparedCreature | undefined): [string, Text][] =>
  gearOf(target, "weapon", "shield", "armor", "goods");

/** Metal plate takes two successes: the first only cracks it. */
function sunder(target: PreparedCreature, { option = "" }: Hit): EffectResult {
  const item = target.item(option);
  const plate = option === "crack" || (item?.type === "armor" && [item.fields.tags].flat().includes("plate"));
  if (plate && !target.is("cracked")) return { conditions: [{ id: "cracked" }] };
  const broken = option === "crack" ? target.inUse.find(({ type }) => type === "armor") : item;
  return { conditions: [{ id: "sundered", item: broken?.id }], changes: plate ? [loses(target, "cracked")] : [] };
}

const usesFlatPenalty = ({ world }: PreparedCreature): boolean => world.ruling(shotPenalty) === "minus-two";

const testConcentration = (target: PreparedCreature): EffectResult =>
  target.is(CONCENTRATING)
    ? {
        offers: [
          {
            label: text("shot.keepFocus"),
            command: { do: "concentrate", who: target.id } satisfies CommandFor<typeof concentrate>,
          },
        ],
      }
    : { note: text("shot.note.unfocused") };

export const EFFECTS: Record<string, Effect> = {
  sunder: {
    stat: "strength",
    options: (target) => [...heldOrWorn(target), ...optionsOf("other-gear", "crack")],
    after: sunder,
  },
  "break-stance": {
    stat: "strength",
    chooser: "attacker",
    options: () => optionsOf("prone", "shove"),
    after: (target, { option }) => ({
      changes: [loseReaction(target)],
      ...(option === "prone"
        ? { conditions: [{ id: "prone" }], note: text("reaction.lost") }
        : { note: text("shot.note.shove") }),
    }),
  },
  rend: {
    stat: "strength",
    only: "weapon",
    boost: (damage, { resolver: { who } }) =>
      withBonus(
        damage,
        reason(
          nameOf("rend"),
          Math.max(0, who.modifier("strength")) * (weaponDice(damage).length + totalOf(damage.more ?? [])),
          "book",
        ),
      ),
  },

  disarm: {
    stat: "dexterity",
    options: (target) => [...heldOrWorn(target), ...optionsOf("other-gear")],
    after: (target, { option = "" }) => ({
      conditions: [{ id: "disarmed", item: target.item(option)?.id, rounds: BRIEFLY }],
    }),
  },
  hamstring: { stat: "dexterity", after: () => ({ conditions: [{ id: "hamstrung", rounds: BRIEFLY }] }) },
  pin: { stat: "dexterity", after: () => ({ conditions: [{ id: "pinned" }] }) },

  stagger: {
    stat: "constitution",
    penalizes: true,
    after: (target) => ({
      conditions: [{ id: usesFlatPenalty(target) ? "staggered" : "reeling", until: "bearer-end" }],
    }),
  },
  winded: { stat: "constitution", after: () => ({ conditions: [{ id: "winded" }] }) },
  "rattle-focus": { stat: "constitution", after: testConcentration },

  "armor-gap": {
    stat: "intelligence",
    only: "weapon",
    boost(damage, { resolver, situation }) {
      const points = reason(nameOf("armor-gap"), resolver.world.ruling(armorGap), resolver.world.from(armorGap));
      return ignoringArmor(damage, points, resolver, situation);
    },
  },
  "mechanism-kill": {
    stat: "intelligence",
    options: (target) => [...optionsOf("mechanism"), ...gearOf(target, "weapon", "trait")],
    after: (target, { option = "" }) => ({
      conditions: [{ id: "jammed", item: target.item(option)?.id, rounds: BRIEFLY }],
    }),
  },
  "precision-overload": {
    stat: "intelligence",
    only: "spell",
    chooser: "attacker",
    options: () => optionsOf("die", "save"),
    boost: (damage, { option }) =>
      option === "die" ? withMoreDice(damage, reason(nameOf("precision-overload"), 1, "book")) : damage,
    after: (_, { option }) =>
      option === "save" ? { conditions: [{ id: "overloaded" }] } : { note: text("shot.note.die") },
  },

  "break-concentration": { stat: "wisdom", after: testConcentration },
  "expose-opening": { stat: "wisdom", after: () => ({ conditions: [{ id: "wide-open", until: "bearer-start" }] }) },
  "sensory-flash": {
    stat: "wisdom",
    options: () => optionsOf("blind", "deaf", "confused"),
    after: (_, { option: id = "blind" }) => ({ conditions: [{ id, until: "bearer-end" }] }),
  },

  demoralize: {
    stat: "charisma",
    after: () => ({
      conditions: [{ id: "shaken", until: "bearer-end", tags: ["fear"] }],
      note: text("shot.note.minions"),
    }),
  },
  "force-choice": {
    stat: "charisma",
    chooser: "target",
    penalizes: true,
    options: (target) => [
      ...optionsOf("keep"),
      ...gearOf(target, "weapon").map(([id, item]): [string, Text] => [id, text("shot.option.drop", { item })]),
    ],
    after(target, { option = "" }) {
      const item = target.item(option)?.id;
      const id = item ? "disarmed" : usesFlatPenalty(target) ? "off-guard" : "attacked-at-advantage";
      return { conditions: [{ id, item, until: "cause-start" }] };
    },
  },
  "command-presence": {
    stat: "charisma",
    chooser: "target",
    options: () => optionsOf("hold", "back-off"),
    after: (_, { option }) => ({
      conditions: [
        { id: "cowed", rounds: "1" },
        ...(option === "hold" ? [{ id: "halted", until: "bearer-end" } as const] : []),
      ],
      note: text(`shot.note.${option}`),
    }),
  },

  "extra-damage": {
    boost: (damage, { resolver: { world } }) =>
      withMoreDice(damage, reason(nameOf("extra-damage"), world.ruling(shotDice), world.from(shotDice))),
  },
};
