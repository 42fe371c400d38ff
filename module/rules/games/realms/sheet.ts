import { awarenessLine, checkAction, contestAction, saveAction } from "../../core/sheets/actions";
import { figuresOf } from "../../core/sheets/attack-actions";
import type { SharedCommand } from "../../core/values/command";
import type { Action, Panel } from "../../core/values/panel";
import { signed, text, word, type Text } from "../../core/values/text";
import type { Item } from "../../core/world/item";
import type { PreparedCreature } from "../../core/world/prepared-creature";
import { magicOf, spellMark } from "./cast";
import { PAIN } from "./vitals";

export const statActions = (creature: PreparedCreature, stat: string): Action[] => [
  checkAction(creature, stat),
  saveAction(creature, stat),
  contestAction(creature, stat, text("realms.title.contest", { stat: word(stat) })),
];

/** An attack button. Its dice pool and modifier come from a forecast of the attack, so they match the roll. */
function attackAction(
  creature: PreparedCreature,
  label: Text,
  fields: { do?: "attack" | "cast"; with?: string; method?: unknown },
): Action {
  const command = { do: "attack", ...fields, who: creature.id };
  const [dice, bonus] = figuresOf(creature, command);
  if (!dice || !bonus) return { label, command };
  return {
    label,
    command,
    detail: text(`realms.detail.${dice.total > 0 ? "pool" : "untrained"}`, {
      dice: dice.total,
      bonus: signed(bonus.total),
    }),
  };
}

export const weaponActions = (creature: PreparedCreature, item: Item): Action[] => [
  attackAction(creature, item.name, { with: item.id, method: item.fields.method }),
];

export function spellActions(creature: PreparedCreature, item: Item): Action[] {
  const { attacks, save, cost, pool } = item.fields;
  const command = { do: "cast", who: creature.id, with: item.id } satisfies SharedCommand;
  const action: Action = attacks
    ? attackAction(creature, item.name, { ...command, method: magicOf(item).method })
    : { label: item.name, command };
  const mark = typeof save === "string" && save && { save: word(save), mark: spellMark(creature, item).total };
  const detail = [
    ...(action.detail ? [action.detail] : mark ? [text("realms.spell.save", mark)] : []),
    ...(cost ? [text("realms.spell.cost", { cost: Number(cost), pool: word(String(pool)) })] : []),
  ];
  return [{ ...action, detail }];
}

export function panels(creature: PreparedCreature): Panel[] {
  const bodily = ["unarmed", "martial", "touch", "martialTouch"].map((method) =>
    attackAction(creature, word(method), { method }),
  );
  return [
    {
      place: "vitals",
      lines: [
        { label: word(PAIN), value: creature.counter(PAIN), counter: PAIN, tally: true },
        awarenessLine(creature),
      ],
    },
    { place: "attacks", lines: [{ label: text("realms.sheet.bodily"), actions: bodily }] },
  ];
}
