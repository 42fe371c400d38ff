import type { PreparedCreature } from "../../core/world/prepared-creature";
import type { Change } from "../../core/changes/change";
import { defineCommand } from "../../core/rolls/command";
import { rowFor, verdictOf, type Offer, type Row } from "../../core/rolls/outcome";
import type { Part } from "../../core/define-game";
import { reason, remark } from "../../core/values/reasons";
import { feetTo } from "../../core/rolls/distance";
import { ROLL_FIELDS, tagSet, type RollOptions } from "../../core/rolls/modifiers";
import { perceptions } from "../../core/rolls/senses";
import { fixedRuling } from "../../core/values/rulings";
import { text, word } from "../../core/values/text";
import { spendReaction } from "../../core/commands/reaction";
import { rollUnder, UNDER_FIELDS } from "./test";

const TIMING = -2;
const RALLY_FEET = 10;
const MINOR_FEARS = ["shaken", "rattled"];
const MINOR_FEAR = fixedRuling("minorFear");

/** What one who has read the moment may do first: attack, shove or shout. */
function interruptions(who: PreparedCreature, foe?: PreparedCreature): Offer[] {
  const aimed = { who: who.id, ...(foe && { to: [foe.id] }) };
  const weapons = who.inUse.filter(
    (item) => item.type === "weapon" || who.everyRule("naturalWeapon").some((one) => one.item === item),
  );
  return [
    ...weapons.map(({ id, name }) => ({ label: name, command: { do: "attack", with: id, ...aimed } })),
    ...(weapons.length ? [] : [{ label: word("unarmed"), command: { do: "attack", ...aimed } }]),
    { label: word("shove"), command: { do: "contest", stat: "strength", ...aimed } },
    { label: word("shout"), command: { do: "check", stat: "charisma", tags: ["social"], ...aimed } },
  ];
}

const canSee = (who: PreparedCreature, other: PreparedCreature | undefined, options: RollOptions): boolean =>
  perceptions(who, { tags: tagSet(options.tags), other }, options).some(
    ({ unseen, poorLight, situation }) =>
      !unseen && poorLight !== "dark" && (situation.tags.has("sightless") || !who.is("blind")),
  );

const readMoment = defineCommand({
  fields: ROLL_FIELDS,
  ask: ["modifier", "advantage", "tags"],
  targeted: true,
  resolve(resolver, command) {
    const { who } = resolver;
    const other = resolver.target;
    const costs = spendReaction(resolver);
    if (!canSee(who, other, command)) resolver.refuse(text("vorrengarde.moment.unseen"));
    const adds = [reason(word("readMoment"), TIMING, "book")];
    const { row, success, result } = rollUnder(resolver, { kind: "check", stat: "wisdom", adds, other }, command);
    const ending = {
      verdict: verdictOf(Boolean(success), "interrupts", "too-late"),
      remarks: [...row.remarks, ...(success ? [remark(text("vorrengarde.moment.one"), "book")] : [])],
      offers: success ? interruptions(who, other).map((offer) => ({ ...offer, exclusive: true })) : [],
    };
    return { title: word("readMoment"), rows: [{ ...row, ...ending }], costs, result };
  },
});

const rally = defineCommand({
  fields: UNDER_FIELDS,
  ask: ["modifier", "helpers", "advantage", "tags"],
  targeted: true,
  resolve(resolver, command) {
    const { who, targets, world } = resolver;
    const { row, success, result } = rollUnder(resolver, { kind: "check", stat: "charisma" }, command);
    const rallied = targets.flatMap((target): Row[] => {
      const { id: to, source } = target;
      const fears = source.conditions.filter(
        ({ id, tags }) => MINOR_FEARS.includes(id) || tags?.includes("minor-fear"),
      );
      if (to === who.id || !success || !fears.length) return [];
      const near = feetTo(target, command.places) <= RALLY_FEET;
      const changes = fears.map(({ id }): Change => ({ kind: "condition", to, id, active: false }));
      const remarks = [remark(text("vorrengarde.rally"), world.from(MINOR_FEAR))];
      return [rowFor(to, { verdict: verdictOf(near, "rallied", "too-far"), ...(near && { changes, remarks }) })];
    });
    return { title: word("rally"), rows: [row, ...rallied], result };
  },
});

export const tactics: Part = {
  commands: { readMoment, rally },
  rulings: { MINOR_FEAR },
  panels({ id: who }) {
    const actions = Object.entries({
      study: {},
      readMoment: {},
      rally: { area: { shape: "emanation", size: RALLY_FEET, only: "allies" } },
      force: { do: "check", stat: "strength", force: { object: "simple-door" } },
    }).map(([name, more]) => ({
      label: word(name === "force" ? "forceOpen" : name),
      command: { do: name, who, ...more },
    }));
    return [{ place: "attacks", lines: [{ label: text("vorrengarde.tactics"), actions }] }];
  },
};
