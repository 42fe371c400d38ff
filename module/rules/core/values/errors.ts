import { text, type Text } from "./text";

/** A failure that a user is told about in words. */
export class UserError extends Error {
  constructor(readonly text: Text) {
    super(JSON.stringify(text));
  }
}

/** The rules forbid it. Where `negotiable`, the GM can do it anyway. */
export class Refusal extends UserError {
  constructor(
    why: Text,
    readonly negotiable: boolean = false,
  ) {
    super(why);
  }
}

export class BadInput extends UserError {
  constructor(
    readonly path: string,
    readonly problem: Text,
  ) {
    super(path ? text("error.at", { path: { path }, problem }) : problem);
  }
}

/** A whole command is past a limit, though none of its fields is. */
export class TooLarge extends Refusal {}

/** Runs `work`, and gives what it complains of in place of throwing it. */
export function attempt<T>(work: () => T): T | UserError {
  try {
    return work();
  } catch (error) {
    if (error instanceof UserError) return error;
    throw error;
  }
}

export const pathTo = (path: string, key: string | number): string => (path ? `${path}.${key}` : String(key));

/** Runs `work`, and names `path` in any bad input that it finds. */
export function within<T>(path: string, work: () => T): T {
  try {
    return work();
  } catch (error) {
    if (!(error instanceof BadInput)) throw error;
    throw new BadInput(error.path ? pathTo(path, error.path) : path, error.problem);
  }
}

/** Runs `work`, and names any bad input that it finds by `label` alone. */
export function relabelled<T>(label: string, work: () => T): T {
  try {
    return work();
  } catch (error) {
    throw error instanceof BadInput ? new BadInput(label, error.problem) : error;
  }
}
