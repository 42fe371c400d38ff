import { getProperty, type Data } from "../client/core/shared/objects.ts";
import { GM_ROLE, type Source, type Step, type WorldData, type Write } from "../client/core/shared/protocol.ts";
import { findSource, tokenActor } from "../client/core/shared/store.ts";

function owns(user: Source, source: Data | undefined): boolean {
  return (getProperty(source, `ownership.${user._id}`) ?? getProperty(source, "ownership.default")) === 3;
}

function playerMay(world: WorldData, user: Source, { action, documentName, parent }: Write, entry: Source): boolean {
  const path: Step[] = [...parent, [documentName, entry._id]];
  const subject = action === "create" ? entry : (findSource(world, path) ?? entry);
  const changed = action === "update" ? Object.keys(entry).map((key) => key.replace(/^[-=]=/, "")) : [];
  const changesOnly = (...keys: string[]): boolean =>
    action === "update" && changed.every((key) => key === "_id" || keys.includes(key));
  if (changed.includes("ownership")) return false;
  switch (documentName) {
    case "Macro":
    case "ChatMessage":
      return subject.author === user._id && !changed.includes("author");
    case "User":
      return entry._id === user._id && changesOnly("flags", "character", "color", "hotbar");
    case "Token":
      return action === "update" && owns(user, tokenActor(world, subject));
    case "Combat":
      return changesOnly("round", "turn");
    case "Combatant":
      return action !== "delete" && owns(user, findSource(world, [["Actor", String(subject.actorId)]]));
    default: {
      const holder = path.findIndex(([name]) => name === "Actor" || name === "Item");
      if (holder < 0 || (holder === parent.length && action !== "update")) return false;
      return owns(user, findSource(world, path.slice(0, holder + 1)));
    }
  }
}

/** Checks every entry before any is applied, so that a refused write changes nothing. */
export function checkWrite(world: WorldData, user: Source, write: Write): void {
  const { action, documentName, parent, entries } = write;
  if (parent.length > 0 && !findSource(world, parent)) throw new Error(`${parent.flat().join(".")} does not exist.`);
  for (const entry of entries) {
    const path: Step[] = [...parent, [documentName, entry._id]];
    const uuid = path.flat().join(".");
    const exists = findSource(world, path) !== undefined;
    if (exists === (action === "create")) throw new Error(`${uuid} ${exists ? "already exists" : "does not exist"}.`);
    if (action !== "update" && parent.at(-1)?.[0] === "Token") throw new Error(`${uuid} lasts as long as its token.`);
    if (Number(user.role) < GM_ROLE && !playerMay(world, user, write, entry)) {
      throw new Error(`${String(user.name)} lacks permission to ${action} ${uuid}.`);
    }
  }
}

export function checkSetting(user: Source, key: string): void {
  if (Number(user.role) < GM_ROLE && !key.startsWith(`${user._id}/`)) {
    throw new Error(`${String(user.name)} lacks permission to change the setting ${key}.`);
  }
}
