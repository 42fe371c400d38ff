/** Runs tasks one at a time, in the order given. One that fails does not stop the next. */
export class Queue {
  private last: Promise<unknown> = Promise.resolve();

  add<T>(task: () => Promise<T>): Promise<T> {
    const done = this.last.then(task);
    this.last = done.catch(() => undefined);
    return done;
  }
}

/** Everything that this client writes on the rules' behalf. */
export const writes = new Queue();
