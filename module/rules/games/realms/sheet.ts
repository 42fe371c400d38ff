import { figuresOf } from "../../core/attack/preview";
import type { Being } from "../../core/being";
import type { Command } from "../../core/command";
import type { Item } from "../../core/item";
import type { Action, Panel } from "../../core/panel";
import { awarenessLine, checkAction, contestAction, saveAction } from "../../core/rolls/actions";
import { signed, text, word, type Text } from "../../core/text";
import { magicOf, spellMark } from "./cast";
import { PAIN } from "./vitals";

export const statActions = (being: Being, stat: string): Action[] => [
  checkAction(being, stat),
  saveAction(being, stat),
  contestAction(being, stat, text("realms.title.contest", { stat: word(stat) })),
];

/** The pool and the modifier as the attack itself would work them out. */
function attackAction(being: Being, label: Text, fields: Partial<Command>): Action {
  const command = { do: "attack", ...fields, who: being.id };
  const [dice, bonus] = figuresOf(being, command);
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

export const weaponActions = (being: Being, item: Item): Action[] => [
  attackAction(being, item.name, { with: item.id, method: item.fields.method }),
];

export function spellActions(being: Being, item: Item): Action[] {
  const { attacks, save, cost, pool } = item.fields;
  const command = { do: "cast", who: being.id, with: item.id };
  const action: Action = attacks
    ? attackAction(being, item.name, { ...command, method: magicOf(item).method })
    : { label: item.name, command };
  const mark = typeof save === "string" && save && { save: word(save), mark: spellMark(being, item).total };
  const detail = [
    ...(action.detail ? [action.detail] : mark ? [text("realms.spell.save", mark)] : []),
    ...(cost ? [text("realms.spell.cost", { cost: Number(cost), pool: word(String(pool)) })] : []),
  ];
  return [{ ...action, detail }];
}

export function panels(being: Being): Panel[] {
  const bodily = ["unarmed", "martial", "touch", "martialTouch"].map((method) =>
    attackAction(being, word(method), { method }),
  );
  return [
    {
      place: "vitals",
      lines: [{ label: word(PAIN), value: being.counter(PAIN), counter: PAIN, tally: true }, awarenessLine(being)],
    },
    { place: "attacks", lines: [{ label: text("realms.sheet.bodily"), actions: bodily }] },
  ];
}
