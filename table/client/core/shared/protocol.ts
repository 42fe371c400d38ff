import type { Data } from "./objects.ts";

export interface Source extends Data {
  _id: string;
}

export type Step = [documentName: string, id: string];

export interface Write {
  action: "create" | "update" | "delete";
  documentName: string;
  parent: Step[];
  entries: Source[];
  options: Data;
}

export interface WorldData {
  documents: Record<string, Source[]>;
  /** World settings by key, and user settings by "<user id>/<key>". */
  settings: Data;
}

export interface Demo {
  actors?: (Data & { from?: string; owner?: string; items?: (Data & { from?: string })[] })[];
  tokens?: (Data & { actor: string })[];
  settings?: Data;
}

export interface PackMetadata extends Data {
  name: string;
  label: string;
  type: string;
  path?: string;
  ownership?: Record<string, string>;
}

export interface Manifest extends Data {
  id: string;
  title: string;
  version: string;
  scripts?: string[];
  esmodules?: string[];
  styles?: (string | { src: string; layer?: string | null })[];
  languages?: { lang: string; path: string }[];
  documentTypes?: Record<string, Data>;
  packs?: PackMetadata[];
  grid?: { distance?: number; units?: string; diagonals?: number };
  primaryTokenAttribute?: string;
  secondaryTokenAttribute?: string;
}

export interface PackData {
  metadata: PackMetadata;
  documents: Source[];
  folders: Source[];
}

export interface Welcome {
  type: "welcome";
  userId: string;
  active: string[];
  world: WorldData;
  /** Given to the one page that must fill a new world. */
  demo?: Demo;
}

/** A setting with no value is deleted. */
export type Change = { type: "write"; write: Write } | { type: "setting"; key: string; value?: unknown };

export type Request =
  | Change
  | { type: "seeded" }
  | { type: "ping" }
  | { type: "query"; to: string; name: string; data: unknown }
  | { type: "answer"; ticket: string; result?: unknown; error?: string };

export type Notice =
  | Welcome
  | (Change & { userId: string })
  | { type: "presence"; userId: string; active: boolean }
  | { type: "query"; ticket: string; name: string; data: unknown }
  | { type: "reply"; id: number; result?: unknown; error?: string }
  | { type: "refused"; error: string };

export const GM_ROLE = 3;

export const USERS = {
  gm: { _id: "userGamemaster01", name: "GM", role: 4, color: "#b3541e" },
  gm2: { _id: "userGamemaster02", name: "GM 2", role: 4, color: "#8a3ffc" },
  player: { _id: "userPlayer000001", name: "Player", role: 1, color: "#1f77b4" },
  player2: { _id: "userPlayer000002", name: "Player 2", role: 1, color: "#2a8a4a" },
};

export function userNamed(name: string): Source {
  const user = Object.entries(USERS).find(([key]) => key === name)?.[1];
  if (!user) throw new Error(`There is no user "${name}". Choose from ${Object.keys(USERS).join(", ")}.`);
  return user;
}
