/** The gateway's standard error, which hosts keep as a log. */
import type { Readable } from 'node:stream';
import { printable } from '../text/printable.js';
import { redactSecrets } from '../text/secrets.js';
import type { ServerEntry } from './link.js';

const MAX_LOG_LINE = 64 * 1024;
const SHORTEST_SECRET = 8;
const SECRET_NAME = /token|secret|passw|credential|auth|key/i;

/** Credentials that the servers were given. Many have no shape by which they could be recognised. */
const given = new Set<string>();

export function keepOutOfLogs(server: ServerEntry): void {
  const named: [string, string | undefined][] =
    'url' in server
      ? [...Object.entries(server.headers), ...new URL(server.url).searchParams]
      : [...Object.entries(server.env), ...server.args.flatMap(namedArgument)];
  for (const [name, value] of named) {
    const secret = value?.replace(/^(Bearer|Basic) /i, '') ?? '';
    if (SECRET_NAME.test(name) && secret.length >= SHORTEST_SECRET) given.add(secret);
  }
}

function namedArgument(argument: string, index: number, all: string[]): [string, string | undefined][] {
  const [, name, value] = /^([\w-]+)(?:=|: ?)(.*)$/s.exec(argument) ?? [];
  if (name) return [[name, value]];
  return argument.startsWith('-') ? [[argument, all[index + 1]]] : [];
}

export function redact(text: string): string {
  let redacted = text;
  for (const secret of given) redacted = redacted.replaceAll(secret, '[redacted]');
  return redactSecrets(redacted);
}

export function report(text: string): void {
  const lines = redact(text).split('\n');
  process.stderr.write(`weir: ${lines.map((line) => printable(line, 2000)).join('\n')}\n`);
}

/** Passes a server's own log on, whole lines at a time so that no credential is split past recognition. */
export function relayLog(log: Readable): void {
  let rest = '';
  const flush = (end: number): void => {
    if (end > 0) process.stderr.write(redact(rest.slice(0, end)));
    rest = rest.slice(end);
  };
  log.setEncoding('utf8').on('end', () => flush(rest.length));
  log.on('data', (chunk: string) => {
    rest += chunk;
    flush(rest.length > MAX_LOG_LINE ? rest.length : rest.lastIndexOf('\n') + 1);
  });
}
