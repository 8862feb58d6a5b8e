/** The service over Node's own HTTP, which starts sooner than its `fetch` and has no time limit of its own. */
import type { IncomingMessage } from 'node:http';
import { type Exchange, exchangeOver, MAX_ANSWER_BYTES, type Send } from './exchange.js';

export { serviceUrl } from './exchange.js';

export function exchange(request: Exchange): Promise<string> {
  return exchangeOver(sendOverHttp, request);
}

export const sendOverHttp: Send = async (target, headers, { body, timeoutMs, signal }) => {
  // TLS costs a one-shot hook several milliseconds to load.
  const { request } = target.protocol === 'https:' ? await import('node:https') : await import('node:http');
  let timer: NodeJS.Timeout;
  return new Promise<{ status: number | undefined; text: string }>((resolve, reject) => {
    const outgoing = request(target, { method: body === undefined ? 'GET' : 'POST', headers, signal });
    const giveUp = (reason: string): void => {
      reject(new Error(reason));
      outgoing.destroy();
    };
    timer = setTimeout(giveUp, timeoutMs, `no answer within ${timeoutMs / 1000} s`);
    outgoing.on('error', reject).on('response', (response: IncomingMessage) => {
      const chunks: Buffer[] = [];
      let size = 0;
      response.on('error', reject).on('data', (chunk: Buffer) => {
        size += chunk.length;
        if (size > MAX_ANSWER_BYTES) giveUp('its answer is too large');
        else chunks.push(chunk);
      });
      response.on('end', () => resolve({ status: response.statusCode, text: Buffer.concat(chunks).toString() }));
    });
    outgoing.end(body);
  }).finally(() => clearTimeout(timer));
};
