import { expandObject, getProperty, patch, type Data } from "./shared/objects.ts";

const KEY_SHAPE = /^[A-Z][A-Z0-9_]+(\.[\w-]+)+$/;

export const i18n = {
  lang: "en",
  translations: {} as Data,
  has: (key: string): boolean => typeof getProperty(i18n.translations, key) === "string",
  localize(key: string): string {
    const text = getProperty(i18n.translations, key);
    if (typeof text === "string") return text;
    if (KEY_SHAPE.test(key)) throw new Error(`No translation is loaded for "${key}".`);
    return key;
  },
  format(key: string, data: object = {}): string {
    return i18n.localize(key).replace(/\{([^}]+)\}/g, (_match, name: string) => {
      if ((data as Data)[name] === undefined) throw new Error(`"${key}" needs a value for {${name}}.`);
      return String((data as Data)[name]);
    });
  },
  getListFormatter: (options: Intl.ListFormatOptions = {}): Intl.ListFormat => new Intl.ListFormat(i18n.lang, options),
};

export function addTranslations(translations: object): void {
  patch(i18n.translations, expandObject(translations));
}
