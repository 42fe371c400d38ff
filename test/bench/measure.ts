import type { Page } from "@playwright/test";

const ROUNDS = Number(process.env.ROUNDS ?? 3);

/** Prints a figure beside its target. A miss is reported, and fails nothing. */
export function report(what: string, ratio: number, limit: number, detail: string) {
  const verdict = ratio <= limit ? "met   " : "MISSED";
  console.log(`\n${verdict} ${what}: ${ratio.toFixed(2)}, at most ${limit} (${detail})`);
}

/** The median cost of each task in ms. They take turns, so that a busy machine slows all alike, after a round to warm up. */
export async function medians(clocked: (() => Promise<number> | number)[]) {
  const times = clocked.map((): number[] => []);
  for (let round = 0; round <= ROUNDS; round++)
    for (const [index, task] of clocked.entries()) times[index]!.push(await task());
  return times.map((all) => all.slice(1).toSorted((a, b) => a - b)[ROUNDS >> 1]!);
}

/** The processor time of one call, in ms. */
export const inNode = (task: () => unknown, calls: number) => () => {
  const before = process.cpuUsage();
  for (let call = 0; call < calls; call++) task();
  const { user, system } = process.cpuUsage(before);
  return (user + system) / 1000 / calls;
};

/** Waits until the page has drawn all that it means to. */
export const settled = (page: Page) =>
  page.evaluate(
    () =>
      new Promise<void>((done) => {
        const finish = () => {
          watcher.disconnect();
          done();
        };
        let timer = setTimeout(finish, 250);
        const watcher = new MutationObserver(() => {
          clearTimeout(timer);
          timer = setTimeout(finish, 250);
        });
        watcher.observe(document.body, { childList: true, subtree: true });
      }),
  );

/** The processor time of the page's main thread, in ms: scripts, styles and layout, with what the task sets off. */
export async function inPage(page: Page, task: () => Promise<unknown>) {
  const session = await page.context().newCDPSession(page);
  await session.send("Performance.enable", { timeDomain: "threadTicks" });
  const now = async () =>
    (await session.send("Performance.getMetrics")).metrics.find(({ name }) => name === "TaskDuration")!.value * 1000;
  return async () => {
    const before = await now();
    await task();
    await settled(page);
    return (await now()) - before;
  };
}
