/** The other end of threads.ts: takes one large event at a time. */
import { parentPort, workerData } from 'node:worker_threads';
import { describeError, isWeirError } from '../core/model/errors.js';
import { createGuard } from '../guard/guard.js';
import { openStore } from '../store/open.js';
import type { Done, Job, StorePlace } from './threads.js';

const { home, url }: StorePlace = workerData;
const store = await openStore(url, home);

parentPort?.on('message', async ({ policy, event, deadline }: Job) => {
  const done: Done = { records: [] };
  try {
    const guard = await createGuard({
      policy,
      home,
      store,
      sweep: false,
      onRecord: (record) => done.records.push(record),
    });
    done.reply = { ...(await guard.handle(event, { deadline })), labelled: undefined };
  } catch (error) {
    done.error = isWeirError(error)
      ? [error.code, error.message, error.remedy]
      : ['service.failed', describeError(error)];
  }
  parentPort?.postMessage(done);
});
