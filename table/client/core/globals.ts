import { Collection } from "./collection.ts";
import { CONFIG, configOf, getDocumentClass } from "./config.ts";
import { CONST } from "./constants.ts";
import { DataModelValidationError } from "./data/field.ts";
import * as fields from "./data/fields.ts";
import { localizeDataModel } from "./data/localize.ts";
import { DataModel, TypeDataModel } from "./data/model.ts";
import { ForcedDeletion, ForcedReplacement } from "./data/operators.ts";
import { ActiveEffect, ActiveEffectTypeDataModel } from "./documents/active-effect.ts";
import { Actor } from "./documents/actor.ts";
import { AmbientLightDocument } from "./documents/ambient-light.ts";
import { Card, Cards } from "./documents/cards.ts";
import { ChatMessage } from "./documents/chat-message.ts";
import { Combat, Combatant } from "./documents/combat.ts";
import { Document } from "./documents/document.ts";
import { Folder } from "./documents/folder.ts";
import { Item } from "./documents/item.ts";
import { JournalEntry, JournalEntryPage } from "./documents/journal.ts";
import { Level } from "./documents/level.ts";
import { Macro } from "./documents/macro.ts";
import { MeasuredTemplateDocument } from "./documents/measured-template.ts";
import { Region, RegionBehavior } from "./documents/region.ts";
import { Scene } from "./documents/scene.ts";
import { ForeignDocumentField } from "./documents/schema.ts";
import { TokenDocument } from "./documents/token.ts";
import { User } from "./documents/user.ts";
import { testCollision, WallDocument } from "./documents/wall.ts";
import { generation } from "./environment.ts";
import { game } from "./game.ts";
import { Hooks } from "./hooks.ts";
import { RegionBehaviorType, TerrainData } from "./movement.ts";
import { Die, Roll } from "./roll.ts";
import { isPlainObject, mapValues, type Data } from "./shared/objects.ts";
import { forbid, strict } from "./strict.ts";
import * as utils from "./utils.ts";
import { fromUuid, fromUuidSync } from "./uuid.ts";
import { CompendiumCollection } from "./world/pack.ts";

export const DOCUMENTS = {
  ActiveEffect,
  Actor,
  AmbientLightDocument,
  Level,
  Card,
  Cards,
  ChatMessage,
  Combat,
  Combatant,
  Folder,
  Item,
  JournalEntry,
  JournalEntryPage,
  Macro,
  MeasuredTemplateDocument,
  RegionDocument: Region,
  RegionBehavior,
  Scene,
  TokenDocument,
  User,
  WallDocument,
};

const DEPRECATED = `renderTemplate loadTemplates TextEditor DragDrop ContextMenu FormDataExtended DocumentSheetConfig
  ImagePopout FilePicker Actors Items Journal CompendiumCollection ActorSheet ItemSheet JournalSheet Token TokenHUD
  MeasuredTemplate Tour CombatTracker ChatLog ActorDirectory Application FormApplication Dialog Die $ jQuery`;

export interface InterfaceGlobals {
  applications: object;
  collections: object;
  foundryCanvas: object;
  ui: object;
  uiUtils: object;
  canvas: object;
}

function namespace(name: string, members: Data): Data {
  return strict(
    name,
    mapValues(members, (value, key) => (isPlainObject(value) ? namespace(`${name}.${key}`, value) : value)),
  );
}

function isNumeric(value: unknown): boolean {
  return (typeof value === "number" || (typeof value === "string" && value !== "")) && !Number.isNaN(Number(value));
}

export function installGlobals({
  applications,
  collections,
  foundryCanvas,
  ui,
  uiUtils,
  canvas,
}: InterfaceGlobals): void {
  for (const type of Object.values(DOCUMENTS)) configOf(type.documentName).documentClass = type;
  CONFIG.Dice.rolls.push(Roll);
  Object.assign(CONFIG.Canvas.polygonBackends, {
    light: { testCollision },
    move: { testCollision },
    sight: { testCollision },
  });
  const is14 = generation === 14;
  if (is14) CONFIG.ActiveEffect.dataModels.base = ActiveEffectTypeDataModel;
  const foundry = namespace("foundry", {
    abstract: { DataModel, TypeDataModel, Document },
    data: {
      fields: { ...fields, ForeignDocumentField },
      regionBehaviors: { RegionBehaviorType },
      TerrainData,
      validation: { DataModelValidationError },
      ...(is14 && { ActiveEffectTypeDataModel, operators: { ForcedDeletion, ForcedReplacement } }),
    },
    dice: { Roll, terms: { Die } },
    documents: { ...DOCUMENTS, collections: { ...collections, CompendiumCollection } },
    helpers: { Hooks, Localization: { localizeDataModel } },
    utils: { ...utils, ...uiUtils, Collection, fromUuid, fromUuidSync, getDocumentClass },
  });
  Object.assign(foundry, {
    CONST,
    applications: strict("foundry.applications", applications),
    canvas: strict("foundry.canvas", foundryCanvas),
  });
  Object.assign(globalThis, DOCUMENTS, {
    foundry,
    game,
    CONFIG,
    CONST,
    Roll,
    fromUuid,
    fromUuidSync,
    getDocumentClass,
  });
  Object.assign(globalThis, { Hooks: strict("Hooks", Hooks), ui: strict("ui", ui), canvas: strict("canvas", canvas) });
  if (is14)
    Object.assign(globalThis, {
      _del: new ForcedDeletion(),
      _replace: (value: unknown) => new ForcedReplacement(value),
    });
  Object.assign(Math, { clamp: (value: number, min: number, max: number) => Math.min(Math.max(value, min), max) });
  Object.assign(Number, { isNumeric });
  for (const name of [...DEPRECATED.split(/\s+/), ...Object.keys(utils)]) {
    forbid(globalThis, name, "is a deprecated global: use its place under `foundry`");
  }
}
