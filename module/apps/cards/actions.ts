import {
  alterationOf,
  attempt,
  BadInput,
  COMMAND_FIELDS,
  pickFields,
  readCount,
  Refusal,
  rowChangeSets,
  scenarioOf,
  text,
  UserError,
  type Override,
} from "@fourfold/rules";
import { selectedCreatures } from "../../canvas/targets";
import { t } from "../../data/localize";
import { write } from "../../data/write";
import { offerKey } from "../../play/cards/offers";
import { changeSetsOf, inputsOf, postedCardOf, requirePosted, type PostedCard } from "../../play/cards/posted-card";
import { checkNearestFirst, npcSaves, savesOf } from "../../play/cards/saves";
import { findCreature } from "../../play/creatures/lookup";
import { reworkCard, run, type RunOptions } from "../../play/rolling/run";
import { notify, tryAndNotify } from "../../play/users/notify";
import { Queue } from "../../play/writer/queue";
import { partiesTo } from "../../play/writer/seal";
import { ask } from "../../play/writer/writer";
import { launch } from "../rolling/launch";
import { unlessBusy } from "../shared/clicks";
import { actionable, statusOf } from "./status";

interface CardClick {
  posted: PostedCard;
  control: HTMLElement;
  /** The key of the row that the control is in. */
  row: string;
  shift: boolean;
  anyway: boolean;
}

/** The key of a change set or of an offer starts with its card's id. */
const cardIn = (key: string): string => key.split("/")[0] ?? "";

async function changeSets(action: "apply" | "undo", { posted, control, anyway }: CardClick): Promise<void> {
  const { key } = control.dataset;
  const keys = key
    ? [key]
    : actionable(posted, action === "apply" ? "pending" : "applied").map((changeSet) => changeSet.key);
  if (action === "apply" && !anyway) {
    const asking = (posted.card.answers ?? [])
      .slice(0, 1)
      .flatMap((one) => postedCardOf(game.messages.get(cardIn(one))) ?? []);
    const saves = [posted, ...asking].flatMap(savesOf);
    checkNearestFirst(saves, keys, (changeSet) => statusOf(changeSet) === "pending");
  }
  // A card also shows rows from its saves' cards. Consecutive keys of one card form one job, which keeps their order.
  const jobs: { card: string; keys: string[] }[] = [];
  for (const one of keys) {
    const last = jobs.at(-1);
    if (last?.card === cardIn(one)) last.keys.push(one);
    else jobs.push({ card: cardIn(one), keys: [one] });
  }
  for (const job of action === "apply" ? jobs : jobs.toReversed()) await ask({ ...job, action, anyway });
}

function override({ posted, row, anyway }: CardClick, change: (now: Override) => Override): Promise<void> {
  const now = pickFields(COMMAND_FIELDS, posted.card.command).overrides[row] ?? {};
  return reworkCard({ card: posted.cause.id, override: { row, to: change(now) }, anyway });
}

const scale =
  (to: Override["scale"]) =>
  (click: CardClick): Promise<void> =>
    override(click, ({ success, scale: now }) => ({ success, scale: now === to ? undefined : to }));

const force =
  (to: boolean) =>
  (click: CardClick): Promise<void> =>
    override(click, (now) => ({ ...now, success: now.success === to ? undefined : to }));

/** Undefined for an empty field, which means that the rules decide the amount. */
function amountIn(field: Element): number | undefined {
  const typed = "value" in field ? String(field.value).trim() : "";
  if (!typed) return undefined;
  const count = attempt(() => readCount(typed));
  if (count instanceof UserError || count.how === "by" || count.value < 0)
    throw new BadInput("", text("card.badAmount", { found: typed }));
  return count.value;
}

function setAmount(click: CardClick): Promise<void> {
  const amount = amountIn(click.control);
  return override(click, ({ success }) => ({ success, amount }));
}

async function toSelected({ posted, row }: CardClick): Promise<void> {
  const ids = selectedCreatures().map(({ parent }) => parent.uuid);
  if (!ids.length) throw new Refusal(text("refusal.noSelection"));
  const { id } = posted.cause;
  await reworkCard({ card: id, targets: { ids, like: row } });
  const rows = rowChangeSets(posted.cause, requirePosted(id).card.outcome).filter(({ subject }) =>
    ids.includes(subject),
  );
  await ask({ action: "apply", card: id, keys: rows.map(({ key }) => key) });
}

