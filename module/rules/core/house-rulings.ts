import { attempt, Complaint } from "./errors";
import { isObject } from "./read";
import { remark, type Reason } from "./reasons";
import { describeRuling, type Ruling } from "./rulings";
import { text } from "./text";
import { World, type Table } from "./world";

const reverted = new WeakMap<Table, [Ruling, Table][]>();

/** For each Ruling that a world has changed, its table with that one put back. */
function revertedTables(world: World): [Ruling, Table][] {
  const { table } = world;
  const tables =
    reverted.get(table) ??
    world.rulings
      .filter((ruling) => world.from(ruling).changed)
      .map((ruling): [Ruling, Table] => [ruling, { ...table, rulings: { ...table.rulings, [ruling.id]: undefined } }]);
  reverted.set(table, tables);
  return tables;
}

/** Whose secret each reason that cites a Ruling is, or undefined for one that anybody may see. */
function citers(found: unknown, id: string, above?: string): (string | undefined)[] {
  if (Array.isArray(found)) return found.flatMap((one) => citers(one, id, above));
  if (!isObject(found)) return [];
  const owner = typeof found.owner === "string" ? found.owner : above;
  return found.ruling === id ? [owner] : citers(Object.values(found), id, owner);
}

/**
 * A remark for each changed Ruling without which `work` would not have come to `done`. So no rule has to report the
 * Rulings that it reads. A remark is as secret as the reasons that cite its Ruling, and with none it is `owner`'s.
 */
export function houseRulings(world: World, done: unknown, work: (world: World) => unknown, owner?: string): Reason[] {
  return revertedTables(world).flatMap(([ruling, table]) => {
    const usual = attempt(() => work(new World(table, world.creatures, world.now)));
    if (!(usual instanceof Complaint) && JSON.stringify(usual) === JSON.stringify(done)) return [];
    const owners = [...citers(done, ruling.id), ...citers(usual, ruling.id)];
    const label = text("rulings.used", {
      name: text(`ruling.${ruling.id}.name`),
      value: describeRuling(ruling, world.rulingById(ruling.id)),
      usual: describeRuling(ruling, ruling.field?.initial),
    });
    return remark(label, {
      ...world.from(ruling),
      owner: owners.includes(undefined) ? undefined : (owners[0] ?? owner),
    });
  });
}
