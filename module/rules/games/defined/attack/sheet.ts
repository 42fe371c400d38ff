import { attackAction } from "../../../core/sheets/attack-actions";
import type { PreparedCreature } from "../../../core/world/prepared-creature";
import type { Panel } from "../../../core/rolls/panel";
import { text, word } from "../../../core/values/text";
import { BARE_METHODS } from "./arms";

export function attackPanel(creature: PreparedCreature): Panel {
  const bare = BARE_METHODS.map((method) => attackAction(creature, word(method), { method }));
  const mercy = { label: word("blowOfMercy"), command: { do: "blowOfMercy", who: creature.id } };
  return { place: "attacks", lines: [{ label: text("defined.attack.others"), actions: [...bare, mercy] }] };
}
