import { withOverride } from "../changes/change";
import { changedRulingsUsed } from "../changes/changed-rulings";
import { spreadOf } from "../map/geometry";
import { COMMAND_FIELDS, type CommandSpec } from "../rolls/command";
import { checkDiceShown, DiceNeeded, type DiceRequest, type Die } from "../rolls/dice";
import type { Outcome, Row } from "../rolls/outcome";
import { relevantTags } from "../rolls/relevant-tags";
import { Resolver } from "../rolls/resolver";
import { DiceTray, PLACEHOLDERS } from "../rolls/tray";
import type { Command } from "../values/command";
import { attempt, Refusal, TooLarge } from "../values/errors";
import { pickFields } from "../values/read";
import { remark } from "../values/reasons";
import { text, word, type Text } from "../values/text";
import type { RulesConfig, World } from "../world/world";
import { checkAreaRange } from "./area-range";
import { COMMON_COMMANDS } from "./common-commands";
import { resolveGroup } from "./group";
import { commandHooks } from "./hooks";

/** A result, or the dice to roll before calling again, or a refusal. Invalid input is thrown instead. */
export type Resolution<T = Outcome> = { done: T } | { needs: DiceRequest } | { refused: Text; negotiable: boolean };

/** Runs `work`, and turns its result, a `DiceNeeded` or a `Refusal` into a Resolution. */
export function attempting<T>(work: () => T): Resolution<T> {
  try {
    return { done: work() };
  } catch (error) {
    if (error instanceof DiceNeeded) return { needs: error.request };
    if (error instanceof Refusal) return { refused: error.text, negotiable: error.negotiable };
    throw error;
  }
}

const commandsByConfig = new WeakMap<RulesConfig, Map<string, CommandSpec>>();

/** Every command that can be run in this world, by name. */
export function commandsOf(world: World): ReadonlyMap<string, CommandSpec> {
  const known = commandsByConfig.get(world.config);
  if (known) return known;
  const specs = [...COMMON_COMMANDS, ...commandHooks(world, "commands").flat()].map((spec) =>
    commandHooks(world, "extendCommand").reduce((extended, extend) => extend(extended), spec),
  );
  const commands = new Map(specs.map((spec) => [spec.name, spec]));
  commandsByConfig.set(world.config, commands);
  return commands;
}

export const specOf = (world: World, name: string): CommandSpec | undefined => commandsOf(world).get(name);

export function isGmOnly(world: World, command: Command): boolean {
  const { gmOnly = false } = specOf(world, command.do) ?? {};
  return typeof gmOnly === "function" ? gmOnly(command) : gmOnly;
}

function finishRow(row: Row, resolver: Resolver): Row {
  const { success, ...override } = resolver.overrides[row.key] ?? {};
  const altered = row.dice.flatMap(({ index }) => resolver.tray.used[index]?.alterations ?? []);
  const offers = row.dice.flatMap(({ index }) => resolver.dieOffers.get(index) ?? []);
  const forcing =
    success === undefined
      ? []
      : [remark(text("reason.forced", { result: row.verdict?.label ?? word("success") }), "gm")];
  return {
    ...row,
    remarks: [...row.remarks, ...altered.map(({ reason }) => reason), ...forcing],
    changes: row.changes.map((change) =>
      change.kind === "condition" && change.until
        ? { ...change, rolledAt: resolver.world.now }
        : withOverride(change, override),
    ),
    offers: [...row.offers, ...new Map(offers.map((offer) => [JSON.stringify(offer.command), offer])).values()],
  };
}

function resolveSingle(world: World, command: Command, tray: DiceTray): Outcome {
  const spec = specOf(world, command.do);
  if (!spec) throw new Refusal(text("refusal.unavailable", { command: command.do }));
  const resolver = new Resolver(world, command, tray);
  checkAreaRange(resolver, command);
  const { rows, costs = [], result = {}, ...heading } = spec.resolve(resolver, command);
  checkDiceShown(rows);
  if (costs.length && rows.some(({ subject }) => subject === null))
    resolver.remarks.push(remark(text("reason.noTarget"), "table"));
  return {
    ...heading,
    rows: rows.map((row) => finishRow(row, resolver)),
    costs: [
      ...costs,
      ...resolver.ended.values(),
      ...tray.used.flatMap(({ alterations = [] }) => alterations.flatMap(({ cost }) => cost)),
    ],
    dice: tray.used,
    remarks: resolver.remarks,
    relevantTags: relevantTags(resolver.situations),
    result,
  };
}

/** Resolves a command with the dice of a tray, and throws what `resolve` would return instead of an outcome. */
export function resolveCommand(world: World, command: Command, tray: DiceTray): Outcome {
  if (!pickFields(COMMAND_FIELDS, command).allies.length) return resolveSingle(world, command, tray);
  const outcome = resolveGroup(command, (member) => resolveSingle(world, member, tray));
  checkDiceShown(outcome.rows);
  return outcome;
}

/** Up to this many dice are within the limit for any number of targets. */
const FEW_DICE = 100;

/**
 * When a command first needs more than `FEW_DICE`, tries it with placeholder dice, to refuse an oversized one before
 * the rest are rolled.
 */
function refuseIfTooLarge(
  world: World,
  command: Command,
  dice: readonly Die[],
  { count }: DiceRequest,
): Resolution | undefined {
  if (dice.length > FEW_DICE || dice.length + count <= FEW_DICE) return undefined;
  const failure = attempt(() => resolveCommand(world, command, new DiceTray(dice, PLACEHOLDERS)));
  return failure instanceof TooLarge ? { refused: failure.text, negotiable: false } : undefined;
}

/** Resolves a command. Pure: the same world, command and dice always give the same answer. */
export function resolve(world: World, command: Command, dice: readonly Die[]): Resolution {
  const answerIn = (some: World): Resolution => attempting(() => resolveCommand(some, command, new DiceTray(dice)));
  const answer = answerIn(world);
  if ("needs" in answer) return refuseIfTooLarge(world, command, dice, answer.needs) ?? answer;
  if (!("done" in answer)) return answer;
  // The area chose its targets before the roll, so its angle or width, which is a Ruling, is compared separately.
  const shape = command.zone && pickFields(COMMAND_FIELDS, command).area?.shape;
  const again = (usual: World): unknown => [answerIn(usual), spreadOf(usual, shape)];
  const remarks = [
    ...answer.done.remarks,
    ...changedRulingsUsed(world, [answer, spreadOf(world, shape)], again, command.who),
  ];
  return { done: { ...answer.done, remarks } };
}

/**
 * Resolves a command with placeholder dice. Only what is known before the roll is meaningful: odds, modifiers and
 * targets.
 */
export const forecast = (world: World, command: Command, dice: readonly Die[] = []): Resolution =>
  attempting(() => resolveCommand(world, command, new DiceTray(dice, PLACEHOLDERS)));

/** A forecast's outcome, or undefined if the command is refused or invalid. */
export function previewOf(world: World, command: Command, dice: readonly Die[] = []): Outcome | undefined {
  const answer = attempt(() => forecast(world, command, dice));
  return "done" in answer ? answer.done : undefined;
}
