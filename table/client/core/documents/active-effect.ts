import { CONFIG } from "../config.ts";
import { CHANGE_TYPES, EFFECT_MODES } from "../constants.ts";
import * as fields from "../data/fields.ts";
import { TypeDataModel } from "../data/model.ts";
import { generation } from "../environment.ts";
import { i18n } from "../i18n.ts";
import { getProperty, setProperty, type Data } from "../shared/objects.ts";
import { fromUuidSync } from "../uuid.ts";
import { Document, type DocumentContext } from "./document.ts";
import type { EffectChange } from "./effect-changes.ts";
import { common, flag, group, id, image, name, number, text, typed, type Schema } from "./schema.ts";

const typeOfMode = (mode: unknown): string => Object.keys(EFFECT_MODES)[Number(mode ?? 2)]?.toLowerCase() ?? "custom";
const optionalText = (): fields.DataField => new fields.StringField({ nullable: true, blank: false, initial: null });

export class ActiveEffectTypeDataModel extends TypeDataModel {
  static override defineSchema(): Schema {
    const change = {
      key: text(),
      type: text("add"),
      value: new fields.AnyField({ nullable: true }),
      phase: text("initial"),
      priority: number(null),
    };
    return { changes: new fields.ArrayField(group(change)) };
  }
}

function schemaOf13(): Schema {
  const change = { key: text(), mode: number(EFFECT_MODES.ADD), value: text(), priority: number(null) };
  const counts = ["seconds", "rounds", "turns", "startTime", "startRound", "startTurn"].map(
    (key) => [key, number(null)] as const,
  );
  return {
    changes: new fields.ArrayField(group(change)),
    duration: group({ ...Object.fromEntries(counts), combat: id() }),
    origin: optionalText(),
  };
}

function schemaOf14(): Schema {
  return {
    duration: group({ value: number(null), units: text("seconds"), expiry: optionalText(), expired: flag() }),
    start: new fields.ObjectField({ nullable: true, initial: null }),
    origin: new fields.DocumentUUIDField(),
    showIcon: number(1, { choices: [0, 1, 2] }),
  };
}

/** Generation 14 still loads effects in the older shape, which is the shape of compendium sources. */
function migrateTo14(source: Data): void {
  if (Array.isArray(source.changes)) {
    const changes = source.changes.map(({ mode, ...change }: Data) => ({ type: typeOfMode(mode), ...change }));
    setProperty(source, "system.changes", changes);
    delete source.changes;
  }
  const duration = (source.duration ?? {}) as Data;
  const counted = ["seconds", "rounds", "turns"].filter((key) => key in duration);
  const units = counted.find((key) => duration[key] !== null);
  if (counted.length > 0) source.duration = units ? { value: duration[units], units } : {};
}

export class ActiveEffect extends Document {
  declare disabled: boolean;
  declare transfer: boolean;
  declare statuses: Set<string>;
  declare duration: Data;
  declare origin: string | null;
  declare showIcon?: number;

  static override documentName = "ActiveEffect";

  static override defineSchema(): Schema {
    return {
      ...common(),
      ...typed("ActiveEffect", "base"),
      name: name(),
      img: image(null),
      description: new fields.HTMLField(),
      disabled: flag(),
      transfer: flag(true),
      tint: new fields.ColorField(),
      sort: number(0),
      statuses: new fields.SetField(name()),
      ...(generation === 13 ? schemaOf13() : schemaOf14()),
    };
  }

  static override migrateData(source: Data): Data {
    if (generation === 14) migrateTo14(source);
    return super.migrateData(source);
  }

  static async fromStatusEffect(statusId: string, context: DocumentContext = {}): Promise<ActiveEffect> {
    const status = CONFIG.statusEffects.find((entry) => entry.id === statusId);
    if (!status) throw new Error(`"${statusId}" is not in CONFIG.statusEffects.`);
    // A status may carry keys for the HUD or for its system, which are no effect data.
    const known = Object.entries(status).filter(([key]) => key === "changes" || this.schema.has(key));
    const statuses = [...new Set([statusId, ...((status.statuses ?? []) as string[])])];
    const data = {
      ...(generation === 14 && { showIcon: 2 }),
      ...Object.fromEntries(known),
      name: i18n.localize(status.name),
      statuses,
    };
    return (this.implementation as typeof ActiveEffect)._fromStatusEffect(statusId, data, context);
  }

  static async _fromStatusEffect(_statusId: string, data: Data, context: DocumentContext): Promise<ActiveEffect> {
    return new this(data, context);
  }

  get isSuppressed(): boolean {
    return this.system.isSuppressed === true || this.duration.expired === true;
  }

  get active(): boolean {
    return !this.disabled && !this.isSuppressed;
  }

  get isTemporary(): boolean {
    const { seconds, rounds, turns, value } = this.duration;
    return generation === 13 ? Boolean(seconds || rounds || turns || this.statuses.size) : Number.isFinite(value);
  }

  get sourceName(): string {
    const source = this.origin ? (fromUuidSync(this.origin) as { name?: string } | null) : null;
    return source?.name ?? i18n.localize("None");
  }

  get target(): Document | null {
    return this.transfer && this.parent?.documentName === "Item" ? this.parent.parent : this.parent;
  }

  /** The changes in one shape for both generations. */
  get _changes(): EffectChange[] {
    const changes = getProperty(this, generation === 13 ? "changes" : "system.changes") as Data[];
    return changes.map(({ mode, priority, ...change }) => {
      const type = (change.type ?? typeOfMode(mode)) as keyof typeof CHANGE_TYPES;
      return { phase: "initial", ...change, type, priority: priority ?? CHANGE_TYPES[type] } as EffectChange;
    });
  }

  override prepareBaseData(): void {
    if (generation === 14) this.duration.value ??= Infinity;
  }
}
