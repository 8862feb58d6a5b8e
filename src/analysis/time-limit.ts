import { Script } from 'node:vm';

/** Below this many characters, starting a watchdog would be most of the time. Such work is long only in loops that call `checkTime`. */
const SMALL_INPUT = 4000;
const WORK = Symbol.for('weir.work');
/** Global, as each of the hook's bundles has its own copy of this module. */
const UNTIL = Symbol.for('weir.until');
const TIMEOUT = 'ERR_SCRIPT_EXECUTION_TIMEOUT';

let script: Script | undefined;

export function checkTime(): void {
  if (Date.now() > Reflect.get(globalThis, UNTIL))
    throw Object.assign(new Error('it takes too long'), { code: TIMEOUT });
}

/**
 * Runs work on hostile text, and gives `undefined` if it takes longer than `seconds`. No timer can interrupt
 * synchronous code, and some hosts run a call whose hook is late.
 */
export function withinSeconds<T>(seconds: number, characters: number, work: () => T): T | undefined {
  if (seconds <= 0) return undefined;
  if (seconds === Number.POSITIVE_INFINITY) return work();
  const outer: number = Reflect.get(globalThis, UNTIL) ?? Number.POSITIVE_INFINITY;
  Reflect.set(globalThis, UNTIL, Math.min(outer, Date.now() + seconds * 1000));
  try {
    if (characters < SMALL_INPUT) return work();
    script ??= new Script("globalThis[Symbol.for('weir.work')]()");
    Reflect.set(globalThis, WORK, work);
    return script.runInThisContext({ timeout: Math.ceil(seconds * 1000), displayErrors: false });
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code === TIMEOUT) return undefined;
    throw error;
  } finally {
    Reflect.set(globalThis, UNTIL, outer);
    Reflect.deleteProperty(globalThis, WORK);
  }
}
