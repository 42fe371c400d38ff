import { DialogV2 } from "../applications/dialog.ts";
import type { Context } from "../applications/options.ts";
import { configOf, CONST, game, i18n, type Document } from "../../core/index.ts";
import { formGroup, h, select } from "../dom.ts";

/** Becomes a static method of every document class, which a system may override. */
export async function createDialog(
  this: typeof Document,
  data: Context = {},
  createOptions: Context = {},
  { types }: { types?: string[] } = {},
): Promise<Document | null> {
  const { documentName } = this;
  const { typeLabels, defaultType } = configOf(documentName);
  const creatable = this.TYPES.length > 1 ? this.TYPES.filter((type) => type !== "base") : this.TYPES;
  const offered = creatable.filter((type) => types?.includes(type) ?? true);
  if (offered.length === 0) throw new Error(`There is no type of ${documentName} to offer.`);
  const labels = Object.fromEntries(offered.map((type) => [type, i18n.localize(typeLabels[type] ?? type)]));
  const content = [
    formGroup(
      i18n.localize("TABLE.Directory.Name"),
      h("input", { name: "name", value: data.name as string, autofocus: true }),
    ),
    formGroup(
      i18n.localize("TABLE.Directory.Type"),
      select({ name: "type" }, labels, (data.type ?? defaultType) as string),
    ),
  ];
  const title = i18n.format("TABLE.Directory.Create", { type: documentName });
  const answer = await DialogV2.input({ window: { title }, content: h("div", {}, ...content), ok: { label: title } });
  if (!answer) return null;
  const name = String(answer.name).trim() || this.defaultName({ ...createOptions, type: String(answer.type) });
  const [created] = await this.implementation.createDocuments([{ ...data, type: answer.type, name }], {
    renderSheet: true,
    ...createOptions,
  });
  return created ?? null;
}

export async function deleteDialog(toDelete: Document): Promise<unknown> {
  const question = h("p", {}, i18n.format("TABLE.Directory.ConfirmDelete", { name: toDelete.name }));
  const confirmed = await DialogV2.confirm({ window: { title: "TABLE.Delete" }, content: h("div", {}, question) });
  return confirmed && toDelete.delete();
}

export async function ownershipDialog(owned: Document): Promise<void> {
  const levels = (["NONE", "LIMITED", "OBSERVER", "OWNER"] as const).map((level) => [
    CONST.DOCUMENT_OWNERSHIP_LEVELS[level],
    i18n.localize(`TABLE.Directory.Level.${level}`),
  ]);
  const rows = game.users.contents
    .filter((user) => !user.isGM)
    .map((user) => {
      const attributes = { name: `ownership.${user.id}`, "data-dtype": "Number" };
      return formGroup(user.name, select(attributes, Object.fromEntries(levels), String(owned.getUserLevel(user))));
    });
  const answer = await DialogV2.input({
    window: { title: "TABLE.Directory.Ownership" },
    content: h("div", {}, ...rows),
  });
  if (answer) await owned.update(answer);
}
