import { getDocumentClass } from "../config.ts";
import { game } from "../game.ts";
import { expandObject, patch, type Data } from "../shared/objects.ts";
import { userNamed, USERS, type Demo } from "../shared/protocol.ts";
import { fromUuid } from "../uuid.ts";
import { send } from "./connection.ts";
import { session } from "./session.ts";

/** The demo's data, merged over the compendium entry that its `from` names. */
async function withCompendiumData({ from, ...overrides }: Data & { from?: string }): Promise<Data> {
  if (!from) return overrides;
  const original = await fromUuid(from);
  if (!original) throw new Error(`The demo names ${from}, which does not exist.`);
  return patch(
    (original.documentName === "Actor" ? game.actors : game.items).fromCompendium(original),
    expandObject(overrides),
  );
}

/** Fills a new world through the system's own classes. The server lets this page act as the GM meanwhile. */
export async function seed({ actors = [], tokens = [] }: Demo): Promise<void> {
  const { userId } = session;
  session.userId = USERS.gm._id;
  for (const { owner, items = [], ...given } of actors) {
    const data = await withCompendiumData(given);
    const user = owner ? game.users.get(userNamed(owner)._id) : undefined;
    if (user) data.ownership = { default: 0, [user.id]: 3 };
    const [actor] = await getDocumentClass("Actor").createDocuments([data], { keepId: true });
    await actor?.createEmbeddedDocuments("Item", await Promise.all(items.map(withCompendiumData)), { keepId: true });
    if (user && !user.character) await user.update({ character: actor?.id });
  }
  for (const { actor: actorId, ...data } of tokens) {
    const actor = game.actors.get(actorId);
    if (!actor) throw new Error(`A token of the demo names the actor ${actorId}, which does not exist.`);
    await game.scenes.active?.createEmbeddedDocuments("Token", [await actor.getTokenDocument(data)], { keepId: true });
  }
  await send({ type: "seeded" });
  session.userId = userId;
}
