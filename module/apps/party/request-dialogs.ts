import { isAboutAnother, named, specOf, text, type Command, type Reason } from "@fourfold/rules";
import { targetedCreatures } from "../../canvas/targets";
import { t } from "../../data/localize";
import { postRequest, type Asked } from "../../play/rolling/requests";
import { run, worldFor } from "../../play/rolling/run";
import { tryAndNotify } from "../../play/users/notify";
import { viewerOf } from "../../play/users/viewer";
import type { Context } from "../shared/base";
import { showReasons } from "../shared/reasons";
import { RollDialog, type Proposal } from "../rolling/roll-dialog";
import { oddsFor } from "../rolling/odds";

/** The rest, such as points to spend, is for each player to choose. */
const THE_GMS_FIELDS = ["target", "modifier", "advantage", "light", "active", "tags", "clock"];

/** A proposal that asks for only some of its command's fields. */
function narrowed(
  command: Command,
  options: Proposal["options"],
  keeps: (key: string) => boolean,
): Proposal | undefined {
  const { world } = worldFor(command);
  const spec = specOf(world, command.do);
  return spec && { command, world, options, spec: { ...spec, ask: (...given) => spec.ask(...given).filter(keeps) } };
}

/** The GM sets the terms, and sees everyone's odds. */
class RequestDialog extends RollDialog {
  constructor(
    proposal: Proposal,
    private readonly to: string[],
  ) {
    super(proposal);
  }

  protected override async _prepareContext(): Promise<Context> {
    const all = this.to.map((who) => oddsFor({ ...this.command, who }));
    const about = (this.command.to ?? []).map((id): Reason => ({
      label: text("request.about", { who: named(id) }),
      origin: "table",
    }));
    const problems = [...new Set(all.flatMap(({ problem }) => problem ?? []))];
    return {
      ...(await super._prepareContext()),
      odds: {
        rows: all.flatMap(({ rows }) => rows).map((row) => ({ ...row, figures: [] })),
        remarks: showReasons(about, viewerOf().say),
        problem: problems.join(" "),
      },
      verb: t("request.ask"),
      modes: ["open", "secret"].map((value) => ({ value, label: t(`request.mode.${value}`) })),
    };
  }

  protected override submitted(command: Command, mode: string | undefined): Promise<unknown> {
    return postRequest({ ...command, to: this.to, about: command.to }, mode === "secret");
  }
}

export async function openRequest(command: Command, to: string[]): Promise<void> {
  const proposal = narrowed({ ...command, who: to[0] }, {}, (key) => THE_GMS_FIELDS.includes(key));
  if (!proposal) return;
  // The GM's target is whom a social check or Awareness is about.
  const aim = (check: Command): Command =>
    check.do === "check" && isAboutAnother(proposal.world, check) ? { ...check, to: targetedCreatures() } : check;
  await new RequestDialog({ ...proposal, aim }, to).render({ force: true });
}

/** The player chooses what the GM left open. Who sees it is settled, and the odds of a secret roll would give its terms away. */
class AnswerDialog extends RollDialog {
  protected override async _prepareContext(): Promise<Context> {
    const { mode } = this.proposal.options;
    return {
      ...(await super._prepareContext()),
      ...(mode === "blind" && !game.user.isGM && { odds: {} }),
      modes: [{ value: mode, label: t(`mode.${mode}`) }],
    };
  }
}

const isSet = (value: unknown): boolean => (Array.isArray(value) ? value.length > 0 : Boolean(value));

export async function answer({ command, options }: Asked, skipDialog: boolean): Promise<void> {
  const settled = (key: string): boolean =>
    ["target", "clock"].includes(key) || isSet(command[key]) || (key === "advantage" && isSet(command.disadvantage));
  await tryAndNotify(async (anyway) => {
    const proposal = narrowed(command, options, (key) => !settled(key));
    if (!skipDialog && proposal?.spec.ask(command, proposal.world.creature(command.who)).length)
      await new AnswerDialog(proposal).render({ force: true });
    else await run(anyway ? { ...command, anyway } : command, options);
  });
}
