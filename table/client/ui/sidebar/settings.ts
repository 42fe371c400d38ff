import { game, i18n } from "../../core/index.ts";
import { USERS } from "../../core/shared/protocol.ts";
import type { MenuConfig, SettingConfig } from "../../core/world/settings.ts";
import { button, formGroup, h, select } from "../dom.ts";
import { addressWith, chooseTheme, currentTheme } from "../theme.ts";
import { FormDataExtended } from "../ux/form-data.ts";
import { notifications } from "../ux/notifications.ts";
import { SidebarTab, tabOptions } from "./tab.ts";

function control(setting: SettingConfig): HTMLElement {
  const name = `${setting.namespace}.${setting.key}`;
  const value = game.settings.get(setting.namespace, setting.key);
  const choices = setting.choices ?? (setting.type as SettingConfig | undefined)?.choices;
  if (choices) {
    const labels = Object.entries(choices).map(([choice, label]) => [choice, i18n.localize(label)]);
    return select(
      { name, "data-dtype": typeof value === "number" && "Number" },
      Object.fromEntries(labels),
      String(value),
    );
  }
  if (typeof value === "boolean") return h("input", { name, type: "checkbox", checked: value });
  return h("input", { name, type: typeof value === "number" ? "number" : "text", value: String(value) });
}

function settingForm(setting: SettingConfig): HTMLElement {
  const { namespace, key, name = key, hint = "" } = setting;
  const form = h("form", {}, formGroup(i18n.localize(name), control(setting), i18n.localize(hint)));
  form.addEventListener("submit", (event) => event.preventDefault());
  form.addEventListener("change", async () => {
    await game.settings.set(namespace, key, new FormDataExtended(form).object[`${namespace}.${key}`]);
    if (setting.requiresReload) notifications.info("TABLE.Settings.Reload", { localize: true });
  });
  return form;
}

function menuGroup({ label, hint = "", type }: MenuConfig): HTMLElement {
  const open = button({}, () => new type().render({ force: true }), i18n.localize(label));
  return h("div", { class: "form-group" }, open, hint && h("p", { class: "hint" }, i18n.localize(hint)));
}

function themeGroup(): HTMLElement {
  const themes = { light: i18n.localize("TABLE.Settings.Light"), dark: i18n.localize("TABLE.Settings.Dark") };
  const element = select({ name: "theme" }, themes, currentTheme());
  element.addEventListener("change", () => chooseTheme(element.value));
  return formGroup(i18n.localize("TABLE.Settings.Theme"), element);
}

export class Settings extends SidebarTab {
  static override DEFAULT_OPTIONS = tabOptions("settings");

  override async _renderHTML(): Promise<Node[]> {
    const { isGM } = game.user;
    const settings = [...game.settings.settings.values()].filter(
      ({ config, scope }) => config && (isGM || scope !== "world"),
    );
    const menus = [...game.settings.menus.values()].filter(({ restricted }) => isGM || !restricted);
    const seats = Object.entries(USERS).map(([seat, { name }]) =>
      h("a", { href: addressWith("user", seat), target: "_blank" }, String(name)),
    );
    return [
      h("div", { class: "standard-form" }, ...settings.map(settingForm), ...menus.map(menuGroup), themeGroup()),
      h("h2", {}, i18n.localize("TABLE.Settings.Join")),
      h("p", { class: "flexrow" }, ...seats),
    ];
  }
}
