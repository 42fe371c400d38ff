import {
  BadInput,
  COMMAND_FIELDS,
  forecast,
  listOf,
  notOneOf,
  pickFields,
  plainText,
  read,
  Refusal,
  text,
  type Command,
  type Row,
} from "@fourfold/rules";
import { translatorFor } from "../../data/localize";
import { pack } from "../../data/packing";
import type { RollRequest } from "../../data/request-models";
import { unchecked } from "../../data/write";
import { answerTo, isTaken } from "../cards/offers";
import { whisperToOwners } from "../cards/post";
import type { PostedCard } from "../cards/posted-card";
import { worldHistory } from "../history/stored-history";
import { maySee } from "../users/viewer";
import { run, type RunOptions } from "./run";
import { worldFor } from "./context";

export const REQUESTS = ["check", "save", "rest"];

/** The roll that a request asks of one creature. */
export interface RequestedRoll {
  command: Command & { who: string };
  options: RunOptions;
  answered: boolean;
  /** Undefined if this user may not see the result. */
  answer?: { posted: PostedCard; row: Row };
}

/**
 * One roll for each creature asked. An answering card records the request's key, so the request itself is never
 * updated.
 */
export function requestedRolls(id: string, { command, to, secret }: RollRequest): RequestedRoll[] {
  return to.map((who) => {
    const key = `${id}/${who}`;
    const posted = answerTo(key);
    const row = posted?.card.outcome.rows.find(({ subject }) => subject === who);
    const shown = posted && row && maySee(posted.message, game.user) && (!secret || game.user.isGM);
    return {
      command: { ...command, who },
      options: { answers: [key], mode: secret ? "blind" : "public" },
      answered: isTaken(worldHistory(), key),
      answer: shown ? { posted, row } : undefined,
    };
  });
}

/**
 * Posts a request to each creature in the command's `to`. A check's `about` becomes the target of each answer. Throws a
 * `UserError` if the roll would fail for anyone asked.
 */
export async function postRequest(given: Command, secret: boolean): Promise<ChatMessage.Implementation | undefined> {
  if (!game.user.isGM) throw new Refusal(text("refusal.gmOnly"));
  if (!REQUESTS.includes(given?.do)) throw notOneOf("do", given?.do, REQUESTS);
  const { world, command: whole } = worldFor(given);
  const to = [...new Set(pickFields(COMMAND_FIELDS, whole).to)];
  // `places` is read from the map when each roll is made, and `anyway` is for the GM alone, so neither is passed on.
  const { to: _to, who: _who, places: _places, anyway, about, ...terms } = whole;
  const others = read(listOf(plainText(), 200), [about ?? []].flat(), "about");
  if (others.length && terms.do !== "check") throw new BadInput("about", text("request.onlyChecks"));
  const command: Command = { ...terms, ...(others.length > 0 && { to: others }) };
  const rests = command.do === "rest";
  const [outcome] = (rests ? to.slice(0, 1) : to).map((who) => {
    const answer = forecast(world, { ...command, who, ...(rests ? { to, anyway } : { anyway: true }) });
    if ("refused" in answer) throw new Refusal(answer.refused, answer.negotiable);
    return "done" in answer ? answer.done : undefined;
  });
  if (!outcome) throw new BadInput("to", text("error.missing"));
  // A rest advances the clock once, now. Otherwise two players who answered together could each advance it.
  if (rests && command.clock !== false)
    await run({ do: "wait", to, hours: outcome.result.hours }, { mode: secret ? "gm" : "public" });

  const { title } = outcome;
  const request: RollRequest = {
    command: rests ? { ...command, clock: false } : command,
    to,
    title,
    game: world.game.id,
    secret,
  };
  const [message] = await ChatMessage.implementation.createDocuments([
    unchecked({
      speaker: { alias: game.user.name },
      content: `<p>${foundry.utils.escapeHTML(translatorFor(world.game)(title))}</p>`,
      type: "request",
      system: pack(request),
      ...(secret && whisperToOwners(to)),
    }),
  ]);
  return message;
}
