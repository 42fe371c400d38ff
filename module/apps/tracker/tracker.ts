import type { Actions, Parts } from "../shared/base";
import { writes } from "../../play/writer/queue";
import { tryAndNotify } from "../../play/users/notify";
import { released, unlessBusy } from "../shared/clicks";
import { template } from "../shared/templates";

const actions: Actions<Tracker> = Object.fromEntries(
  ["turnMove", "turnReact", "turnStand", "turnRoll", "turnSelect", "turnHide", "turnFinish"].map((name) => [
    name,
    async function (this: Tracker, event: PointerEvent, target: HTMLElement): Promise<void> {
      await unlessBusy(target, () =>
        tryAndNotify(async () => (await import("./actions")).ACTIONS[name]?.call(this, event, target)),
      );
    },
  ]),
);

/** Draws any turn order, under Foundry's own header. */
export class Tracker extends foundry.applications.sidebar.tabs.CombatTracker {
  static override DEFAULT_OPTIONS = { actions };

  static override PARTS: Parts = {
    header: { template: "templates/sidebar/tabs/combat/header.hbs" },
    order: { template: template("tracker"), scrollable: [".slots"] },
  };

  /** What is in the fields, by their ids, since any roll at the table draws the tracker again. */
  readonly typed = new Map<string, string | boolean>();

  /** Foundry may ask for its own list alone, which this one replaces. */
  protected override _configureRenderOptions(options: never): void {
    super._configureRenderOptions(Object.assign(options, { parts: Object.keys(Tracker.PARTS) }) as never);
  }

  /** A roll that is made stands, so Foundry's Reroll would do nothing. */
  protected override _getEntryContextOptions(): never[] {
    return super._getEntryContextOptions().filter((entry) => !/reroll/i.test(JSON.stringify(entry))) as never[];
  }

  protected override async _preparePartContext(part: string, context: never, options: never): Promise<never> {
    const prepared: object = await super._preparePartContext(part, context, options);
    const drawing = part === "order" && this.viewed && (await import("./context"));
    await released();
    const groups = [...(this.element?.querySelectorAll("details") ?? [])];
    const open = new Map(groups.map((group) => [group.dataset.slot ?? "", group.open]));
    // Foundry's types know only its own parts.
    return {
      ...prepared,
      order: drawing && this.viewed && drawing.trackerContext(this.viewed, open),
      appId: this.id,
    } as never;
  }

  protected override async _onRender(context: never, options: never): Promise<void> {
    await super._onRender(context, options);
    for (const input of this.element.querySelectorAll<HTMLInputElement>("[data-field]")) {
      const key = input.type === "checkbox" ? "checked" : "value";
      Object.assign(input, { [key]: this.typed.get(input.id) ?? input[key] });
      if (input instanceof HTMLSelectElement && !input.value) input.selectedIndex = 0;
      input.oninput = () => this.typed.set(input.id, input[key]);
    }
    for (const input of this.element.querySelectorAll<HTMLInputElement>("[data-initiative]")) {
      input.onchange = () => {
        const { viewed } = this;
        if (viewed) void tryAndNotify(async () => (await import("./actions")).typeInitiative(viewed, input));
      };
    }
  }
}

function onCombatantsChanged(combat: Combat.Implementation | null, left: boolean): void {
  if (combat?.started && game.user.isActiveGM)
    void tryAndNotify(() =>
      writes.add(async () => (await import("../../play/writer/jobs/turn")).followCombatants(combat, left)),
    );
}

export function registerTracker(): void {
  CONFIG.ui.combat = Tracker;
  Hooks.on("updateCombat", (combat) => void import("./swaps").then(({ tellOfSwaps }) => tellOfSwaps(combat)));
  for (const hook of ["createCombatant", "updateCombatant", "deleteCombatant"] as const)
    Hooks.on(hook, ({ parent }: Combatant.Implementation) => onCombatantsChanged(parent, hook === "deleteCombatant"));
  // A death takes a fighter out, and a card may bring a cool-down of its own.
  for (const hook of [
    "updateActor",
    "updateToken",
    "createChatMessage",
    "updateWorldTime",
    "fourfold.secretsChanged",
  ] as const)
    Hooks.on(hook, () => void (ui.combat?.viewed && ui.combat.render()));
}
