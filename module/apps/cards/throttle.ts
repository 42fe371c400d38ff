const REST_PER_WORK = 9;
const LONGEST_REST_MS = 1000;

/**
 * Gives a way to ask for `work`. Asking again while it is due adds nothing, and it rests longer the longer it took, so
 * applying a card to fifty targets does not draw its fifty rows fifty times.
 */
export function paced(work: () => Promise<unknown>): () => void {
  let due = false;
  let restsUntil = 0;
  async function run(): Promise<void> {
    due = false;
    const start = performance.now();
    await work();
    const end = performance.now();
    restsUntil = end + Math.min((end - start) * REST_PER_WORK, LONGEST_REST_MS);
  }
  return () => {
    if (!due) setTimeout(() => void run(), restsUntil - performance.now());
    due = true;
  };
}
