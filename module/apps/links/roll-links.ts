import { attempt, UserError, readLink, Refusal, text, type Command } from "@fourfold/rules";
import { selectedCreatures } from "../../canvas/targets";
import { modelOfActor, type CreatureModel } from "../../data/creature-model";
import { worldGame } from "../../data/settings";
import { translatorFor, t } from "../../data/localize";
import { worldOf } from "../../data/rules-world";
import { tryAndNotify } from "../../play/users/notify";
import { unlessBusy } from "../shared/clicks";
import { launch } from "../rolling/launch";

const ICONS: Record<string, string> = {
  check: "dice-d20",
  save: "shield-halved",
  damage: "burst",
  heal: "heart",
  condition: "person-rays",
};

function chip(className: string, icon: string | undefined, words: string): HTMLElement {
  const [element, glyph] = [document.createElement("span"), document.createElement("i")];
  element.className = className;
  glyph.className = `fa-solid fa-${icon}`;
  glyph.ariaHidden = "true";
  element.append(glyph, words);
  return element;
}

function drawLink(source: string, label?: string): HTMLElement {
  const link = attempt(() => readLink(worldOf(worldGame()), source));
  if (link instanceof UserError)
    return chip("fourfold-link bad", "triangle-exclamation", t("link.bad", { source, why: link.text }));
  const said = translatorFor()(link.label);
  const element = chip("fourfold-link", ICONS[link.command.do], label ?? said);
  // Not a <button>: a sheet disables those for anyone who may only read it.
  Object.assign(element, { role: "button", tabIndex: 0 });
  element.dataset.source = source;
  element.dataset.tooltipText = t(link.rolled ? "link.rolls" : "link.applies", { what: said });
  return element;
}

function actingCreatures(): CreatureModel[] {
  const [selected, own] = [selectedCreatures(), modelOfActor(game.user.character)];
  return selected.length || !own ? selected : [own];
}

async function follow(source: string, skipDialog: boolean): Promise<void> {
  const creatures = actingCreatures();
  const ids = creatures.map(({ parent }) => parent.uuid);
  const { command, rolled } = readLink(worldOf(creatures[0]?.game ?? worldGame()), source);
  const [who, ...others] = ids;
  if (!who) throw new Refusal(text("link.nobody"));
  const whole: Command = rolled
    ? { ...command, who, ...(others.length > 0 && { allies: others.map((id) => ({ who: id })) }) }
    : { ...command, to: ids };
  await launch(whole, skipDialog || !rolled, { apply: !rolled });
}

function activateLink(root: HTMLElement): void {
  const link = root.querySelector<HTMLElement>("[data-source]");
  if (!link) return;
  const press = (event: MouseEvent | KeyboardEvent): void => {
    if ("key" in event && (event.repeat || !["Enter", " "].includes(event.key))) return;
    event.preventDefault();
    event.stopPropagation();
    void unlessBusy(link, () => tryAndNotify(() => follow(link.dataset.source ?? "", event.shiftKey)));
  };
  // Assigned instead of added, because Foundry calls `onRender` again when a link moves in the page.
  link.onclick = press;
  link.onkeydown = press;
}

/** Registers the enricher for roll links such as `[[/check strength 15]]{Force the door}`. */
export function registerRollLinks(): void {
  const enricher = {
    id: "fourfold-link",
    pattern: /\[\[\/((?:check|save|damage|heal|condition)(?:\s[^\]]*)?)\]\](?:\{([^}]+)\})?/gi,
    enricher: async ([, source = "", label]: RegExpMatchArray) => drawLink(source, label),
    onRender: activateLink,
  };
  CONFIG.TextEditor.enrichers.push(enricher);
}
