import { text, type Text } from "./text";

/** An error whose `text` is shown to the user. */
export class UserError extends Error {
  constructor(readonly text: Text) {
    super(JSON.stringify(text));
  }
}

/** The rules forbid the command. If `negotiable`, the GM can choose to do it anyway. */
export class Refusal extends UserError {
  constructor(
    why: Text,
    readonly negotiable: boolean = false,
  ) {
    super(why);
  }
}

/** An invalid value. `path` says where it is in the input. */
export class BadInput extends UserError {
  constructor(
    readonly path: string,
    readonly problem: Text,
  ) {
    super(path ? text("error.at", { path: { path }, problem }) : problem);
  }
}

/** The command as a whole exceeds a limit, although each of its fields is valid. */
export class TooLarge extends Refusal {}

/** Runs `work`. Returns a `UserError` instead of throwing it, and rethrows any other error. */
export function attempt<T>(work: () => T): T | UserError {
  try {
    return work();
  } catch (error) {
    if (error instanceof UserError) return error;
    throw error;
  }
}

export const pathTo = (path: string, key: string | number): string => (path ? `${path}.${key}` : String(key));

/** Runs `work`, and puts `path` in front of the path of any `BadInput` that it throws. */
export function within<T>(path: string, work: () => T): T {
  try {
    return work();
  } catch (error) {
    if (!(error instanceof BadInput)) throw error;
    throw new BadInput(error.path ? pathTo(path, error.path) : path, error.problem);
  }
}

/** Runs `work`, and replaces the path of any `BadInput` that it throws with `label`. */
export function relabelled<T>(label: string, work: () => T): T {
  try {
    return work();
  } catch (error) {
    throw error instanceof BadInput ? new BadInput(label, error.problem) : error;
  }
}
