import type { Subsystem } from "../../../core/subsystems/define-game";
import type { CommandFor } from "../../../core/values/command";
import { word } from "../../../core/values/text";
import { boughtItems, forbidsChange, KARMA, levelsGained } from "./account";
import { withKarma } from "./advantage";
import { award, learn, raise, refund } from "./commands";
import { karmaPanels } from "./panels";
import { SKILL_FIELDS } from "./skills";

export const karma: Subsystem = {
  commands: [award, raise, learn, refund],
  extendCommand: withKarma,
  itemTypes: { skill: { fields: SKILL_FIELDS, tab: "skills" } },
  counters: [KARMA],
  innateItems: boughtItems,
  forbidsChange,
  levelsGained,
  partyActions: [{ label: word("award"), command: { do: "award" } satisfies CommandFor<typeof award> }],
  panels: karmaPanels,
};
