import { DomApplication } from "../applications/dom-application.ts";
import type { PartialOptions } from "../applications/options.ts";
import { game, i18n, type CompendiumCollection } from "../../core/index.ts";
import { button, h, icon } from "../dom.ts";
import { byName, directory, entryRow, folderRow } from "./entries.ts";
import { SidebarTab, tabOptions } from "./tab.ts";

class Compendium extends DomApplication {
  static override DEFAULT_OPTIONS: PartialOptions = {
    classes: ["compendium-directory", "table-window"],
    window: { resizable: true },
  };

  readonly #pack: CompendiumCollection;

  constructor(pack: CompendiumCollection) {
    // It opens over the sidebar, where it hides neither the board nor a sheet.
    const position = { width: 316, top: 48, left: innerWidth };
    super({ id: `compendium-${pack.collection.replace(".", "_")}`, window: { title: pack.title }, position });
    this.#pack = pack;
  }

  override async _renderHTML(): Promise<Node[]> {
    await this.#pack.getIndex();
    return [h("ol", { class: "directory-list plain" }, ...this.#rows(null))];
  }

  override async _onFirstRender(): Promise<void> {
    this.element.dataset.pack = this.#pack.collection;
  }

  #rows(folderId: string | null): HTMLElement[] {
    const pack = this.#pack;
    const folders = pack.folders.contents.filter((folder) => (folder._source.folder ?? null) === folderId);
    const entries = pack.index.contents.filter((entry) => (entry.folder ?? null) === folderId);
    const manual = pack.folders.get(folderId ?? "")?._source.sorting === "m";
    const open = async (id: string): Promise<unknown> => (await pack.getDocument(id))?.sheet?.render({ force: true });
    return [
      ...folders.sort(byName).map((folder) => folderRow(folder.name, this.#rows(folder.id))),
      ...entries
        .sort((a, b) => (manual ? Number(a.sort) - Number(b.sort) : byName(a, b)))
        .map((entry) => entryRow(pack.documentName, { ...entry, id: entry._id }, () => open(entry._id))),
    ];
  }
}

export class CompendiumDirectory extends SidebarTab {
  static override DEFAULT_OPTIONS = tabOptions("compendium");

  override async _renderHTML(): Promise<Node[]> {
    const rows = game.packs.contents
      .filter((pack) => pack.visible)
      .map((pack) =>
        h(
          "li",
          { class: "directory-item entry compendium", "data-pack": pack.collection },
          button(
            { class: "entry-name" },
            () => pack.render({ force: true }),
            icon("fa-solid fa-book"),
            i18n.localize(pack.title),
          ),
        ),
      );
    return directory(rows);
  }

  override async _onFirstRender(): Promise<void> {
    for (const pack of game.packs) pack.apps.push(new Compendium(pack));
  }
}
