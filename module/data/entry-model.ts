import { ENTRY_KINDS, type Doc, type HistoryEntry, type Patch, type Step } from "@fourfold/rules";
import type { Card } from "./card-model";
import {
  boolean,
  list,
  NULLABLE,
  number,
  object,
  oneOf,
  OPTIONAL,
  shape,
  string,
  words,
  type DataField,
  type Schema,
} from "./fields";
import {
  changesField,
  commandField,
  diceField,
  participantsField,
  reportFields,
  verdictFields,
} from "./outcome-fields";
import { unpack } from "./packing";
import { formatField, Model } from "./schema";

/** The writes that an entry still needs. They are stored with it first, so that another writer can finish them. */
export interface PendingWrites {
  /** The data of the chat messages to create. */
  messages: { _id: string }[];
  patches: Patch[];
  clock?: { from: number; to: number };
  /** New contents for earlier cards, and all of their Foundry rolls if more dice were rolled. */
  cards: { id: string; card: Card; rolls?: string[] }[];
  /** New steps for earlier entries. */
  revised: { id: string; steps: Step[] }[];
}

export interface StoredEntry {
  entry: HistoryEntry;
  pending?: PendingWrites | null;
  /** Creatures as they were when they were deleted, so that the entries before this one can still be worked out. */
  departed?: { id: string; doc: Doc }[];
  /** For each actor that this entry deletes, what no patch holds, such as its folder and its prototype token. */
  actorSettings?: { id: string; doc: Doc }[];
}

// A patch is one object and no schema, because a missing `from` or `to` must stay apart from a null one.
const patchesField = (): DataField =>
  list(
    new foundry.data.fields.ObjectField({
      validate: ({ doc, path }: Partial<Patch>) => typeof doc === "string" && Array.isArray(path),
    }),
  );

const rollField = (): DataField =>
  shape({
    command: commandField(),
    dice: diceField(),
    creatures: list(string()),
    effects: shape({
      changeSets: list(shape({ key: string(), subject: string(), changes: changesField() })),
      offers: list(
        shape({
          key: string(),
          command: commandField(),
          amends: object([], OPTIONAL),
          gmOnly: boolean(),
          exclusive: boolean(),
        }),
      ),
      verdicts: list(shape({ subject: string(NULLABLE), ...verdictFields() })),
      cancels: boolean(),
      item: string(OPTIONAL),
    }),
    offered: list(object(["do"], NULLABLE), OPTIONAL),
    revision: string(OPTIONAL),
  });

const nearbyField = (): DataField => list(shape({ to: string(), from: string(), feet: number() }));

const documentsField = (): DataField => list(shape({ id: string(), doc: object() }), OPTIONAL);

const step = (own: Schema = {}): Schema => ({
  id: string(),
  undone: boolean(),
  now: number(),
  elapsed: number(),
  patches: patchesField(),
  ...own,
});

const stepField = (): DataField =>
  new foundry.data.fields.TypedSchemaField({
    command: step({
      roll: rollField(),
      rules: shape({
        game: string(),
        extras: list(string()),
        order: string(OPTIONAL),
        rulings: object(),
        homebrew: list(object(["slug"])),
      }),
      nearby: nearbyField(),
      answers: list(string()),
      appliedAtOnce: boolean(),
      automatic: boolean(),
      secret: boolean(),
    }),
    apply: step({
      key: string(),
      nearby: nearbyField(),
      changes: changesField(OPTIONAL),
      report: shape(reportFields(), OPTIONAL),
    }),
    edit: step({ strict: boolean(), outside: boolean(), transfer: object(["from", "to"], OPTIONAL) }),
    time: step(),
    revise: step({ card: string(), from: rollField(), to: rollField() }),
    undo: step({ undid: list(string()), redid: list(string()) }),
  });

/** One entry of the history, as a page of a journal. */
export class EntryModel extends Model<JournalEntryPage.Implementation> {
  static override defineSchema(): foundry.data.fields.DataSchema {
    return {
      format: formatField(),
      entry: shape({
        id: string(),
        number: number(),
        kind: oneOf(ENTRY_KINDS),
        title: words(),
        user: string(),
        partOf: string(OPTIONAL),
        audience: list(string(), OPTIONAL),
        participants: participantsField(),
        steps: list(stepField()),
      }),
      pending: shape(
        {
          messages: list(object(["_id"])),
          patches: patchesField(),
          clock: shape({ from: number(), to: number() }, OPTIONAL),
          cards: list(shape({ id: string(), card: object(["game"]), rolls: list(string(), OPTIONAL) })),
          revised: list(shape({ id: string(), steps: list(stepField()) })),
        },
        NULLABLE,
      ),
      departed: documentsField(),
      actorSettings: documentsField(),
    };
  }

  get value(): StoredEntry {
    return unpack(this.stored);
  }
}
