import { setImmediate as yieldToEvents } from 'node:timers/promises';
import pLimit from 'p-limit';
import { describeError, isWeirError } from '../../core/model/errors.js';
import { failureKind } from '../providers/error.js';

/** Runs `work` on the items in order, so many at a time, until they are done or `stopped` says so. */
export async function inParallel<T>(
  items: readonly T[],
  concurrency: number,
  stopped: () => boolean,
  work: (item: T) => Promise<void>,
): Promise<void> {
  await pLimit(concurrency).map(items, async (item) => {
    if (stopped()) return;
    await work(item);
    // A scripted model never waits, so without this no signal or timer would be seen until the end.
    await yieldToEvents();
  });
}

/** Why to start no more samples, if `error` would meet each of them too. */
export function reasonToStop(error: unknown): string | undefined {
  if (failureKind(error) === 'setup') return `${describeError(error)}\nCheck the key, the model's name and the quota.`;
  return isWeirError(error) && ['lab.budget', 'lab.defense'].includes(error.code) ? describeError(error) : undefined;
}
