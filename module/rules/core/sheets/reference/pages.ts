/**
 * The reference page whose `explains` lists a topic. An exact match beats a prefix, and a longer prefix beats a shorter
 * one. In a tie the first page wins, and a game's own pages come before the common ones.
 */
export function pageFor<Page extends { explains: string[] }>(
  pages: Page[],
  topic: string,
  game: string,
): Page | undefined {
  const claims = (claim: string): Page | undefined => pages.find(({ explains }) => explains.includes(claim));
  // A game may have its own name for a word.
  const spellings = topic.startsWith("word.") ? [`${game}.${topic}`, topic] : [topic];
  const prefixes = spellings.flatMap((one) => Array.from(one, (_, cut) => `${one.slice(0, one.length - cut)}*`));
  const claim = [...spellings, ...prefixes].find(claims);
  return claim === undefined ? undefined : claims(claim);
}
