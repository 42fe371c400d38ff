import {
  alterationOf,
  attempt,
  BadInput,
  COMMAND_FIELDS,
  UserError,
  pickFields,
  readCount,
  Refusal,
  rowChangeSets,
  text,
  type Override,
} from "@fourfold/rules";
import { selectedCreatures } from "../../canvas/targets";
import { write } from "../../data/write";
import { inputsOf, postedCardOf, requirePosted, type PostedCard } from "../../play/cards/posted-card";
import { offerKey } from "../../play/cards/offers";
import { Queue } from "../../play/writer/queue";
import { reworkCard, run, type RunOptions } from "../../play/rolling/run";
import { checkNearestFirst, npcSaves, savesOf } from "../../play/cards/saves";
import { tryAndNotify } from "../../play/users/notify";
import { ask } from "../../play/writer/writer";
import { unlessBusy } from "../shared/clicks";
import { launch } from "../rolling/launch";
import { actionable, standing } from "./status";

interface Press {
  posted: PostedCard;
  control: HTMLElement;
  /** The key of the row that the control is in. */
  row: string;
  shift: boolean;
  anyway: boolean;
}

/** The key of a posting or of an offer starts with its card's id. */
const cardIn = (key: string): string => key.split("/")[0] ?? "";

async function changeSets(action: "apply" | "undo", { posted, control, anyway }: Press): Promise<void> {
  const { key } = control.dataset;
  const keys = key
    ? [key]
    : actionable(posted, action === "apply" ? "pending" : "applied").map((changeSet) => changeSet.key);
  if (action === "apply" && !anyway) {
    const asking = (posted.card.answers ?? [])
      .slice(0, 1)
      .flatMap((one) => postedCardOf(game.messages.get(cardIn(one))) ?? []);
    const saves = [posted, ...asking].flatMap(savesOf);
    checkNearestFirst(saves, keys, (changeSet) => standing(changeSet) === "pending");
  }
  // A card gathers the rows of its saves' cards, so neighbours from one card make a job, and the order holds.
  const jobs: { card: string; keys: string[] }[] = [];
  for (const one of keys) {
    const last = jobs.at(-1);
    if (last?.card === cardIn(one)) last.keys.push(one);
    else jobs.push({ card: cardIn(one), keys: [one] });
  }
  for (const job of action === "apply" ? jobs : jobs.toReversed()) await ask({ ...job, action, anyway });
}

function override({ posted, row, anyway }: Press, change: (now: Override) => Override): Promise<void> {
  const now = pickFields(COMMAND_FIELDS, posted.card.command).overrides[row] ?? {};
  return reworkCard({ card: posted.cause.id, override: { row, to: change(now) }, anyway });
}

const scale =
  (to: Override["scale"]) =>
  (press: Press): Promise<void> =>
    override(press, ({ success, scale: now }) => ({ success, scale: now === to ? undefined : to }));

const force =
  (to: boolean) =>
  (press: Press): Promise<void> =>
    override(press, (now) => ({ ...now, success: now.success === to ? undefined : to }));

/** Nothing for an empty field, which leaves the amount to the rules. */
function amountIn(field: Element): number | undefined {
  const typed = "value" in field ? String(field.value).trim() : "";
  if (!typed) return undefined;
  const count = attempt(() => readCount(typed));
  if (count instanceof UserError || count.how === "by" || count.value < 0)
    throw new BadInput("", text("card.badAmount", { found: typed }));
  return count.value;
}

function setAmount(press: Press): Promise<void> {
  const amount = amountIn(press.control);
  return override(press, ({ success }) => ({ success, amount }));
}

async function toSelected({ posted, row }: Press): Promise<void> {
  const ids = selectedCreatures().map(({ parent }) => parent.uuid);
  if (!ids.length) throw new Refusal(text("refusal.noSelection"));
  const { id } = posted.cause;
  await reworkCard({ card: id, targets: { ids, like: row } });
  const rows = rowChangeSets(posted.cause, requirePosted(id).card.outcome).filter(({ subject }) =>
    ids.includes(subject),
  );
  await ask({ action: "apply", card: id, keys: rows.map(({ key }) => key) });
}

/** A follow-up to a secret card is as secret. */
const followUp = ({ card, message }: PostedCard, answers: string[]): RunOptions => ({
  absent: card.inputs.creatures,
  mode: message.blind ? "blind" : message.whisper.length ? "gm" : undefined,
  answers,
});

async function rollNpcSaves({ posted }: Press): Promise<void> {
  const saves = npcSaves(posted).slice(0, 1 + (COMMAND_FIELDS.allies.max ?? 0));
  const [first, ...others] = saves.map(({ offer }) => offer.command);
  // An ally would take from the first whatever its own save leaves out.
  const blanks = Object.fromEntries(Object.keys(first ?? {}).map((key) => [key, null]));
  const allies = others.map((other) => ({ ...blanks, ...other }));
  const keys = saves.map(({ key }) => key);
  if (first) await run({ ...first, allies }, followUp(posted, keys));
}

async function takeOffer({ posted, control, row, shift, anyway }: Press): Promise<void> {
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

async function alter({ posted, control, anyway }: Press): Promise<void> {
  await run({ ...JSON.parse(control.dataset.command ?? "{}"), step: posted.cause.id, anyway });
}

const ACTIONS: Record<string, (press: Press) => Promise<void>> = {
  apply: (press) => changeSets("apply", press),
  undo: (press) => changeSets("undo", press),
  half: scale("half"),
  double: scale("double"),
  hit: force(true),
  miss: force(false),
  amount: setAmount,
  selected: toSelected,
  offer: takeOffer,
  alter,
  npcSaves: rollNpcSaves,
  copy: async ({ posted }) => (await import("./copy")).copyAsScenario(posted),
  unmark: ({ posted }) => write(posted.message, { "flags.fourfold.unmarked": true }),
};

/** Pressing a button saves the amount being typed, and the button must find it saved. */
const amounts = new Queue();

export async function press(messageId: string, control: HTMLElement, shift: boolean): Promise<void> {
  const name = control.dataset.card ?? "";
  const row = control.closest<HTMLElement>("[data-row]");
  const fields = [...((row ?? control.closest(".card"))?.querySelectorAll("[data-card=amount]") ?? [])];
  const act = (): Promise<void> =>
    tryAndNotify(
      async (anyway) => {
        // An amount that was refused is still in its field, and applying would pass over it.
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
