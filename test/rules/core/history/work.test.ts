import { expect, it } from "vitest";
import { weapon, withBody } from "../../harness";
import { half, hurt, itemOf, tableOf } from "./examples";

const SIZES = [20, 200];

/** How many times the undo of the first entry reads a creature, for each length of history. */
function readsToUndo(addEntry) {
  return SIZES.map((size) => {
    const foes = Array.from({ length: size }, (_, index) => [`foe-${index}`, withBody(20)]);
    const table = tableOf({ hero: withBody(1000), ...Object.fromEntries(foes) });
    const first = table.write((draft) => {
      draft.edit([{ doc: "hero", path: ["items", "axe"], to: itemOf(weapon("axe")) }]);
      draft.passTime(6);
    });
    for (const [id] of foes) addEntry(table, id);
    let reads = 0;
    const { creatureIn } = table.store;
    table.store.creatureIn = (id, doc) => ((reads += 1), creatureIn(id, doc));
    table.undo(first, { withLater: true });
    return reads;
  });
}

const swing = (id) => [{ do: "attack", who: "hero", to: [id], with: "axe", pool: 1 }, { seed: 1 }];

it.each([
  ["are worked out again", (table, id) => table.post(hurt(1, id))],
  [
    "rest on it, and were changed",
    (table, id) => (table.post(hurt(1, id)), table.revise(table.post(...swing(id)), half(id))),
  ],
])("the work of an undo grows in step with the later entries that %s", (_, addEntry) => {
  const [few, many] = readsToUndo(addEntry);
  expect(many / few).toBeLessThanOrEqual(12);
});
