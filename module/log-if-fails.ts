/**
 * Runs code that relies on unconfirmed Foundry behavior. If it throws, the error is logged and the rest of the system
 * carries on.
 */
export function logIfFails<T>(feature: string, task: () => T): T | undefined {
  try {
    return task();
  } catch (error) {
    console.error(`Fourfold went on without ${feature}.`, error);
    return undefined;
  }
}
