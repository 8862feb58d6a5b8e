/** The service that hooks are to use in place of a local guard. */
import { readFileSync } from 'node:fs';
import { describeError, isWeirError, WeirError } from '../../core/model/errors.js';
import { decodeText } from '../../text/decode.js';
import { exchange } from '../remote/transport.js';

const STATUS_TIMEOUT_MS = 5000;
const TOKEN = /^[\x21-\x7e]{1,1024}$/;

export function checkedToken(text: string, source: string): string {
  const token = text.trim();
  // Claude Code expands `$NAME` in a header.
  if (TOKEN.test(token) && !token.includes('$')) return token;
  const remedy = "It must be an agent's token alone, with no space or `$` in it.";
  throw new WeirError('service.token', `${source} holds no usable token`, remedy);
}

export function readTokenFile(path: string): string {
  try {
    return checkedToken(decodeText(readFileSync(path)), path);
  } catch (error) {
    if (isWeirError(error)) throw error;
    throw new WeirError('service.token', `cannot read the token: ${describeError(error)}`, 'Check the path.');
  }
}

/** The service's mode. Rejects for a token that is not an agent's: the agent can read the files that hold it. */
export async function serviceMode(url: string, token: string | undefined): Promise<string> {
  const { role, mode } = JSON.parse(await exchange({ url, token, path: '/v1/status', timeoutMs: STATUS_TIMEOUT_MS }));
  if (role === 'agent') return String(mode);
  throw new WeirError(
    'service.role',
    "the token is a reviewer's, with which an agent could approve its own calls",
    "Give an agent's token.",
  );
}
