// The compiler cannot finish checking a class that extends the mixin over a sheet, so each base is cast to a plain
// declaration.
const { api, sheets } = foundry.applications;

export type Parts = Record<string, foundry.applications.api.HandlebarsApplicationMixin.HandlebarsTemplatePart>;
export type Context = Record<string, unknown>;
export type Actions<App> = Record<
  string,
  (this: App, event: PointerEvent, target: HTMLElement) => void | Promise<void>
>;

declare class TypedActorSheet extends sheets.ActorSheetV2 {
  static PARTS: Parts;
}
declare class TypedItemSheet extends sheets.ItemSheetV2 {
  static PARTS: Parts;
}

export const ActorSheetBase = api.HandlebarsApplicationMixin(sheets.ActorSheetV2) as unknown as typeof TypedActorSheet;
export const ItemSheetBase = api.HandlebarsApplicationMixin(sheets.ItemSheetV2) as unknown as typeof TypedItemSheet;
export const WindowBase = api.HandlebarsApplicationMixin(api.ApplicationV2);
