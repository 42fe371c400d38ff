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

/** The queue for this client's writes to documents, so that they never overlap. */
export const writes = new Queue();
