import {
  alterationOf,
  attempt,
  BadInput,
  cardIn,
  COMMAND_FIELDS,
  isCost,
  namedIn,
  offerKey,
  pickFields,
  readCount,
  Refusal,
  scenarioOf,
  text,
  UserError,
  type Override,
} from "@fourfold/rules";
import { selectedCreatures } from "../../canvas/targets";
import { t } from "../../data/localize";
import { worldOf } from "../../data/rules-world";
import { write } from "../../data/write";
import { inputsOf, postedCardOf, requirePosted, type PostedCard } from "../../play/cards/posted-card";
import { nearerSaveBefore, npcSaves, savesOf } from "../../play/cards/saves";
import { worldHistory } from "../../play/history/stored-history";
import { undoOrAsk } from "../../play/history/undo";
import { aurasAround } from "../../play/rolling/context";
import { reviseCard, run, type RunOptions } from "../../play/rolling/run";
import { notify, tryAndNotify } from "../../play/users/notify";
import { Queue } from "../../play/writer/queue";
import { ask } from "../../play/writer/writer";
import { launch } from "../rolling/launch";
import { unlessBusy } from "../shared/clicks";
import { lastAlterationOf } from "./alterations";
import { actionable, mayChange, shownChangeSets, statusOf } from "./status";

interface CardClick {
  posted: PostedCard;
  control: HTMLElement;
  /** The key of the row that the control is in. */
  row: string;
  shift: boolean;
  anyway: boolean;
  withLater: boolean;
}

/** A card also shows rows from its saves' cards. Consecutive keys of one card stay together, which keeps their order. */
function byCard(keys: string[]): { step: string; keys: string[] }[] {
  const groups: { step: string; keys: string[] }[] = [];
  for (const key of keys) {
    const last = groups.at(-1);
    if (last?.step === cardIn(key)) last.keys.push(key);
    else groups.push({ step: cardIn(key), keys: [key] });
  }
  return groups;
}

async function apply({ posted, control, anyway }: CardClick): Promise<void> {
  const { key } = control.dataset;
  const changeSets = shownChangeSets(posted).filter((one) =>
    key ? one.key === key : mayChange(one) && statusOf(one) === "pending",
  );
  const keys = key ? [key] : changeSets.map((one) => one.key);
  const asking = postedCardOf(game.messages.get(cardIn(posted.step?.answers[0] ?? "")));
  const saves = [posted, ...(asking ? [asking] : [])].flatMap(savesOf);
  const early = nearerSaveBefore(worldHistory(), saves, ({ answer }) => keys.includes(answer?.changeSet?.key ?? ""));
  if (early && !anyway) throw early;
  const nearby = aurasAround(changeSets.flatMap(namedIn));
  for (const group of byCard(keys)) await ask({ action: "apply", keys: group.keys, nearby, anyway });
}

/** Undoing a cost undoes its whole card. Undoing a row only takes it off its creature, so that it can be applied again. */
async function undo({ posted, control }: CardClick): Promise<void> {
  const { key } = control.dataset;
  if (!key && posted.changeSets.some((one) => isCost(one.key))) return undoOrAsk({ step: posted.id });
  const keys = key ? [key] : actionable(posted, "applied").map((one) => one.key);
  for (const group of byCard(keys).toReversed()) await undoOrAsk(group);
}

function override({ posted, row, anyway, withLater }: CardClick, change: (now: Override) => Override): Promise<void> {
  const now = pickFields(COMMAND_FIELDS, posted.card.command).overrides[row] ?? {};
  return reviseCard({ card: posted.id, override: { row, to: change(now) }, anyway, withLater });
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

function toSelected({ posted, row, anyway, withLater }: CardClick): Promise<void> {
  const ids = selectedCreatures().map(({ parent }) => parent.uuid);
  if (!ids.length) throw new Refusal(text("refusal.noSelection"));
  return reviseCard({ card: posted.id, targets: { ids, like: row }, anyway, withLater });
}

/** The options for a roll made from a card's button. If the card is blind or whispered, the new one is too. */
const followUp = ({ message }: PostedCard, answers: string[]): RunOptions => ({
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

async function takeOffer({ posted, control, row, shift, anyway, withLater }: CardClick): Promise<void> {
  const { id, card, gameRules } = posted;
  const index = Number(control.dataset.index);
  const offer = card.outcome.rows.find(({ key }) => key === row)?.offers[index];
  if (!offer) return;
  const { command, amends } = offer;
  if (amends) await reviseCard({ card: id, amends, anyway, withLater });
  else if (alterationOf(worldOf(gameRules), command.do))
    await run({ ...command, step: id, ...(anyway && { anyway }), withLater });
  else await launch(command, shift, followUp(posted, [offerKey(id, { key: row }, index)]));
}

async function alter({ posted, control, anyway, withLater }: CardClick): Promise<void> {
  await run({ ...JSON.parse(control.dataset.command ?? "{}"), step: posted.id, anyway, withLater });
}

async function copyAsScenario(posted: PostedCard): Promise<void> {
  const { command, outcome } = posted.card;
  const inputs = inputsOf(posted);
  if (!inputs) throw new Refusal(text("refusal.forgotten"));
  await game.clipboard.copyPlainText(JSON.stringify(scenarioOf(inputs, command, outcome.dice), null, 2));
  notify("info", t("replay.copied"));
}

const ACTIONS: Record<string, (click: CardClick) => Promise<void>> = {
  apply,
  undo,
  takeBack: ({ posted }) => undoOrAsk({ step: posted.id }),
  unalter: ({ posted }) => undoOrAsk({ step: lastAlterationOf(posted) ?? "" }),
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
      async (anyway, withLater) => {
        // A refused amount stays in its field. Throw again, or Apply would silently ignore it.
        if (name === "apply" || name === "selected") fields.forEach(amountIn);
        await ACTIONS[name]?.({
          posted: requirePosted(messageId),
          control,
          row: row?.dataset.row ?? "",
          shift,
          anyway,
          withLater,
        });
      },
      postedCardOf(game.messages.get(messageId))?.card.participants,
    );
  await (name === "amount" ? amounts.add(act) : unlessBusy(control, () => amounts.idle.then(act)));
}
