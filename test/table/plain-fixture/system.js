const { api, sheets } = foundry.applications;
const { Actors, Items } = foundry.documents.collections;

class Mule extends foundry.abstract.TypeDataModel {
  static defineSchema() {
    return { driver: new foundry.data.fields.ForeignDocumentField(foundry.documents.User) };
  }
}

const sheetOf = (Base) =>
  class PlainSheet extends api.HandlebarsApplicationMixin(Base) {
    static PARTS = { main: { template: "systems/plain/sheet.hbs" } };
  };

Hooks.once("init", () => {
  CONFIG.Actor.dataModels.mule = Mule;
  CONFIG.Card.documentClass = class extends foundry.documents.Card {};
  CONFIG.Cards.documentClass = class extends foundry.documents.Cards {};
  Actors.registerSheet("plain", sheetOf(sheets.ActorSheet));
  Items.registerSheet("plain", sheetOf(sheets.ItemSheet));
});
