import { attempt, UserError } from "../values/errors";
import { isObject } from "../values/read";
import { remark, type Reason } from "../values/reasons";
import { describeRuling, type Ruling } from "../values/rulings";
import { text } from "../values/text";
import { World, type RulesConfig } from "../world/world";

const reverted = new WeakMap<RulesConfig, [Ruling, RulesConfig][]>();

/** For each Ruling that a world has changed, its table with that one put back. */
function revertedConfigs(world: World): [Ruling, RulesConfig][] {
  const { config } = world;
  const configs =
    reverted.get(config) ??
    world.rulings
      .filter((ruling) => world.from(ruling).changed)
      .map((ruling): [Ruling, RulesConfig] => [
        ruling,
        { ...config, rulings: { ...config.rulings, [ruling.id]: undefined } },
      ]);
  reverted.set(config, configs);
  return configs;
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
export function changedRulingsUsed(
  world: World,
  done: unknown,
  work: (world: World) => unknown,
  owner?: string,
): Reason[] {
  return revertedConfigs(world).flatMap(([ruling, config]) => {
    const usual = attempt(() => work(new World(config, world.creatures, world.now)));
    if (!(usual instanceof UserError) && JSON.stringify(usual) === JSON.stringify(done)) return [];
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
