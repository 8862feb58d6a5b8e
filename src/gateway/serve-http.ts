/** The gateway as a Streamable HTTP server on loopback: checks each request, and hands it to its era. */
import type { Server as HttpServer, ServerResponse } from 'node:http';
import type { AddressInfo } from 'node:net';
import { createAdaptorServer } from '@hono/node-server';
import {
  classifyInboundRequest,
  hostHeaderValidationResponse,
  isJsonContentType,
  localhostAllowedHostnames,
  localhostAllowedOrigins,
  originValidationResponse,
  readRequestBody,
} from '@modelcontextprotocol/server';
import { WeirError } from '../core/model/errors.js';
import { contextOf } from './callers.js';
import { parseExact } from './exact-json.js';
import { type HttpOptions, type Incoming, refuse, unsigned } from './http-serving.js';
import { Sessionless } from './http-sessionless.js';
import { HttpSessions } from './http-sessions.js';
import {
  type Failure,
  failure,
  fields,
  INVALID_REQUEST,
  MAX_MESSAGE_BYTES,
  MAX_MESSAGE_SIZE,
  PARSE_ERROR,
} from './messages.js';
import { report } from './report.js';

class Endpoint {
  private readonly sessions: HttpSessions;
  private readonly sessionless: Sessionless;

  constructor(private readonly options: HttpOptions) {
    this.sessions = new HttpSessions(options);
    this.sessionless = new Sessionless(options);
  }

  async fetch(request: Request, outgoing: ServerResponse): Promise<Response> {
    // A web page can reach loopback too, by DNS rebinding or a plain cross-origin POST.
    const foreign =
      hostHeaderValidationResponse(request, localhostAllowedHostnames()) ??
      originValidationResponse(request, localhostAllowedOrigins());
    if (foreign) return foreign;
    if (new URL(request.url).pathname !== '/mcp')
      return (
        (await this.options.frontDoor?.answer(request)) ??
        refuse(404, failure(INVALID_REQUEST, 'the endpoint is /mcp.'))
      );
    const claim = contextOf(request.headers, this.options.contexts);
    if ('status' in claim) return refuse(claim.status, unsigned(claim.why));
    if (request.method !== 'POST')
      return this.sessions.answer({ request, body: undefined, outgoing, context: claim.context });
    if (!isJsonContentType(request.headers.get('content-type')))
      return refuse(415, failure(INVALID_REQUEST, 'Content-Type must be application/json.'));
    const read = await readRequestBody(request, MAX_MESSAGE_BYTES);
    if (read.tooLarge) return refuse(413, failure(INVALID_REQUEST, `the message is larger than ${MAX_MESSAGE_SIZE}.`));
    let body: unknown;
    try {
      body = parseExact(read.text);
    } catch {
      return refuse(400, failure(PARSE_ERROR, 'the body is not JSON.'));
    }
    return this.route({ request, body, outgoing, context: claim.context }, claim.isOwn);
  }

  async close(): Promise<void> {
    await Promise.all([this.sessions.close(), this.sessionless.close()]);
  }

  private async route(incoming: Incoming, isOwn: boolean): Promise<Response> {
    const { request, body } = incoming;
    const header = (name: string): string | undefined => request.headers.get(name) ?? undefined;
    const route = classifyInboundRequest({
      httpMethod: 'POST',
      protocolVersionHeader: header('mcp-protocol-version'),
      mcpMethodHeader: header('mcp-method'),
      mcpNameHeader: header('mcp-name'),
      body,
    });
    if (route.kind === 'legacy') return this.sessions.answer(incoming);
    if (route.kind !== 'reject') return this.sessionless.answer(incoming, route, isOwn);
    const error = { code: route.code, message: route.message, data: route.data } as Failure['error'];
    return refuse(route.httpStatus, { error }, fields(body).id);
  }
}

export async function serveHttp(options: HttpOptions, stop: Promise<unknown>): Promise<void> {
  const endpoint = new Endpoint(options);
  const listener = createAdaptorServer({
    fetch: (request, { outgoing }) => endpoint.fetch(request, outgoing as ServerResponse),
    overrideGlobalObjects: false,
  }) as HttpServer;
  await new Promise<void>((resolve, reject) => {
    listener.once('error', ({ code }: NodeJS.ErrnoException) =>
      reject(new WeirError('mcp.port', `cannot listen on port ${options.port} (${code})`, 'Choose another --port.')),
    );
    listener.listen(options.port, '127.0.0.1', resolve);
  });
  report(`listening on http://127.0.0.1:${(listener.address() as AddressInfo).port}/mcp`);
  await stop;
  void listener.close();
  await endpoint.close();
  listener.closeAllConnections();
}
