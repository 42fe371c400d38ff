/** Runs what rests on a part of Foundry that no source confirms. If it fails, the console says so and the rest goes on. */
export function logIfFails<T>(feature: string, task: () => T): T | undefined {
  try {
    return task();
  } catch (error) {
    console.error(`Fourfold went on without ${feature}.`, error);
    return undefined;
  }
}
