import { describeError } from '../core/model/errors.js';
import { printable } from '../text/printable.js';
import { redactSecrets } from '../text/secrets.js';

const REPEAT_AFTER_MS = 10_000;
const lastWritten = new Map<string, number>();

/** One line on standard error. */
export function log(message: string): void {
  process.stderr.write(
    `${new Date().toISOString()} ${printable(redactSecrets(message.replaceAll('\n', ' ')), 2000)}\n`,
  );
}

/** Logs that `what` failed, at most once in ten seconds: an outage fails the same thing many times over. */
export function logFailure(what: string, error: unknown): void {
  if (Date.now() - (lastWritten.get(what) ?? 0) < REPEAT_AFTER_MS) return;
  lastWritten.set(what, Date.now());
  log(`${what} failed: ${describeError(error)}`);
}
