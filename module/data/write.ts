/** Our subtypes and their schemas are made at run time, so Foundry's types cannot check what we write. */
interface Writable {
  update(changes: never, options?: never): Promise<unknown>;
}

export async function write(document: Writable, changes: Record<string, unknown>, options: object = {}): Promise<void> {
  await document.update(changes as never, options as never);
}

export const unchecked = (data: object): never => data as never;
