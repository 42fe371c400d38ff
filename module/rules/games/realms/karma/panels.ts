import type { Being } from "../../../core/being";
import type { Item } from "../../../core/item";
import type { Action, Line, Panel } from "../../../core/panel";
import { text, word, type Text } from "../../../core/text";
import { sentencesOf } from "../../../core/traits/sentence";
import { STATS } from "../scores";
import { KARMA, karmaLeft, nameOf, purchasesOf, spentBy, type Purchase } from "./account";
import { nextRaise } from "./prices";
import { hasSkill, termsOf, unmetNeed } from "./skills";

const IN_TAB = { place: "main", tab: "skills" } as const;

const priced = (price: number = 0): Text => text("karma.price", { price });

/** Hiding, and the check of each skill that names one, however the creature came by it. */
function skillRolls(being: Being): Action[] {
  const skills = new Set(being.allRules.map(({ item }) => item).filter(({ type }) => type === "skill"));
  const checks = [...skills].flatMap((skill) => {
    const { stat, tags } = termsOf(skill) ?? {};
    return stat ? { label: skill.name, command: { do: "check", who: being.id, stat, tags } } : [];
  });
  return [{ label: word("hide"), command: { do: "hide", who: being.id } }, ...checks];
}

const skillLine = (being: Being, skill: Item): Line => ({
  label: skill.name,
  img: skill.img,
  notes: sentencesOf(skill, being.world),
});

function purchaseLine(being: Being, purchase: Purchase): Line {
  const label = nameOf(purchase, being.world);
  const which = "skill" in purchase ? { skill: purchase.skill } : { stat: purchase.stat, step: purchase.step };
  const skill = being.world.entry("skill", which.skill ?? "");
  const command = { do: "refund", who: being.id, ...which };
  return {
    ...(skill ? skillLine(being, skill) : { label, notes: [] }),
    value: priced(purchase.paid),
    actions: [{ label: text("karma.refund", { what: label }), icon: "rotate-left", command }],
  };
}

function offers(being: Being): Line[] {
  const who = being.id;
  const raises = STATS.flatMap((stat) => {
    const { label, value } = nextRaise(being, stat)?.price ?? {};
    return label ? { label, detail: priced(value), command: { do: "raise", who, stat } } : [];
  });
  const skills = being.world.table.entries
    .filter((one) => one.type === "skill" && !hasSkill(being, one.slug) && !unmetNeed(being, one))
    .map((skill) => ({
      ...skillLine(being, skill),
      actions: [
        {
          label: word("learn"),
          subject: skill.name,
          detail: priced(termsOf(skill)?.price),
          command: { do: "learn", who, skill: skill.slug },
        },
      ],
    }));
  return [{ label: text("karma.raise"), actions: raises }, ...skills];
}

export function karmaPanels(being: Being): Panel[] {
  const rolls = { label: text("karma.rolls"), actions: skillRolls(being) };
  const bought = purchasesOf(being.creature).map((one) => purchaseLine(being, one));
  const earned = being.counter(KARMA);
  if (being.creature.npc && !earned && !bought.length) return [{ ...IN_TAB, lines: [rolls] }];
  const account = [
    { label: text("karma.left"), value: String(karmaLeft(being)) },
    { label: text("karma.earned"), value: String(earned) },
    { label: text("karma.spent"), sum: spentBy(being) },
  ];
  return [
    { lines: account },
    { lines: [rolls] },
    { title: text("karma.purchases"), lines: bought },
    { title: text("karma.offers"), lines: offers(being) },
  ].flatMap((panel) => (panel.lines.length ? { ...panel, ...IN_TAB } : []));
}