/** The options for a roll made from a card's button. If the card is blind or whispered, the new one is too. */
const followUp = ({ card, message }: PostedCard, answers: string[]): RunOptions => ({
  absent: card.inputs.creatures,
  mode: message.blind ? "blind" : message.whisper.length ? "gm" : undefined,
  answers,
});

async function rollNpcSaves({ posted }: CardClick): Promise<void> {
  const saves = npcSaves(posted).slice(0, 1 + (COMMAND_FIELDS.allies.max ?? 0));
  const [first, ...others] = saves.map(({ offer }) => offer.command);
  // An ally inherits any field that it leaves out from the first save, so those fields are set to null.
  const blanks = Object.fromEntries(Object.keys(first ?? {}).map((key) => [key, null]));
  const allies = others.map((other) => ({ ...blanks, ...other }));
  const keys = saves.map(({ key }) => key);
  if (first) await run({ ...first, allies }, followUp(posted, keys));
}

async function takeOffer({ posted, control, row, shift, anyway }: CardClick): Promise<void> {
  const { card, cause } = posted;
  const source = card.outcome.rows.find(({ key }) => key === row);
  const offer = source?.offers[Number(control.dataset.index)];
  if (!source || !offer) return;
  const { command, amends } = offer;
  if (amends) await reworkCard({ card: cause.id, amends, anyway });
  else if (alterationOf(inputsOf(card), command.do))
    await run({ ...command, step: cause.id, ...(anyway && { anyway }) });
  else await launch(command, shift, followUp(posted, [offerKey(posted, source, offer)]));
}

async function alter({ posted, control, anyway }: CardClick): Promise<void> {
  await run({ ...JSON.parse(control.dataset.command ?? "{}"), step: posted.cause.id, anyway });
}

async function copyAsScenario({ card, cause }: PostedCard): Promise<void> {
  const inputs = inputsOf(card);
  // A creature that only paid to change a die is not among the roll's inputs, so it is added.
  const payers = partiesTo(changeSetsOf(cause, card.outcome))
    .filter((id) => !inputs.creatures.has(id))
    .flatMap((id) => findCreature(id)?.source ?? []);
  const scenario = scenarioOf(inputs.with(payers), card.command, card.outcome.dice);
  await game.clipboard.copyPlainText(JSON.stringify(scenario, null, 2));
  notify("info", t("replay.copied"));
}

const ACTIONS: Record<string, (click: CardClick) => Promise<void>> = {
  apply: (click) => changeSets("apply", click),
  undo: (click) => changeSets("undo", click),
  half: scale("half"),
  double: scale("double"),
  hit: force(true),
  miss: force(false),
  amount: setAmount,
  selected: toSelected,
  offer: takeOffer,
  alter,
  npcSaves: rollNpcSaves,
  copy: ({ posted }) => copyAsScenario(posted),
  unmark: ({ posted }) => write(posted.message, { "flags.fourfold.unmarked": true }),
};

/** Clicking a button also saves an amount being typed. Buttons wait for this queue, so that they use the new amount. */
const amounts = new Queue();

export async function onCardAction(messageId: string, control: HTMLElement, shift: boolean): Promise<void> {
  const name = control.dataset.card ?? "";
  const row = control.closest<HTMLElement>("[data-row]");
  const fields = [...((row ?? control.closest(".card"))?.querySelectorAll("[data-card=amount]") ?? [])];
  const act = (): Promise<void> =>
    tryAndNotify(
      async (anyway) => {
        // A refused amount stays in its field. Throw again, or Apply would silently ignore it.
        if (name === "apply" || name === "selected") fields.forEach(amountIn);
        await ACTIONS[name]?.({
          posted: requirePosted(messageId),
          control,
          row: row?.dataset.row ?? "",
          shift,
          anyway,
        });
      },
      postedCardOf(game.messages.get(messageId))?.card.cast,
    );
  await (name === "amount" ? amounts.add(act) : unlessBusy(control, () => amounts.idle.then(act)));
}
