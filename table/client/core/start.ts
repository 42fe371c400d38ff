import coreText from "../../lang/en.json";
import interfaceText from "../../lang/ui.json";
import { CONFIG, configOf } from "./config.ts";
import { localizeDataModel } from "./data/localize.ts";
import { subtypes } from "./documents/schema.ts";
import { generation } from "./environment.ts";
import { collections, game } from "./game.ts";
import { DOCUMENTS } from "./globals.ts";
import { Hooks } from "./hooks.ts";
import { addTranslations } from "./i18n.ts";
import { mapValues } from "./shared/objects.ts";
import type { Manifest, PackData } from "./shared/protocol.ts";
import { strict } from "./strict.ts";
import { connect, listen } from "./world/connection.ts";
import { receive } from "./world/notices.ts";
import { CompendiumCollection } from "./world/pack.ts";
import { seed } from "./world/seed.ts";
import { session } from "./world/session.ts";

async function fetchJson<T>(path: string): Promise<T> {
  const response = await fetch(path);
  if (!response.ok) throw new Error(`${path} could not be loaded (${response.status}).`);
  return (await response.json()) as T;
}

function loadStyles(root: string, { styles = [] }: Manifest): Promise<unknown> {
  const style = document.createElement("style");
  const imports = styles.map((entry) => {
    const { src, layer = "system" } = typeof entry === "string" ? { src: entry } : entry;
    return `@import url("${root}${src}")${layer ? ` layer(${layer})` : ""};`;
  });
  style.textContent = imports.join("\n");
  return new Promise((resolve, reject) => {
    style.addEventListener("load", resolve);
    style.addEventListener("error", () => reject(new Error("A style sheet of the system could not be loaded.")));
    document.head.append(style);
  });
}

function loadScript(src: string): Promise<unknown> {
  const script = Object.assign(document.createElement("script"), { src });
  return new Promise((resolve, reject) => {
    script.addEventListener("load", resolve);
    script.addEventListener("error", () => reject(new Error(`${src} could not be loaded.`)));
    document.head.append(script);
  });
}

function registerCoreSettings(): void {
  const modes = generation === 13 ? CONFIG.Dice.rollModes : CONFIG.ChatMessage.modes;
  const choices = mapValues(modes, ({ label }) => label);
  game.settings.register("core", generation === 13 ? "rollMode" : "messageMode", {
    choices,
    default: Object.keys(modes)[0],
  });
  game.settings.register("core", "time", { scope: "world", type: Number, default: 0 });
}

function documentTypes(): Record<string, string[]> {
  return Object.fromEntries(Object.values(DOCUMENTS).map(({ documentName }) => [documentName, subtypes(documentName)]));
}

function finishDataModels(): void {
  for (const { documentName } of Object.values(DOCUMENTS)) {
    const { dataModels, typeLabels } = configOf(documentName);
    const types = subtypes(documentName);
    for (const type of types) typeLabels[type] ??= `TYPES.${documentName}.${type}`;
    for (const [type, model] of Object.entries(dataModels)) {
      if (!types.includes(type))
        throw new Error(`${documentName}.${type} has a data model but is not in documentTypes.`);
      model.schema.name = "system";
      localizeDataModel(model);
    }
  }
}

function loadDocuments(packs: PackData[]): void {
  Object.assign(game, collections);
  for (const pack of packs.map((data) => new CompendiumCollection(data))) game.packs.set(pack.collection, pack);
  for (const collection of Object.values(collections)) {
    for (const source of session.world.documents[collection.documentName] ?? [])
      collection._load(source, { stored: true });
  }
}

export async function startGame(startInterface: () => Promise<void>): Promise<void> {
  const [{ userId, world, active, demo }, manifest, packs] = await Promise.all([
    connect(),
    fetchJson<Manifest>("/system.json"),
    fetchJson<PackData[]>("/packs.json"),
  ]);
  Object.assign(session, { userId, world, manifest, active: new Set(active) });
  const root = `/systems/${manifest.id}/`;
  const english = (manifest.languages ?? []).filter(({ lang }) => lang === "en");
  const systemText = await Promise.all(english.map(({ path }) => fetchJson<object>(root + path)));
  Object.assign(game, { documentTypes: strict("game.documentTypes", documentTypes()) });
  await loadStyles(root, manifest);
  registerCoreSettings();
  for (const path of manifest.scripts ?? []) await loadScript(root + path);
  for (const path of manifest.esmodules ?? []) await import(/* @vite-ignore */ root + path);
  Hooks.callAll("init");
  [coreText, interfaceText, ...systemText].forEach(addTranslations);
  finishDataModels();
  Hooks.callAll("i18nInit");
  loadDocuments(packs);
  Hooks.callAll("setup");
  if (demo) {
    listen(receive);
    await seed(demo);
  }
  await startInterface();
  listen(receive);
  session.ready = true;
  Hooks.callAll("ready");
}
