let queue: Promise<unknown> = Promise.resolve();

/** Runs one read-and-write at a time, so that two quick changes cannot undo each other. */
export function inTurn<Result>(task: () => Promise<Result>): Promise<Result> {
  const result = queue.then(task);
  queue = result.catch(() => undefined);
  return result;
}
