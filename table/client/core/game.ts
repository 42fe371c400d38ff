import { Collection } from "./collection.ts";
import type { Actor } from "./documents/actor.ts";
import type { ChatMessage } from "./documents/chat-message.ts";
import type { Combat } from "./documents/combat.ts";
import type { Folder } from "./documents/folder.ts";
import type { Item } from "./documents/item.ts";
import type { JournalEntry } from "./documents/journal.ts";
import type { Macro } from "./documents/macro.ts";
import type { User } from "./documents/user.ts";
import { release, version } from "./environment.ts";
import { i18n } from "./i18n.ts";
import { keyboard } from "./keyboard.ts";
import type { Manifest } from "./shared/protocol.ts";
import { strict } from "./strict.ts";
import { DocumentCollection, Scenes, Users } from "./world/collections.ts";
import { send } from "./world/connection.ts";
import type { CompendiumCollection } from "./world/pack.ts";
import { session } from "./world/session.ts";
import { Settings } from "./world/settings.ts";

/** The world's collections, in the order that they are loaded. They are added to `game` only after `init`. */
export const collections = {
  users: new Users("User"),
  folders: new DocumentCollection<Folder>("Folder"),
  actors: new DocumentCollection<Actor>("Actor"),
  items: new DocumentCollection<Item>("Item"),
  journal: new DocumentCollection<JournalEntry>("JournalEntry"),
  macros: new DocumentCollection<Macro>("Macro"),
  scenes: new Scenes("Scene"),
  combats: new DocumentCollection<Combat>("Combat"),
  messages: new DocumentCollection<ChatMessage>("ChatMessage"),
};

export function worldCollection(documentName: string): DocumentCollection | undefined {
  return Object.values(collections).find((collection) => collection.documentName === documentName);
}

const settings = new Settings();

const time = {
  get worldTime(): number {
    return Number(settings.get("core", "time"));
  },
  advance: (seconds: number): Promise<unknown> => settings.set("core", "time", time.worldTime + seconds),
  /** The server's reply comes after every change that it has sent so far. */
  sync: (): Promise<unknown> => send({ type: "ping" }),
};

const early = {
  release: strict("game.release", release),
  version,
  i18n: strict("game.i18n", i18n),
  settings,
  time: strict("game.time", time),
  clipboard: strict("game.clipboard", { copyPlainText: (text: string) => navigator.clipboard.writeText(text) }),
  keyboard: strict("game.keyboard", keyboard),
  modules: new Collection<never>(),
  packs: new Collection<CompendiumCollection>(),
  get system(): Manifest {
    return session.manifest;
  },
  get ready(): boolean {
    return session.ready;
  },
  get userId(): string {
    return session.userId;
  },
  get user(): User {
    const user = collections.users.get(session.userId);
    if (!user) throw new Error("game.user is not available before setup.");
    return user;
  },
  get combat(): Combat | null {
    const here = collections.combats.filter(
      ({ _source: { scene } }) => !scene || scene === collections.scenes.viewed?.id,
    );
    return here.find((combat) => combat.active) ?? here.at(-1) ?? null;
  },
};

export const game = strict("game", early as typeof early & typeof collections);
