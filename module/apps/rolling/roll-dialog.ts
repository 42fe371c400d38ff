import { BadInput, capitalized, named, text, word, type Command, type CommandSpec, type World } from "@fourfold/rules";
import { hasTag, isElement, MODES, selectedMode } from "../../compat";
import { hasTranslation, labelAt, translatorFor, t } from "../../data/localize";
import { run, type RunOptions } from "../../play/rolling/run";
import { tryAndNotify } from "../../play/users/notify";
import { viewerOf } from "../../play/users/viewer";
import { WindowBase, type Context, type Parts } from "../shared/base";
import { controlOf, type Control, type FormContext } from "../form/controls";
import { valuesUnder } from "../form/read-form";
import { isBusy, unlessBusy } from "../shared/clicks";
import { onOddsChanged } from "../shared/odds-changes";
import { throttle } from "../cards/throttle";
import { isNameOnly, oddsFor, ticksFor, titleFor } from "./odds";
import { template } from "../shared/templates";

export interface RollSetup {
  command: Command;
  spec: CommandSpec;
  world: World;
  options: RunOptions;
  /** Keeps the command's targets in step with the user's. */
  aim?: (command: Command) => Command;
}

/** Fields that are rarely used, and so are folded away. */
const RARE = ["light", "otherTags"];
const EDGES = ["advantage", "disadvantage"];

const fieldOf = (path: string): string => path.split(".")[0] ?? "";

/** Asks for the fields that a command names, and shows its odds as they change. */
export class RollDialog extends WindowBase {
  static override DEFAULT_OPTIONS = {
    classes: ["fourfold", "roll-dialog"],
    tag: "form",
    position: { width: 400 },
    form: { handler: RollDialog.onSubmit, closeOnSubmit: false },
    actions: { edge: RollDialog.onEdge },
  };

  static override PARTS: Parts = {
    banner: { template: template("parts/banner") },
    odds: { template: template("dialog/odds"), scrollable: [""] },
    fields: { template: template("dialog/fields") },
    ticks: { template: template("dialog/ticks") },
    more: { template: template("dialog/more") },
    buttons: { template: template("dialog/buttons") },
  };

  /** The fields that the user has typed in. After the first attempt to roll, all fields count. */
  private touched: Set<string> | "all" = new Set();
  private stopWatchingOdds?: () => void;
  /** The tags on offer, and those that the form has checkboxes for. They change with the targets and the fields. */
  private ticks: string[] = [];
  private drawnTicks = "";
  private ticksKey = "";
  private readonly refresh = throttle(() => this.render({ parts: ["odds"] }));

  constructor(protected readonly setup: RollSetup) {
    const { command, world } = setup;
    super({ window: { title: titleFor(command) ?? translatorFor(world.game)(word(command.do)) } });
  }

  /** The command as the form now has it. */
  protected get command(): Command {
    const { command, aim } = this.setup;
    const { otherTags, ...typed } = this.element ? valuesUnder(this.element) : {};
    for (const { value, ariaPressed } of this.edgeButtons) typed[value] = ariaPressed === "true";
    if (Array.isArray(otherTags)) typed.tags = [typed.tags ?? [], otherTags].flat();
    const merged = Object.fromEntries(Object.entries({ ...command, ...typed }).filter(([, value]) => value !== null));
    const whole = { ...merged, do: command.do };
    return aim ? aim(whole) : whole;
  }

  private get edgeButtons(): HTMLButtonElement[] {
    return [...(this.element?.querySelectorAll<HTMLButtonElement>("[data-action=edge]") ?? [])];
  }

  /** Each tick is tried out, which is slow with many targets. Typing a number does not change them, so it skips this. */
  private updateTicks(): void {
    const command = { ...this.command, tags: this.setup.command.tags ?? [] };
    const key = JSON.stringify(command, (_name, value: unknown) => (typeof value === "number" ? undefined : value));
    const ticks = key === this.ticksKey ? undefined : ticksFor(command);
    if (ticks) [this.ticks, this.ticksKey] = [ticks, key];
  }

