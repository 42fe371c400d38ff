const CHANGES = [
  "targetToken",
  "updateToken",
  "deleteToken",
  "updateActor",
  "deleteActor",
  "createItem",
  "updateItem",
  "deleteItem",
  "fourfold.historyChanged",
] as const;

/** Calls `redraw` after anything that can change a roll's odds. Returns a function that stops this. */
export function onOddsChanged(redraw: () => void): () => void {
  const hooks = CHANGES.map((name) => [name, Hooks.on(name, () => redraw())] as const);
  return () => {
    for (const [name, id] of hooks) Hooks.off(name, id);
  };
}
