import { attempt, UserError } from "../values/errors";
import { isObject } from "../values/read";
import { remark, type Reason } from "../values/reasons";
import { describeRuling, type Ruling } from "../values/rulings";
import { text } from "../values/text";
import { World, type RulesConfig } from "../world/world";

const reverted = new WeakMap<RulesConfig, [Ruling, RulesConfig][]>();

/** For each Ruling that the world has changed, a config with only that Ruling back at its default. */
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

/** The `owner` of each reason in `found` that cites the Ruling. Undefined stands for a public reason. */
function ownersCiting(found: unknown, id: string, parentOwner?: string): (string | undefined)[] {
  if (Array.isArray(found)) return found.flatMap((one) => ownersCiting(one, id, parentOwner));
  if (!isObject(found)) return [];
  const owner = typeof found.owner === "string" ? found.owner : parentOwner;
  return found.ruling === id ? [owner] : ownersCiting(Object.values(found), id, owner);
}

/**
 * Returns a remark for each changed Ruling that affected `done`. It reruns `work` with each Ruling at its default and
 * compares, so no rule has to report the Rulings that it reads. A remark is as secret as the reasons that cite its
 * Ruling. If no reason cites the Ruling, the remark belongs to `owner`.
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
    const owners = [...ownersCiting(done, ruling.id), ...ownersCiting(usual, ruling.id)];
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
