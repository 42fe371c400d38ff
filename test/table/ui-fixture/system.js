const { api, apps, sheets } = foundry.applications;
const { HTMLField, NumberField, SchemaField } = foundry.data.fields;

class Hero extends foundry.abstract.TypeDataModel {
  static defineSchema() {
    const points = () => new NumberField({ required: true, nullable: false, integer: true, initial: 10 });
    return { hp: new SchemaField({ value: points(), max: points() }), notes: new HTMLField() };
  }
}

async function roll() {
  const dice = await new Roll("1d6").evaluate();
  await ChatMessage.create({ content: `Rolled ${dice.total}`, speaker: ChatMessage.getSpeaker({ actor: this.actor }) });
}

class HeroSheet extends api.HandlebarsApplicationMixin(sheets.ActorSheetV2) {
  static DEFAULT_OPTIONS = {
    classes: ["hero"],
    position: { width: 400 },
    form: { submitOnChange: true },
    actions: { roll },
  };
  static TABS = { primary: { tabs: [{ id: "main" }, { id: "notes" }], initial: "main", labelPrefix: "SAMPLE.Tab" } };
  static PARTS = {
    tabs: { template: "templates/generic/tab-navigation.hbs" },
    main: { template: "systems/sample/main.hbs" },
    notes: { template: "systems/sample/notes.hbs" },
  };
}

Hooks.once("init", () => {
  CONFIG.Actor.dataModels.hero = Hero;
  apps.DocumentSheetConfig.registerSheet(Actor, "sample", HeroSheet, { types: ["hero"], makeDefault: true });
  game.settings.register("sample", "gritty", {
    name: "Gritty",
    scope: "world",
    config: true,
    type: Boolean,
    default: false,
  });
});
