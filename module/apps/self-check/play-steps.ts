import { inspect, type Command } from "@fourfold/rules";
import { modelOfActor, type CreatureModel } from "../../data/creature-model";
import { t } from "../../data/localize";
import { unchecked } from "../../data/write";
import { encounterOf } from "../../play/combat/state";
import { run } from "../../play/rolling/run";
import { writes } from "../../play/writer/queue";
import { eventually, expectDrawn, expectThat, need } from "./expect";
import { blankOf, create, type Fixtures } from "./setup-steps";

const DAMAGE = 3;

const modelOf = (actor?: Actor.Implementation): CreatureModel => need(modelOfActor(actor));

function healthLost(actor?: Actor.Implementation): number {
  const { creature, game: gameRules } = modelOf(actor);
  const { max, value } = creature.pool(gameRules.health);
  return max.total - value;
}

async function drawn(message: ChatMessage.Implementation): Promise<Element | null> {
  const card = (await message.renderHTML()).querySelector(".fourfold.card");
  expectDrawn(card, message.uuid);
  return card;
}

async function post(command: Command, apply: boolean = false): Promise<ChatMessage.Implementation> {
  const ran = await run(command, { mode: "self", apply });
  expectThat(ran?.message, t("refusal.calledOff"));
  await drawn(ran.message);
  return ran.message;
}

async function press(message: ChatMessage.Implementation, action: "apply" | "undo"): Promise<void> {
  // A creature changes a moment before its card does.
  await writes.idle;
  const button = (await drawn(message))?.querySelector<HTMLElement>(`[data-card=${action}]`);
  expectThat(button, t("selfCheck.fault.noButton", { action: t(`card.${action}`) }));
  button.click();
}

export async function roll({ hero, foe }: Fixtures): Promise<void> {
  const { items, stats } = inspect(modelOf(hero).creature);
  const attack = items.flatMap(({ actions }) => actions).find(({ command }) => command.do === "attack");
  const check = stats.flatMap(({ actions }) => actions)[0];
  for (const command of [need(check).command, { ...need(attack).command, to: [need(foe).uuid] }]) {
    const { rolls } = await post(command);
    expectThat(rolls.length, t("selfCheck.fault.noDice"));
  }
}

export async function apply(fixtures: Fixtures): Promise<void> {
  const foe = need(fixtures.foe);
  const message = await post({ do: "damage", to: [foe.uuid], parts: [{ amount: DAMAGE }] });
  // The world may have applied the damage automatically.
  if (!healthLost(foe)) await press(message, "apply");
  await eventually(() => healthLost(foe) === DAMAGE, t("selfCheck.fault.notApplied"));
  expectThat(!healthLost(blankOf(fixtures, "npc")), t("selfCheck.fault.baseHurt"));
  fixtures.applied = message;
}

export async function undo({ applied, foe }: Fixtures): Promise<void> {
  await press(need(applied), "undo");
  await eventually(() => !healthLost(foe), t("selfCheck.fault.notUndone"));
}

export async function markCondition({ foe }: Fixtures): Promise<void> {
  const [actor, id] = [need(foe), "prone"];
  for (const active of [true, false]) {
    await post({ do: "condition", to: [actor.uuid], id, active }, true);
    await eventually(() => actor.statuses.has(id) === active, t("selfCheck.fault.noIcon"));
  }
}

/** The fight is not active, and its combatants are hidden, so that only GMs see their cards. */
export async function takeTurn({ scene }: Fixtures): Promise<void> {
  const { id: sceneId, tokens } = need(scene);
  const combat = await create<Combat.Implementation>(Combat.implementation, { scene: sceneId, active: false });
  const combatants = tokens.map(({ id, actorId }) => unchecked({ tokenId: id, actorId, sceneId, hidden: true }));
  await combat.createEmbeddedDocuments("Combatant", combatants);
  await combat.startCombat();
  const { step } = encounterOf(combat).fight;
  await combat.nextTurn();
  expectThat(combat.started && encounterOf(combat).fight.step > step, t("selfCheck.fault.noTurn"));
}
