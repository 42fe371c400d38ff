import { restActions, SECONDS } from "@fourfold/rules";
import { worldGame } from "../data/settings";
import { sayer, t } from "../data/speech";
import { worldOf } from "../data/tables";
import { onTimePassed, onTokenMoved, party, passHours } from "../play/time";
import { notify } from "../play/tell";
import { launch } from "./launch";
import { template } from "./templates";

const DAWN = 6 * SECONDS.hours;

const sinceMidnight = (time: number): number => time - Math.floor(time / SECONDS.days) * SECONDS.days;

function reading(): string {
  const { worldTime } = game.time;
  const time = new Date(sinceMidnight(worldTime) * 1000).toISOString().slice(11, 16);
  return t("time.now", { day: Math.floor(worldTime / SECONDS.days) + 1, time });
}

function press(event: MouseEvent): void {
  const { rest: kind, pass } = (event.target instanceof Element && event.target.closest("button")?.dataset) || {};
  if (pass === "day") void passHours((SECONDS.days - sinceMidnight(game.time.worldTime) + DAWN) / SECONDS.hours);
  if (!kind) return;
  const to = party();
  if (to.length) void launch({ do: "rest", kind, to }, event.shiftKey);
  else notify("warn", t("time.noParty"));
}

/** Everyone sees the day and the hour. A GM also moves them on, and rests the party. */
async function addClock(directory: HTMLElement): Promise<void> {
  const rests = restActions(worldOf(worldGame()), { to: [] });
  const innerHTML = await foundry.applications.handlebars.renderTemplate(template("clock"), {
    now: reading(),
    gm: game.user.isGM,
    rests: rests.map(({ label, command }) => ({ label: sayer()(label), kind: command.kind })),
  });
  const form = Object.assign(document.createElement("form"), { className: "fourfold-clock", innerHTML });
  form.addEventListener("click", press);
  form.addEventListener("submit", (event) => {
    event.preventDefault();
    void passHours(Number(new FormData(form).get("hours")));
  });
  directory.querySelector(".fourfold-clock")?.remove();
  directory.append(form);
}

export function registerClock(): void {
  Hooks.on("renderActorDirectory", (_app, element) => void addClock(element));
  Hooks.on("updateToken", (token, changed, _options, userId) => onTokenMoved(token, changed, userId));
  Hooks.once("ready", onTimePassed);
  Hooks.on("updateWorldTime", () => {
    onTimePassed();
    for (const output of document.querySelectorAll(".fourfold-clock output")) output.textContent = reading();
  });
}
