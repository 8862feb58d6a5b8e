import { Script } from 'node:vm';

/** Below this many characters, no work comes near a deadline, and starting a watchdog would be most of its time. */
const SMALL_INPUT = 4000;
const WORK = Symbol.for('weir.work');

let script: Script | undefined;

/**
 * Runs work on hostile text, and gives `undefined` if it takes longer than `seconds`. No timer can interrupt
 * synchronous code, and some hosts run a call whose hook is late.
 */
export function withinSeconds<T>(seconds: number, characters: number, work: () => T): T | undefined {
  if (seconds <= 0) return undefined;
  if (characters < SMALL_INPUT || seconds === Number.POSITIVE_INFINITY) return work();
  script ??= new Script("globalThis[Symbol.for('weir.work')]()");
  Reflect.set(globalThis, WORK, work);
  try {
    return script.runInThisContext({ timeout: Math.ceil(seconds * 1000), displayErrors: false });
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code === 'ERR_SCRIPT_EXECUTION_TIMEOUT') return undefined;
    throw error;
  } finally {
    Reflect.deleteProperty(globalThis, WORK);
  }
}
