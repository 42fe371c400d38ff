import { defineCommand } from "../command";
import { plainText } from "../fields";

/** Shows an item to the table, and counts a use if it has any. */
export const use = defineCommand({
  fields: { with: plainText() },
  resolve(resolver, command) {
    const item = resolver.item(resolver.who, command.with);
    return {
      title: item.name,
      item: { id: item.id, img: item.img },
      rows: [],
      costs: resolver.spendUse(resolver.who, item),
    };
  },
});
