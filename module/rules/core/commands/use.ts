import { defineCommand } from "../rolls/command";
import { plainText } from "../values/fields";
import { headingOf } from "../rolls/outcome";

/** Posts an item to chat, and spends a use if its uses are limited. */
export const use = defineCommand({
  name: "use",
  fields: { with: plainText() },
  resolve(resolver, command) {
    const item = resolver.item(resolver.who, command.with);
    if (item.uses) resolver.act(resolver.who);
    return {
      ...headingOf(item),
      rows: [],
      costs: resolver.spendUse(resolver.who, item),
    };
  },
});
