import { SECONDS } from "@fourfold/rules";
import { t } from "../../data/localize";
import { onTimePassed, onTokenMoved } from "../../play/time/world-time";
import { openParty } from "./open";
import { template } from "../shared/templates";

export const sinceMidnight = (time: number): number => time - Math.floor(time / SECONDS.days) * SECONDS.days;

export function reading(): string {
  const { worldTime } = game.time;
  const time = new Date(sinceMidnight(worldTime) * 1000).toISOString().slice(11, 16);
  return t("time.now", { day: Math.floor(worldTime / SECONDS.days) + 1, time });
}

/** By directory, since a popped-out one may be in another browser window. */
const clocks = new Map<object, Element>();

/** Everyone sees the day and the hour. A GM also has the way to the party view. */
async function addClock(app: object, directory: HTMLElement): Promise<void> {
  const innerHTML = await foundry.applications.handlebars.renderTemplate(template("clock"), {
    now: reading(),
    gm: game.user.isGM,
  });
  const clock = Object.assign(document.createElement("div"), { className: "fourfold-clock", innerHTML });
  clock.querySelector("button")?.addEventListener("click", () => void openParty());
  clocks.get(app)?.remove();
  clocks.set(app, clock);
  directory.append(clock);
}

export function registerClock(): void {
  Hooks.on("renderActorDirectory", (app, element) => void addClock(app, element));
  Hooks.on("updateToken", (token, changed, _options, userId) => onTokenMoved(token, changed, userId));
  Hooks.once("ready", onTimePassed);
  Hooks.on("updateWorldTime", () => {
    onTimePassed();
    for (const clock of clocks.values()) clock.querySelector("output")?.replaceChildren(reading());
  });
}
