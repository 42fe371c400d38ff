export const template = (name: string): string => `systems/fourfold/templates/${name}.hbs`;

const PARTIALS = [
  "control",
  "entry",
  "automation",
  "reasons",
  "sum",
  "line",
  "item",
  "action",
  "alterations",
  "posting",
  "stat",
  "heading",
  "description",
];

export function loadPartials(): Promise<unknown> {
  return foundry.applications.handlebars.loadTemplates(
    Object.fromEntries(PARTIALS.map((name) => [`fourfold-${name}`, template(`parts/${name}`)])),
  );
}

export const enrich = (html: string, options: { secrets: boolean }): Promise<string> =>
  foundry.applications.ux.TextEditor.implementation.enrichHTML(html, options);
