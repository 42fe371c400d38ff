import type { ApplicationV2 } from "../applications/application.ts";
import { CONFIG, getDocumentClass } from "../../core/index.ts";

interface Registration {
  types?: string[];
  makeDefault?: boolean;
}

export const DocumentSheetConfig = {
  registerSheet(
    { documentName }: { documentName: "Actor" | "Item" | "ActiveEffect" | "JournalEntry" },
    scope: string,
    cls: typeof ApplicationV2,
    { types, makeDefault = false }: Registration = {},
  ): void {
    const known = getDocumentClass(documentName).TYPES;
    for (const type of types ?? known) {
      if (!known.includes(type))
        throw new Error(`${cls.name} is registered for "${type}", which is no type of ${documentName}.`);
      const sheets = (CONFIG[documentName].sheetClasses[type] ??= {});
      if (makeDefault) for (const sheet of Object.values(sheets)) sheet.default = false;
      sheets[`${scope}.${cls.name}`] = { cls, default: makeDefault };
    }
  },
};

/** A stand-in for a world collection's class, with only `registerSheet`. */
export function sheetRegistrar(documentName: "Actor" | "Item"): object {
  return { registerSheet: DocumentSheetConfig.registerSheet.bind(DocumentSheetConfig, { documentName }) };
}
