import {
  describeRuling,
  EXTRAS,
  GAMES,
  phrase,
  SHARED_RULINGS,
  text,
  TURN_ORDERS,
  type Ruling,
  type Translator,
} from "@fourfold/rules";
import { translatorOf, type Library } from "@fourfold/rules/scenario";

function defaultOf(ruling: Ruling, translator: Translator): string {
  const { field, variables = [] } = ruling;
  if (!field) return phrase(text("rulings.fixed"), translator);
  const value = phrase(describeRuling(ruling, field.initial), translator);
  if (field.type === "formula")
    return [`\`${value}\``, ...(variables.length ? [`may read \`@${variables.join("`, `@")}\``] : [])].join("; ");
  return field.options ? `${value}; takes \`${field.options.join("`, `")}\`` : value;
}

function section(title: string, rulings: readonly Ruling[], translator: Translator): string[] {
  const say = (key: string): string => phrase(text(key), translator);
  const rows = rulings.map((ruling) => {
    const { id } = ruling;
    return `| ${say(`ruling.${id}.name`)} (\`${id}\`) | ${say(`ruling.${id}.gap`)} | ${defaultOf(ruling, translator)} |`;
  });
  // Padding would make each row as long as the longest.
  const head = ["<!-- prettier-ignore -->", "| Ruling | The gap | Default |", "| - | - | - |"];
  return rows.length ? [[`## ${say(title)}`, "", ...head, ...rows.sort()].join("\n")] : [];
}

/** Every Ruling, under the game, extra or turn order that brings it. */
export function rulingTables(library: Library): string {
  const own = (rulings: Record<string, Ruling> = {}): Ruling[] =>
    Object.values(rulings).filter((ruling) => !SHARED_RULINGS.includes(ruling));
  return [
    ...GAMES.flatMap(({ id, rulings }) => section(`${id}.name`, own(rulings), translatorOf(library, id))),
    ...section("rulings.common", SHARED_RULINGS, translatorOf(library)),
    ...[...EXTRAS, ...TURN_ORDERS].flatMap(({ id, rulings }) =>
      section(`options.${id}.name`, own(rulings), translatorOf(library)),
    ),
  ].join("\n\n");
}
