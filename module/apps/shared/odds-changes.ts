const CHANGES = [
  "targetToken",
  "updateToken",
  "deleteToken",
  "updateActor",
  "deleteActor",
  "createItem",
  "updateItem",
  "deleteItem",
  "updateWorldTime",
] as const;

/** Calls `redraw` after anything that can change a roll's odds, and on the hooks `more`. Returns a function that stops this. */
export function onOddsChanged(redraw: () => void, more: "fourfold.historyChanged"[] = []): () => void {
  const hooks = [...CHANGES, ...more].map((name) => [name, Hooks.on(name, () => redraw())] as const);
  return () => {
    for (const [name, id] of hooks) Hooks.off(name, id);
  };
}