  private formContext(): Context & { controls: Control[] } {
    const { command, spec, world } = this.setup;
    const say = translatorFor(world.game);
    const context: FormContext = { prefix: this.id, scope: command.do, world, say };
    const who = world.creatures.has(command.who ?? "") ? world.creature(command.who ?? "") : undefined;
    const fields = { ...spec.fields, ...(who && spec.offered?.(who, command)) };
    const asked = spec.ask(command, who);
    const all = asked.flatMap((key) => {
      if (key === "tags") return controlOf("otherTags", { type: "list" }, [], context, t("dialog.otherTags"));
      const field = key !== "advantage" && fields[key];
      return field ? controlOf(key, field, command[key], context) : [];
    });
    if (asked.includes("tags")) this.updateTicks();
    const ticked = (this.element && valuesUnder(this.element).tags) ?? command.tags;
    // A tag that has no translation, such as a condition's slug, starts with a capital like the rest.
    const tags = [this.ticks, ticked].flat().filter((tag) => typeof tag === "string");
    const labels = Object.fromEntries(tags.map((tag) => [tag, capitalized(word(tag))]));
    const item = { type: "choice", options: this.ticks, labels } as const;
    const ticks = controlOf("tags", { type: "list", item }, ticked, context);
    return {
      controls: all.filter(({ path }) => !RARE.includes(path)),
      rare: all.filter(({ path }) => RARE.includes(path)),
      ticks: asked.includes("tags") && ticks.options?.length && { ...ticks, label: t("dialog.ticks"), hint: undefined },
      edges:
        asked.includes("advantage") &&
        EDGES.map((value) => ({ value, label: say(word(value)), pressed: Boolean(command[value]) })),
    };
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
    const form = this.formContext();
    if (odds.bad)
      odds.problem = this.isUntouched(odds.bad, form.controls)
        ? undefined
        : viewerOf().say(this.labelled(odds.bad).text);
    const { who, to = [] } = this.setup.command;
    const about = who ? [who] : to;
    // The banner names these creatures already.
    if (!who && odds.rows.every(isNameOnly)) odds.rows = [];
    const viewer = viewerOf(this.setup.world.game);
    const chosen = this.setup.options.mode ?? selectedMode();
    const verb = `dialog.submit.${this.setup.command.do}`;
    return {
      id: this.id,
      verb: hasTranslation(verb) ? t(verb) : undefined,
      game: this.setup.world.game.id,
      odds,
      defense: translatorFor(this.setup.world.game)(word("defense")),
      banner: {
        title: this.title,
        img: odds.img ?? viewer.participant(about[0] ?? "")?.img,
        note: viewer.say(about.map(named)),
      },
      ...form,
      modes: MODES.map((value) => ({
        value,
        label: translatorFor()(text(`mode.${value}`)),
        selected: value === chosen,
      })),
    };
  }

  protected override async _onFirstRender(): Promise<void> {
    this.element.dataset.game = this.setup.world.game.id;
    this.element.addEventListener("input", ({ target }) => {
      if (hasTag(target, "input") && target.type === "range") target.nextElementSibling?.replaceChildren(target.value);
      const path = isElement(target) && target.closest<HTMLElement>("[data-path]")?.dataset.path;
      if (path && this.touched !== "all") this.touched.add(fieldOf(path));
      this.refresh();
    });
    // Its warnings depend on the history. Its own roll changes that too, but the dialog is then about to close.
    this.stopWatchingOdds = onOddsChanged(() => isBusy(this) || this.refresh(), ["fourfold.historyChanged"]);
    this.drawnTicks = this.ticks.join();
    this.focusSubmit();
  }

  protected override async _onRender(): Promise<void> {
    if (this.drawnTicks === this.ticks.join()) return;
    this.drawnTicks = this.ticks.join();
    void this.render({ parts: ["ticks"] });
  }

  private focusSubmit(): void {
    this.element.querySelector<HTMLElement>("button[type=submit]")?.focus({ preventScroll: true });
  }

  private static onEdge(this: RollDialog, event: PointerEvent, pressed: HTMLElement): void {
    for (const button of this.edgeButtons)
      button.ariaPressed = String(button === pressed && button.ariaPressed !== "true");
    // After a click, Enter should roll and not press this button again.
    if (event.detail) this.focusSubmit();
    this.refresh();
  }

  protected override _onClose(): void {
    this.stopWatchingOdds?.();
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
