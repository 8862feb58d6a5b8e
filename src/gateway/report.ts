/** The gateway's standard error, which hosts keep as a log. */
import type { Readable } from 'node:stream';
import { stripVTControlCharacters } from 'node:util';
import { printable } from '../text/printable.js';
import { redactSecrets } from '../text/secrets.js';
import { readLines } from './lines.js';
import type { ServerEntry } from './link.js';
import { withoutTokens } from './oauth/tokens.js';

const MAX_LOG_LINE = 64 * 1024;
const MAX_UNREAD_LOG = 1024 * 1024;
const SHORTEST_SECRET = 8;
const SECRET_NAME = /token|secret|passw|credential|auth|key/i;

/** Credentials that the servers were given. Many have no shape by which they could be recognised. */
const given = new Set<string>();

export function keepOutOfLogs(server: ServerEntry): void {
  const named: [string, string | undefined][] =
    'url' in server
      ? [...Object.entries(server.headers), ...new URL(server.url).searchParams]
      : [...Object.entries(server.env), ...server.args.flatMap(namedArgument)];
  if ('url' in server && server.oauth) named.push(['secret', server.oauth.clientSecret]);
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
  let redacted = withoutTokens(text);
  for (const secret of given) redacted = redacted.replaceAll(secret, '[redacted]');
  return redactSecrets(redacted);
}

/** A host that does not read the log loses lines, so that neither memory nor a server waits on it. */
function log(text: string): void {
  if (process.stderr.writableLength < MAX_UNREAD_LOG) process.stderr.write(`${text}\n`);
}

export function report(text: string): void {
  const lines = redact(text).split('\n');
  log(`weir: ${lines.map((line) => printable(line, 2000)).join('\n')}`);
}

/** Passes a server's own log on as plain text, whole lines at a time so that no credential is split past recognition. */
export function relayLog(input: Readable): void {
  const relay = (line: string): void =>
    log(printable(redact(stripVTControlCharacters(line).trimEnd()).replaceAll('\t', '  ')));
  readLines(input, MAX_LOG_LINE, relay, () => report("left out a very long line of a server's log"));
}
