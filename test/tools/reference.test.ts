import { EXTRAS, GAMES, inspect, pageFor, topicsOf, TURN_ORDERS } from "@fourfold/rules";
import { describe, expect, test } from "vitest";
import { keysOf } from "../../module/rules/core/sheets/reference/topics";
import { rulingsOf } from "../../module/rules/core/world/world";
import { journalSources } from "../../tools/build/journals";
import { loadLibrary } from "../../tools/library";
import { readChapters } from "../../tools/sources/chapters";
import { filesIn, readText, ROOT } from "../../tools/sources/files";
import { readSources } from "../../tools/sources/packs";
import { RandomPlay } from "../rules/random-play";

const { catalogue, words } = loadLibrary();
const sources = readSources(ROOT);
const chapters = readChapters(ROOT, words);
const journals = journalSources(chapters, sources, words);

/** Every reason anywhere in `value`, with the label of the figure that holds it. */
function reasonsIn(value, figure?) {
  if (typeof value !== "object" || !value) return [];
  // A change has a label too, which is shown only once it is a reason in a report.
  if ("kind" in value) return [];
  if (Array.isArray(value)) return value.flatMap((one) => reasonsIn(one, figure));
  if ("label" in value && "origin" in value) return [{ reason: value, figure }];
  return Object.entries(value).flatMap(([key, inner]) => reasonsIn(inner, key === "reasons" ? value.label : undefined));
}

/** Keys that the code gives straight to a reason, however seldom play reaches them. */
function writtenKeys(game: string): string[] {
  const files = filesIn(ROOT, "module/rules").filter((file) => !file.includes("/games/") || file.includes(`/${game}/`));
  const code = files.map((file) => readText(ROOT, file)).join();
  return [
    ...code.matchAll(/\b(?:reason|remark)\(\s*text\(\s*"([\w.]+)"/g),
    ...code.matchAll(/"((?:\w+\.)?(?:reason|figure)\.[\w.]+)"/g),
  ].map(([, key]) => key);
}

describe.each(GAMES)("the reference of $id", (game) => {
  const pages = journals.flatMap(({ pack, data }) =>
    pack.name === `${game.id}-rules` ? data.flags.fourfold.topics : [],
  );
  const unexplained = (topics) => [...new Set(topics)].filter((topic) => !pageFor(pages, topic, game.id));

  test("has a page for every Ruling and condition", () => {
    const rulings = rulingsOf([game, ...EXTRAS, ...TURN_ORDERS]).map(({ id }) => `ruling:${id}`);
    const conditions = catalogue.filter((one) => one.type === "condition" && (one.game ?? game.id) === game.id);
    expect(unexplained([...rulings, ...conditions.map(({ slug }) => `condition:${slug}`)])).toEqual([]);
  });

  test("has a page for every reason that the code names", () => {
    expect(unexplained(writtenKeys(game.id))).toEqual([]);
  });

  test("has a page for every reason that comes up in play", () => {
    const found = [1, 2, 3].flatMap((seed) => {
      const play = new RandomPlay({ game: game.id, extras: EXTRAS.map(({ id }) => id) }, seed);
      for (let step = 0; step < 60; step++) play.act();
      return reasonsIn([play.steps.map(({ played }) => played), inspect(play.session.world.creature("hero")).panels]);
    });
    expect(found.length).toBeGreaterThan(200);
    // The page on origins would answer for anything, so it does not count.
    const lost = found.filter(({ reason, figure }) => {
      const topics = topicsOf(reason, figure).filter((topic) => topic !== "name" && !topic.startsWith("origin."));
      return !reason.item && topics.length && unexplained(topics).length === new Set(topics).size;
    });
    expect([...new Set(lost.map(({ reason, figure }) => keysOf([reason.label, figure ?? []]).join(" in ")))]).toEqual(
      [],
    );
  });
});

test("an exact claim beats a prefix, a long prefix a short one, and an early page a late one", () => {
  const pages = [["a.*"], ["a.b.*"], ["a.b.c", "realms.word.x"], ["a.b.c", "word.x"]].map((explains) => ({ explains }));
  const found = (topic, game = "realms") => pages.indexOf(pageFor(pages, topic, game));
  expect([found("a.z"), found("a.b.z"), found("a.b.c"), found("b")]).toEqual([0, 1, 2, -1]);
  expect([found("word.x"), found("word.x", "defined")]).toEqual([2, 3]);
});

describe("building a chapter", () => {
  const { pack } = chapters[0];
  const build = (...pages) => {
    const whole = pages.map((page) => ({ id: "a", name: "A", summary: "S", explains: [], text: "", ...page }));
    return journalSources([{ file: "one.yaml", pack, name: "One", pages: whole }], sources, words);
  };

  test("links pages, marks what is ours, and sums a condition up in its own words", () => {
    const text = '<p class="ruling">@Page[b]{B}</p>';
    const [{ data }] = build({ text, explains: ["ruling:fallDie", "condition:dead"] }, { id: "b" });
    const { content } = data.pages[0].text;
    expect(content).toContain([data._id, "JournalEntryPage", `${data.pages[1]._id}]{B}`].join("."));
    expect(content).toContain("<strong>Ruling:</strong>");
    expect(content).toContain(`${words["ruling.fallDie.gap"]} <em>Default: 6.</em>`);
    expect(pageFor(data.flags.fourfold.topics, "condition:dead", "realms")).toMatchObject({
      page: data.pages[0]._id,
      summary: expect.stringContaining("healing does nothing"),
    });
  });

  test.each([
    [[{ explains: ["reason.nope"] }], 'it explains "reason.nope"'],
    [[{ explains: ["nope.*"] }], 'it explains "nope.*"'],
    [[{ explains: ["ruling:nope"] }], 'it explains "ruling:nope"'],
    [[{ explains: ["condition:nope"] }], 'it explains "condition:nope"'],
    [[{ text: "@Page[nope]{No}" }], 'it links to the page "nope"'],
    [[{}, {}], "one.yaml has a page with the same id"],
  ])("refuses %j", (pages, problem) => expect(() => build(...pages)).toThrow(`one.yaml: a: ${problem}`));
});
