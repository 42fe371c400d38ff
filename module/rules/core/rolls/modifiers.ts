import { COMMON_RULINGS } from "../values/common-rulings";
import { isDamageType } from "../values/damage-types";
import {
  choice,
  decimal,
  flag,
  initially,
  integer,
  listOf,
  objectOf,
  optional,
  recordOf,
  tagList,
  type Values,
} from "../values/fields";
import { reason, remark, type Reason } from "../values/reasons";
import { text, word } from "../values/text";
import { gradesIn } from "../world/grades";
import type { PreparedCreature } from "../world/prepared-creature";
import type { ActiveRule, Situation } from "../world/traits/active-rule";
import { rollHooks } from "./hooks";

const LIGHTS = ["bright", "normal", "dim", "dark"] as const;
export type Light = (typeof LIGHTS)[number];

/** What every rolled command takes. */
export const ROLL_FIELDS = {
  modifier: initially(0, integer(-1000, 1000)),
  advantage: flag(),
  disadvantage: flag(),
  tags: tagList(),
  light: optional(choice(LIGHTS)),
  /** What the canvas knows of each creature's place. `light` above overrides it. */
  places: recordOf(
    objectOf({
      light: optional(choice(LIGHTS)),
      distance: optional(decimal(0)),
      /** Feet along each axis, between the nearest squares of the two tokens. */
      apart: optional(listOf(decimal(0), 2)),
      /** A wall stands between the roller and it, so there is no line of effect. */
      walled: optional(flag()),
      /** It is in a fight that the tracker runs. */
      fighting: optional(flag()),
      tags: tagList(),
    }),
  ),
};
export type RollOptions = Values<typeof ROLL_FIELDS>;

/** A number to meet. For an attack, it stands in for the target's Defense. */
export const TARGET = optional(integer(-1000, 1000));
export type TargetOptions = RollOptions & { target?: number };

export type NetAdvantage = -1 | 0 | 1;

/** All that bears on one roll, apart from the game's own arithmetic. */
export interface RollModifiers {
  bonus: Reason[];
  /** Changes to the Target Mark, and one that replaces it. */
  marks: Reason[];
  fixedMark?: Reason;
  advantages: Reason[];
  disadvantages: Reason[];
  automatic?: { success: boolean; reason: Reason };
}

export function lightOn(options: RollOptions, target: string): Light {
  if (options.tags.includes("magical-darkness")) return "dark";
  return options.light ?? options.places[target]?.light ?? "normal";
}

/** The roller's own rules, and those of the other creature that touch rolls against it. */
export function bothSides<K extends "modifier" | "edge" | "reroll">(
  kind: K,
  roller: PreparedCreature,
  situation: Situation,
): ActiveRule<K>[] {
  const on =
    (side: string) =>
    ({ rule }: ActiveRule<K>): boolean =>
      "side" in rule && rule.side === side;
  const against = situation.other?.rules(kind, { tags: situation.tags, other: roller }) ?? [];
  return [...roller.rules(kind, situation).filter(on("own")), ...against.filter(on("against"))];
}

function gradeEdges(roller: PreparedCreature, situation: Situation, grades: (string | undefined)[]): Reason[] {
  if (situation.tags.has("attack")) return [];
  const harmful = [...situation.tags].some(isDamageType);
  // A grade against all damage has no say in a roll that resists none, unless it asks for the roll's tags.
  return gradesIn(roller, situation)
    .filter(({ source: { rule } }) => harmful || rule.if.length || rule.any.length)
    .filter(({ grade, source }) => grades.includes(grade) && (source.rule.saves || source.rule.grade === "advantage"))
    .map(({ label, source }) => remark(label, source.provenance()));
}

export function modifiersOn(
  roller: PreparedCreature,
  situation: Situation,
  options: Pick<RollOptions, "modifier" | "advantage" | "disadvantage">,
  /** For a roll that adds its dice up, how many there are. */
  summedDice: number = 1,
): RollModifiers {
  const edges = bothSides("edge", roller, situation);
  const sources = (edge: "advantage" | "disadvantage", grades: string[]): Reason[] => [
    ...(options[edge] ? [remark(word(edge), "table")] : []),
    ...edges.filter(({ rule }) => rule.edge === edge).map((one) => one.remark(edge)),
    ...gradeEdges(roller, situation, grades),
  ];
  const marks = roller.rules("targetMark", situation);
  const fixed = marks.filter(({ rule }) => rule.replaces).map((one) => one.reason(one.rule.value));
  const automatics = roller.rules("automatic", situation);
  const automatic = automatics.find(({ rule }) => rule.result === "success") ?? automatics[0];
  return {
    bonus: [
      ...bothSides("modifier", roller, situation).map((one) => ({
        ...one.reason(one.rule.value),
        value: one.amount(one.rule.value) * (one.rule.perDie ? summedDice : 1),
      })),
      ...rollHooks(roller.world, "bonus").flatMap((hook) => hook(roller, situation)),
      ...(options.modifier ? [reason(text("reason.situation"), options.modifier, "table")] : []),
    ],
    marks: marks.filter(({ rule }) => !rule.replaces).map((one) => one.reason(one.rule.value)),
    fixedMark: fixed.toSorted((a, b) => (a.value ?? 0) - (b.value ?? 0))[0],
    advantages: sources("advantage", ["advantage", "resistance"]),
    disadvantages: sources("disadvantage", situation.tags.has("save") ? ["vulnerability"] : []),
    automatic: automatic && {
      success: automatic.rule.result === "success",
      reason: automatic.remark(`automatic-${automatic.rule.result}`),
    },
  };
}

export function netAdvantageOf({ advantages, disadvantages }: RollModifiers): NetAdvantage {
  if (advantages.length && disadvantages.length) return 0;
  return advantages.length ? 1 : disadvantages.length ? -1 : 0;
}

export function advantageRemarks(roller: PreparedCreature, { advantages, disadvantages }: RollModifiers): Reason[] {
  const cancelled = advantages.length && disadvantages.length;
  const cancelling = remark(text("reason.edgesCancel"), roller.world.from(COMMON_RULINGS.edgesCancel));
  return [...advantages, ...disadvantages, ...(cancelled ? [cancelling] : [])];
}

const AWARENESS_MARK = 14;

/**
 * Outside Realms, a change to the Target Mark is the opposite change to the roll. A fixed mark for Awareness is such a
 * change from the usual 14. Any other fixed mark replaces the roll's own target, and is no bonus.
 */
export function bonusWithMarks({ bonus, marks, fixedMark }: RollModifiers, { tags }: Situation): Reason[] {
  const fixed =
    fixedMark && tags.has("awareness") ? [{ ...fixedMark, value: (fixedMark.value ?? 0) - AWARENESS_MARK }] : [];
  return [...bonus, ...(fixedMark ? fixed : marks).map((one) => ({ ...one, value: 0 - (one.value ?? 0) }))];
}

/** The fixed mark that replaces a roll's own target outside Realms. */
export const replacingMark = ({ fixedMark }: RollModifiers, { tags }: Situation): Reason | undefined =>
  tags.has("awareness") || tags.has("contest") ? undefined : fixedMark;
