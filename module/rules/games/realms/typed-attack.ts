import { BadInput } from "../../core/errors";
import type { TypedAttack } from "../../core/game";
import { pickFields } from "../../core/read";
import { text, word, type Text } from "../../core/text";
import { WEAPON_FIELDS } from "./items";

const LONGEST = 200;
const METHODS = ["melee", "thrown", "shooter"];
const TAGS = ["magic", "silver"];

/** Reads "Bite, 3 dice" or "Claw 2d20 edged, pain 2". Words are matched in the user's language, and by their ids. */
export function readAttack(line: string, say: (words: Text) => string): TypedAttack {
  const problem = (key: string, found: Text = ""): BadInput => new BadInput("", text(`realms.typed.${key}`, { found }));
  if (line.length > LONGEST) throw problem("long", LONGEST);
  const means = (found: string, id: string): boolean => [id, say(word(id)).toLowerCase()].includes(found);
  const [, name = "", rest = ""] = /^(.*?)(?:[,;:]|\s(?=\(?\d)|$)(.*)$/s.exec(line.trim()) ?? [];
  const words = [...(rest.toLowerCase().match(/d20\b|[+−-]?\d+(?:\.\d+)?|\p{L}+/gu) ?? [])];
  const tags: string[] = [];
  const fields: Record<string, unknown> = { tags };
  const set = (key: string, value: unknown): void => {
    if (key in fields) throw problem("twice", String(value));
    fields[key] = value;
  };
  for (let found = words.shift(); found !== undefined; found = words.shift()) {
    const among = (ids: readonly string[] = []): string | undefined => ids.find((id) => means(found, id));
    const [figure, type, method, tag] = [["weight", "pain"], WEAPON_FIELDS.damageType.options, METHODS, TAGS].map(
      among,
    );
    if (figure && /^\d+$/.test(words[0] ?? "")) set(figure, Number(words.shift()));
    else if (/^\d+$/.test(found)) set("attackDice", Number(found));
    else if (type) set("damageType", type);
    else if (method) set("method", method);
    else if (tag) tags.push(tag);
    else if (!among(["dice", "die", "d", "d20", "damage"])) throw problem("unknown", found);
  }
  if (!/\p{L}/u.test(name) || /^\d+\s*d/i.test(name) || fields.attackDice === undefined) throw problem("shape");
  return { name: name.trim(), type: "weapon", fields: pickFields(WEAPON_FIELDS, fields) };
}
