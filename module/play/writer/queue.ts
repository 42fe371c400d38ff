/** Runs tasks one at a time, in the order given. One that fails does not stop the next. */
export class Queue {
  private last: Promise<unknown> = Promise.resolve();

  /** Settles once all that has been added so far is done. */
  get idle(): Promise<unknown> {
    return this.last;
  }

  add<T>(task: () => Promise<T>): Promise<T> {
    const done = this.last.then(task);
    this.last = done.catch(() => undefined);
    return done;
  }
}

/** Everything that this client writes on the rules' behalf. */
export const writes = new Queue();

/** A hook runs on every client, and one of them writes: the active GM's, or else that of the user behind the change. */
export const isWriterFor = (userId: string): boolean => (game.users.activeGM?.id ?? userId) === game.user.id;
