import { worldIsNewer } from "../../data/format";

// Foundry names one active GM, but that GM may have several tabs open. A flag on their User names the tab that writes.

const TAB = Math.random().toString(36).slice(2);

/** How long a tab waits for the writing tab to show that it is still there. */
const PATIENCE_MS = 1000;

let claiming: Promise<unknown> = Promise.resolve();

/** Whether this client is the one that writes while a GM is online. */
export const isWriter = (): boolean => game.user.isActiveGM && game.user.getFlag("fourfold", "writer") === TAB;

/**
 * Hooks run on every client, but only one should write: the writer's, or with no GM, that of the user who made the
 * change.
 */
export const isWriterFor = (userId: string): boolean => (game.users.activeGM ? isWriter() : userId === game.user.id);

/** Settles once this tab's own claim, if it is making one, has been saved. */
export const claimSettled = (): Promise<unknown> => claiming;

function claim(): Promise<unknown> {
  if (game.user.isGM && !worldIsNewer() && game.user.getFlag("fourfold", "writer") !== TAB)
    claiming = game.user.setFlag("fourfold", "writer", TAB);
  return claiming;
}

const pause = (): Promise<unknown> => new Promise((resolve) => setTimeout(resolve, PATIENCE_MS));

/** Nothing tells a tab that another has closed. So one that sees a request go unanswered asks, and takes over on silence. */
export async function takeOverIfAlone(answered: () => boolean): Promise<boolean> {
  await pause();
  if (answered() || !game.user.isActiveGM) return false;
  if (isWriter()) return true;
  await game.user.setFlag("fourfold", "rollCall", TAB);
  await pause();
  if (game.user.getFlag("fourfold", "rollCall")) await claim();
  return isWriter() && !answered();
}

/** Calls `onBecomingWriter` whenever this client becomes the writer. */
export function registerWritingTab(onBecomingWriter: () => void): void {
  let was = false;
  const check = (): void => {
    if (isWriter() && !was) onBecomingWriter();
    was = isWriter();
  };
  Hooks.once("ready", () => {
    void claim();
    window.addEventListener("focus", () => void claim());
  });
  Hooks.on("userConnected", check);
  Hooks.on("updateUser", (user) => {
    if (!user.isSelf) return;
    check();
    if (isWriter() && user.getFlag("fourfold", "rollCall")) void user.setFlag("fourfold", "rollCall", "");
  });
}
