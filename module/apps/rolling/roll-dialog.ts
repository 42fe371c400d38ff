import { BadInput, text, word, type Command, type CommandSpec, type World } from "@fourfold/rules";
import { MODES, selectedMode } from "../../compat";
import { hasTranslation, labelAt, translatorFor, t } from "../../data/localize";
import { run, type RunOptions } from "../../play/rolling/run";
import { tryAndNotify } from "../../play/users/notify";
import { viewerOf } from "../../play/users/viewer";
import { WindowBase, type Context, type Parts } from "../shared/base";
import { controlOf, type Control, type FormContext } from "../form/controls";
import { valuesUnder } from "../form/read-form";
import { unlessBusy } from "../shared/clicks";
import { oddsFor } from "./odds";
import { template } from "../shared/templates";

export interface RollSetup {
  command: Command;
  spec: CommandSpec;
  world: World;
  options: RunOptions;
  /** Keeps the command's targets in step with the user's. */
  aim?: (command: Command) => Command;
}

const EDGES = ["disadvantage", "neither", "advantage"];

const fieldOf = (path: string): string => path.split(".")[0] ?? "";

/** Asks for the fields that a command names, and shows its odds as they change. */
export class RollDialog extends WindowBase {
  static override DEFAULT_OPTIONS = {
    classes: ["fourfold", "roll-dialog"],
    tag: "form",
    position: { width: 380 },
    form: { handler: RollDialog.onSubmit, closeOnSubmit: false },
  };

  static override PARTS: Parts = {
    odds: { template: template("dialog/odds") },
    fields: { template: template("dialog/fields") },
    buttons: { template: template("dialog/buttons") },
  };

  /** The fields that the user has typed in. After the first attempt to roll, all fields count. */
  private touched: Set<string> | "all" = new Set();
  private targetHook = 0;

  constructor(protected readonly setup: RollSetup) {
    const { command, world } = setup;
    super({ window: { title: oddsFor(command).title ?? translatorFor(world.game)(word(command.do)) } });
  }

  /** The command as the form now has it. */
  protected get command(): Command {
    const { command, aim } = this.setup;
    const fields = this.element?.querySelector(".fields");
    const { edge, ...typed } = fields ? valuesUnder(fields) : {};
    const chosen = edge === undefined ? {} : { advantage: edge === "advantage", disadvantage: edge === "disadvantage" };
    const merged = Object.fromEntries(
      Object.entries({ ...command, ...typed, ...chosen }).filter(([, value]) => value !== null),
    );
    const whole = { ...merged, do: command.do };
    return aim ? aim(whole) : whole;
  }

  private controls(relevantTags: string[]): Control[] {
    const { command, spec, world } = this.setup;
    const context: FormContext = { prefix: this.id, scope: command.do, world, say: translatorFor(world.game) };
    const who = world.creatures.has(command.who ?? "") ? world.creature(command.who ?? "") : undefined;
    const fields = { ...spec.fields, ...(who && spec.offered?.(who, command)) };
    return spec.ask(command, who).flatMap((key) => {
      const field = fields[key];
      if (key === "advantage") {
        const edge = EDGES.find((one) => command[one]) ?? "neither";
        return controlOf("edge", { type: "choice", options: EDGES }, edge, context);
      }
      if (key !== "tags") return field ? controlOf(key, field, command[key], context) : [];
      const ticks = controlOf(
        key,
        { type: "list", item: { type: "choice", options: relevantTags } },
        command.tags,
        context,
      );
      return { ...ticks, hint: undefined, placeholder: t("dialog.otherTags") };
    });
  }

  private labelled({ path, problem }: BadInput): BadInput {
    const { world, command } = this.setup;
    return new BadInput(labelAt(path, world.game, command.do), problem);
  }

  /** Whether the error is only about an empty field that the user has not typed in yet. Such an error is not shown. */
  private isUntouched({ path }: BadInput, controls: Control[]): boolean {
    const key = fieldOf(path);
    const empty = this.command[key] === undefined || JSON.stringify(this.command[key]) === "[]";
    return this.touched !== "all" && !this.touched.has(key) && empty && controls.some((one) => one.path === key);
  }

  protected override async _prepareContext(): Promise<Context> {
    const odds = oddsFor(this.command, Boolean(this.setup.options.answers?.length));
    const controls = this.controls(odds.tags);
    if (odds.bad)
      odds.problem = this.isUntouched(odds.bad, controls) ? undefined : viewerOf().say(this.labelled(odds.bad).text);
    const { spec } = this.setup;
    const chosen = this.setup.options.mode ?? selectedMode();
    const verb = `dialog.submit.${this.setup.command.do}`;
    return {
      id: this.id,
      verb: hasTranslation(verb) ? t(verb) : undefined,
      game: this.setup.world.game.id,
      odds,
      defense: translatorFor(this.setup.world.game)(word("defense")),
      diceless: spec.immediate && !("modifier" in spec.fields),
      controls,
      modes: MODES.map((value) => ({
        value,
        label: translatorFor()(text(`mode.${value}`)),
        selected: value === chosen,
      })),
    };
  }

  protected override async _onFirstRender(): Promise<void> {
    const refresh = (): void => void this.render({ parts: ["odds"] });
    this.element.dataset.game = this.setup.world.game.id;
    this.element.addEventListener("input", ({ target }) => {
      if (target instanceof HTMLInputElement && target.type === "range")
        target.nextElementSibling?.replaceChildren(target.value);
      const path = target instanceof HTMLElement && target.closest<HTMLElement>("[data-path]")?.dataset.path;
      if (path && this.touched !== "all") this.touched.add(fieldOf(path));
      refresh();
    });
    this.targetHook = Hooks.on("targetToken", refresh);
    this.element.querySelector<HTMLElement>("button[type=submit]")?.focus();
  }

  protected override _onClose(): void {
    Hooks.off("targetToken", this.targetHook);
  }

  private static onSubmit(this: RollDialog): Promise<void> {
    return unlessBusy(this, () => this.roll());
  }

  /** Makes the roll. The dialog closes if the result is truthy. */
  protected submitted(command: Command, mode: string | undefined): Promise<unknown> {
    return run(command, { ...this.setup.options, mode: MODES.find((one) => one === mode) });
  }

  protected async roll(): Promise<void> {
    this.touched = "all";
    const { command } = this;
    const mode = this.element.querySelector<HTMLSelectElement>("[name=mode]")?.value;
    const ran = await tryAndNotify((anyway, withLater) =>
      this.submitted({ ...command, ...(anyway && { anyway }), ...(withLater && { withLater }) }, mode).catch(
        (error: unknown) => {
          throw error instanceof BadInput ? this.labelled(error) : error;
        },
      ),
    );
    await (ran ? this.close() : this.render({ parts: ["odds"] }));
  }
}
