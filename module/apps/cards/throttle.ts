const PAUSE_PER_WORK = 9;
const LONGEST_PAUSE_MS = 1000;

/**
 * Returns a function that schedules `work`. Calls made while it is scheduled are merged, and slower work is followed by
 * a longer pause. So applying a card to fifty targets does not redraw its fifty rows fifty times.
 */
export function throttle(work: () => Promise<unknown>): () => void {
  let due = false;
  let pausedUntil = 0;
  async function run(): Promise<void> {
    due = false;
    const start = performance.now();
    await work();
    const end = performance.now();
    pausedUntil = end + Math.min((end - start) * PAUSE_PER_WORK, LONGEST_PAUSE_MS);
  }
  return () => {
    if (!due) setTimeout(() => void run(), pausedUntil - performance.now());
    due = true;
  };
}
