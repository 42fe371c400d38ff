import { defineCommand } from "../rolls/command";
import { text } from "../values/text";

/** Declares that a creature moves, which ends the conditions that last only while it lies still. */
export const exert = defineCommand({
  name: "exert",
  fields: {},
  resolve(resolver) {
    resolver.act(resolver.who, { tags: new Set(["move"]) });
    return { title: text("dying.moves"), rows: [] };
  },
});
