import type { Manifest, WorldData } from "../shared/protocol.ts";

/** What this page knows of the server. The world is its data as stored, before migration and cleaning. */
export const session = {
  manifest: { id: "", title: "", version: "" } as Manifest,
  world: { documents: {}, settings: {} } as WorldData,
  userId: "",
  active: new Set<string>(),
  ready: false,
};
