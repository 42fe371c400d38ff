import { attackAction } from "../../../core/sheets/attack-actions";
import type { CommandFor } from "../../../core/values/command";
import type { Panel } from "../../../core/values/panel";
import { text, word } from "../../../core/values/text";
import type { PreparedCreature } from "../../../core/world/prepared-creature";
import { BARE_METHODS } from "./arms";
import type { blowOfMercy } from "./mercy";

export function attackPanel(creature: PreparedCreature): Panel {
  const bare = BARE_METHODS.map((method) => attackAction(creature, word(method), { method }));
  const mercy = {
    label: word("blowOfMercy"),
    command: { do: "blowOfMercy", who: creature.id } satisfies CommandFor<typeof blowOfMercy>,
  };
  return { place: "attacks", lines: [{ label: text("defined.attack.others"), actions: [...bare, mercy] }] };
}
