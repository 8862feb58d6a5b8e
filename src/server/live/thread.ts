/** The other end of long-sessions.ts. */
import { parentPort, workerData } from 'node:worker_threads';
import { describeError } from '../../core/model/errors.js';
import { openStore } from '../../store/open.js';
import type { Examined, Setup, Task } from './long-sessions.js';
import { LiveRules } from './session-rules.js';
import { eventsIn } from './span-store.js';
import { Watches } from './watches.js';

const { home, url, files }: Setup = workerData;
const rules = new LiveRules(files);
const store = await openStore(url, home);
const watches = new Watches(rules, store, { all: 64_000_000, longest: Number.POSITIVE_INFINITY });

async function examine({ session, spans }: Task): Promise<Examined> {
  const [start, goesOn] = [performance.now(), !spans && watches.has(session)];
  const found = spans
    ? await rules.over(session).takeUnguarded(await eventsIn(store, spans), spans.policy)
    : await watches.advance(session);
  return { found: found ?? [], rereadMs: goesOn ? undefined : performance.now() - start };
}

parentPort?.on('message', async (task: Task) =>
  parentPort?.postMessage(await examine(task).catch((error) => ({ error: describeError(error) }))),
);
