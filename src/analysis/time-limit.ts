import { createContext, Script } from 'node:vm';

/** Below this many characters, no work comes near a deadline, and starting a watchdog would be most of its time. */
const SMALL_INPUT = 4000;

let runner: { script: Script; context: { work?: () => unknown } } | undefined;

/**
 * Runs work on hostile text, and gives `undefined` if it takes longer than `seconds`. No timer can interrupt
 * synchronous code, and some hosts run a call whose hook is late.
 */
export function withinSeconds<T>(seconds: number, characters: number, work: () => T): T | undefined {
  if (characters < SMALL_INPUT) return work();
  runner ??= { script: new Script('work()'), context: createContext({}) };
  runner.context.work = work;
  try {
    return runner.script.runInContext(runner.context, { timeout: seconds * 1000 });
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code === 'ERR_SCRIPT_EXECUTION_TIMEOUT') return undefined;
    throw error;
  } finally {
    runner.context.work = undefined;
  }
}
