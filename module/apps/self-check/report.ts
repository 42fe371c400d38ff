import { appliesDamage, choicesFor, worldGame } from "../../data/settings";
import { t } from "../../data/localize";
import type { Result } from "./check";

export function verdictOf(results: Result[]): string {
  const passed = results.filter(({ state }) => state === "passed").length;
  return t(passed === results.length ? "selfCheck.allPassed" : "selfCheck.somePassed", { passed, all: results.length });
}

const lineOf = ({ id, state, ms = 0, faults }: Result): string =>
  [`- ${t(`selfCheck.state.${state}`)}: ${t(`selfCheck.step.${id}`)} (${ms} ms)`, ...faults]
    .join("\n")
    .replaceAll("\n", "\n    ");

/** The report as plain text. It includes no names from the world. */
export function reportOf(results: Result[]): string {
  const modules = game.modules.filter(({ active }) => active).map(({ id, version }) => `${id} ${version}`);
  return [
    t("selfCheck.about", {
      system: game.system.version,
      foundry: game.version,
      browser: navigator.userAgent,
      options: JSON.stringify({ ...choicesFor(worldGame()), autoApply: appliesDamage() }),
      modules: modules.join(", ") || "-",
    }),
    verdictOf(results),
    ...results.map(lineOf),
  ].join("\n");
}
