import Handlebars from "handlebars";
import { coreTemplates } from "./core-templates.ts";
import { helpers } from "./helpers.ts";

Handlebars.registerHelper(helpers);
Object.assign(globalThis, { Handlebars });

const compiled = new Map<string, Promise<Handlebars.TemplateDelegate>>();

async function fetchSource(path: string): Promise<string> {
  const response = await fetch(path);
  if (!response.ok) throw new Error(`There is no template at "${path}".`);
  return response.text();
}

async function compile(path: string): Promise<Handlebars.TemplateDelegate> {
  return Handlebars.compile(coreTemplates[path] ?? (await fetchSource(path)), { preventIndent: true });
}

/** Loading a template also makes it a partial, under `id` or else its path. */
export async function getTemplate(path: string, id = path): Promise<Handlebars.TemplateDelegate> {
  const loading = compiled.get(path) ?? compile(path);
  compiled.set(path, loading);
  const template = await loading;
  Handlebars.registerPartial(id, template);
  return template;
}

export function loadTemplates(paths: string[] | Record<string, string>): Promise<Handlebars.TemplateDelegate[]> {
  if (Array.isArray(paths)) return Promise.all(paths.map((path) => getTemplate(path)));
  return Promise.all(Object.entries(paths).map(([id, path]) => getTemplate(path, id)));
}

export async function renderTemplate(path: string, data: object = {}): Promise<string> {
  const template = await getTemplate(path);
  try {
    return template(data, { allowProtoMethodsByDefault: true, allowProtoPropertiesByDefault: true });
  } catch (cause) {
    throw new Error(`${path} could not be rendered. ${String(cause)}`, { cause });
  }
}
