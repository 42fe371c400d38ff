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
    const open = async (id: string): Promise<unknown> => (await pack.getDocument(id))?.sheet?.render({ force: true });
    return [
      ...folders.sort(byName).map((folder) => folderRow(folder.name, this.#rows(folder.id))),
      ...entries
        .sort(byName)
        .map((entry) => entryRow(pack.documentName, { ...entry, id: entry._id }, () => open(entry._id))),
    ];
  }
}

export class CompendiumDirectory extends SidebarTab {
  static override DEFAULT_OPTIONS = tabOptions("compendium");

  readonly #windows = new Map<string, Compendium>();

  override async _renderHTML(): Promise<Node[]> {
    const rows = game.packs.contents
      .filter((pack) => pack.visible)
      .map((pack) =>
        h(
          "li",
          { class: "directory-item entry compendium", "data-pack": pack.collection },
          button({ class: "entry-name" }, () => this.#open(pack), icon("fa-solid fa-book"), i18n.localize(pack.title)),
        ),
      );
    return directory(rows);
  }

  #open(pack: CompendiumCollection): Promise<unknown> {
    const app = this.#windows.get(pack.collection) ?? new Compendium(pack);
    this.#windows.set(pack.collection, app);
    return app.render({ force: true });
  }
}
