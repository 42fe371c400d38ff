import type { Given } from "../values/command";
import { attempt, UserError } from "../values/errors";
import { decimal, type Field, type Fields, type Values } from "../values/fields";
import { pickFields } from "../values/read";
import type { Text } from "../values/text";
import type { CreatureSource, StateRecord } from "./creature-source";

/** Sets or removes one state record. Saved cards store this change under the name `mark`. */
export interface StateChange {
  kind: "mark";
  to: string;
  key: string;
  mark: Omit<StateRecord, "key"> | null;
  /** The text that the card shows for this change. Without a label, the card shows nothing. */
  label?: Text;
  /** The creatures that it shields. Whoever applies it needs rights over them too. */
  protects?: string[];
}

/** One of several records of a kind, such as one of a caster's wards. */
export interface KeptState<F extends Fields> {
  id: string;
  covers: string[];
  data: Values<F>;
}

interface ChangeOptions {
  /** Distinguishes several records of one kind. */
  id?: string;
  label?: Text;
}

const declared = new Map<string, Fields>();

/** The fields that a stored record was declared with. */
export const fieldsOfRecord = ({ key }: StateRecord): Fields => declared.get(key.split(":")[0] ?? "") ?? {};

/**
 * A kind of fact that a game or an extra keeps about a creature, such as when it last rested. It is read and written
 * only through its declared fields. A stored record that does not fit them counts as absent.
 */
export class State<F extends Fields> {
  private readonly checked = new WeakMap<StateRecord, Values<F> | undefined>();

  constructor(
    private readonly name: string,
    private readonly fields: F,
  ) {
    declared.set(name, fields);
  }

  keyOf(id?: string): string {
    return id === undefined ? this.name : `${this.name}:${id}`;
  }

  /** The creature's record of this kind, if it has one. */
  of({ marks }: CreatureSource, id?: string): Values<F> | undefined {
    const key = this.keyOf(id);
    const record = marks.find((one) => one.key === key);
    return record && this.dataOf(record);
  }

  /** All of the creature's records of this kind that were set with an `id`. */
  all({ marks }: CreatureSource): KeptState<F>[] {
    const prefix = this.keyOf("");
    return marks.flatMap((record) => {
      const data = record.key.startsWith(prefix) && this.dataOf(record);
      return data ? [{ id: record.key.slice(prefix.length), covers: record.covers ?? [], data }] : [];
    });
  }

  /** `covers` lists other creatures whose rolls and damage must take this record into account. */
  set(
    { id: to }: { id: string },
    data: Given<Values<F>> & {},
    { id, label, covers }: ChangeOptions & { covers?: string[] } = {},
  ): StateChange {
    const mark = { ...(covers && { covers }), data: Object.fromEntries(Object.entries(data)) };
    return { kind: "mark", to, key: this.keyOf(id), mark, ...(label && { label }) };
  }

  clear({ id: to }: { id: string }, { id, label }: ChangeOptions = {}): StateChange {
    return { kind: "mark", to, key: this.keyOf(id), mark: null, ...(label && { label }) };
  }

  private dataOf(record: StateRecord): Values<F> | undefined {
    if (!this.checked.has(record)) {
      const data = attempt(() => pickFields(this.fields, record.data));
      this.checked.set(record, data instanceof UserError ? undefined : data);
    }
    return this.checked.get(record);
  }
}

/**
 * The game time, in seconds, at which something happened. Declare every stored time with this or with `deadline`, so
 * that it is moved when its creature is imported.
 */
export const gameTime = (): Field<number> => ({ ...decimal(-Infinity, Infinity), moment: "past" });

/** The game time at which something will end. */
export const deadline = (): Field<number> => ({ ...gameTime(), moment: "future" });
