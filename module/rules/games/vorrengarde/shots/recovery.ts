import { loses, type Change } from "../../../core/changes/change";
import { defineCommand } from "../../../core/rolls/command";
import { rowFor, type Offer } from "../../../core/rolls/outcome";
import type { Subsystem } from "../../../core/subsystems/define-game";
import type { CommandFor } from "../../../core/values/command";
import { Refusal } from "../../../core/values/errors";
import { choice } from "../../../core/values/fields";
import { named, text, word } from "../../../core/values/text";
import type { PreparedCreature } from "../../../core/world/prepared-creature";
import { rollUnder, ROLL_UNDER_FIELDS } from "../test";

const FREEING = ["strength", "dexterity"];

function removeCondition(creature: PreparedCreature, id: string): Change[] {
  const condition = creature.world.condition(id)?.name ?? id;
  if (!creature.is(id)) throw new Refusal(text("shot.isNot", { who: named(creature.id), condition }));
  return [loses(creature, id)];
}

const breakFree = defineCommand({
  name: "breakFree",
  takesTurn: true,
  fields: { ...ROLL_UNDER_FIELDS, stat: choice(FREEING) },
  ask: ["modifier", "helpers", "advantage", "tags"],
  immediate: true,
  resolve(resolver, command) {
    const { stat } = command;
    const freed = removeCondition(resolver.who, "pinned");
    const { row, success, result } = rollUnder(resolver, { kind: "check", stat, tags: ["escape"] }, command);
    return {
      title: text("shot.breakFree", { stat: word(stat) }),
      rows: [{ ...row, changes: success ? freed : [] }],
      result,
    };
  },
});

const catchBreath = defineCommand({
  name: "catchBreath",
  kind: "rest",
  takesTurn: true,
  fields: {},
  immediate: true,
  resolve(resolver) {
    const { who } = resolver;
    resolver.act(who, { tags: new Set() });
    return { title: text("shot.catchBreath"), rows: [rowFor(who.id, { changes: removeCondition(who, "winded") })] };
  },
});

function recoveryOffers(creature: PreparedCreature): Offer[] {
  const who = creature.id;
  return [
    ...(creature.is("pinned") ? FREEING : []).map((stat) => ({
      label: text("shot.breakFree", { stat: word(stat) }),
      command: { do: "breakFree", who, stat } satisfies CommandFor<typeof breakFree>,
    })),
    ...(creature.is("winded")
      ? [
          {
            label: text("shot.catchBreath"),
            command: { do: "catchBreath", who } satisfies CommandFor<typeof catchBreath>,
          },
        ]
      : []),
  ];
}

/** The actions that end a called shot's conditions, offered on the target's sheet and at the start of its turn. */
export const shotRecovery: Subsystem = {
  commands: [breakFree, catchBreath],
  turnRows({ who }, moment) {
    const offers = moment === "start" && who.canAct() ? recoveryOffers(who) : [];
    return offers.length ? [rowFor(who.id, { key: "waysOut", offers })] : [];
  },
  panels(creature) {
    const actions = recoveryOffers(creature);
    const disabled = creature.source.items.flatMap((item) => {
      const condition = creature.conditions.get(creature.disabling(item) ?? "");
      return condition ? [{ label: item.name, value: condition.name }] : [];
    });
    return [
      { place: "attacks", leads: true, lines: [...disabled, ...(actions.length ? [{ label: "", actions }] : [])] },
    ];
  },
};
