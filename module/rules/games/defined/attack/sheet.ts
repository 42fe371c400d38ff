import { attackAction } from "../../../core/attack/preview";
import type { Being } from "../../../core/being";
import type { Panel } from "../../../core/panel";
import { text, word } from "../../../core/text";
import { BARE_METHODS } from "./arms";

export function attackPanel(being: Being): Panel {
  const bare = BARE_METHODS.map((method) => attackAction(being, word(method), { method }));
  const mercy = { label: word("blowOfMercy"), command: { do: "blowOfMercy", who: being.id } };
  return { place: "attacks", lines: [{ label: text("defined.attack.others"), actions: [...bare, mercy] }] };
}
