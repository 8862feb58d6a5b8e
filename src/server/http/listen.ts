import { once } from 'node:events';
import { createServer, STATUS_CODES } from 'node:http';
import type { AddressInfo } from 'node:net';
import type { Duplex } from 'node:stream';
import { getRequestListener } from '@hono/node-server';
import { WeirError } from '../../core/model/errors.js';
import { printable } from '../../text/printable.js';
import { badRequest, bodyOf, Refusal } from './refusal.js';
import type { App } from './request.js';

const GRACE_MS = 10_000;
const TIMEOUTS = {
  headersTimeout: 20_000,
  /** For receiving a request. Waiting for a reviewer does not count. */
  requestTimeout: 60_000,
  connectionsCheckingInterval: 5000,
  /** Longer than clients and load balancers keep an idle connection, or one could be closed just as it is used. */
  keepAliveTimeout: 125_000,
};

export interface Listener {
  address: AddressInfo;
  /** Takes no more connections, and resolves when the requests under way are answered or out of time. */
  close(): Promise<void>;
}

function refusalOfBadHttp(code: string | undefined): Refusal {
  if (code === 'HPE_HEADER_OVERFLOW')
    return new Refusal(431, 'request.too-large', 'the headers are larger than 16 KB', 'Send fewer.');
  if (code === 'ERR_HTTP_REQUEST_TIMEOUT')
    return new Refusal(408, 'request.slow', 'the request took too long to arrive', 'Send it again.');
  return badRequest('the request is not valid HTTP', 'Use plain HTTP/1.1, with a Host header.');
}

function refuseConnection({ code }: NodeJS.ErrnoException, socket: Duplex): void {
  const refusal = refusalOfBadHttp(code);
  const body = JSON.stringify(bodyOf(refusal));
  const head = [`HTTP/1.1 ${refusal.status} ${STATUS_CODES[refusal.status]}`, 'connection: close'];
  head.push('content-type: application/json', `content-length: ${body.length}`);
  if (socket.writable) socket.write(`${head.join('\r\n')}\r\n\r\n${body}`);
  socket.destroy();
}

export async function listen(app: App, port: number, bind: string): Promise<Listener> {
  const errorHandler = (): Response => Response.json(bodyOf(refusalOfBadHttp(undefined)), { status: 400 });
  const server = createServer(
    { ...TIMEOUTS, requireHostHeader: false },
    getRequestListener(app.fetch, { errorHandler }),
  );
  server.on('clientError', refuseConnection).listen(port, bind);
  await once(server, 'listening').catch(({ code, message }: NodeJS.ErrnoException) => {
    const [cause, remedy] =
      code === 'EADDRINUSE'
        ? ['the port is in use', 'Stop what listens there, or choose another with --port.']
        : [code ?? message, "Give --bind one of this machine's addresses, and --port one that you may use."];
    throw new WeirError('serve.listen', `cannot listen on ${printable(bind, 80)}:${port}: ${cause}`, remedy);
  });
  return {
    address: server.address() as AddressInfo,
    async close() {
      const deadline = setTimeout(() => server.closeAllConnections(), GRACE_MS);
      await new Promise((resolve) => server.close(resolve));
      clearTimeout(deadline);
    },
  };
}
