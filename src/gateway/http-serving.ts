/** What the gateway's HTTP server does alike in both eras. */
import type { ServerResponse } from 'node:http';
import type { Context } from '../core/model/events.js';
import { roomIn } from './backpressure.js';
import type { ContextSource } from './callers.js';
import { type Client, type Failure, fields, INVALID_REQUEST, isId, replyFrame, type Server } from './messages.js';
import type { FrontDoor } from './oauth/front-door.js';

export const MAX_SESSIONS = 64;
/** Callers may share a server, so one that has stopped reading is cut off before long. */
const STALL_MS = 20_000;

export interface HttpOptions {
  port: number;
  /** Starts the servers for one session. Sessions of the same `name` share their state. */
  open(client: Client, name: string | undefined, context: Context | undefined): Server;
  contexts: ContextSource;
  /** The name for callers that give none. */
  session: string | undefined;
  /** With several servers, a credential that is meant for one must not reach the others. */
  relaysAuthorization: boolean;
  frontDoor?: FrontDoor;
}

/** One HTTP request, with its parsed body and the context that it may claim. */
export interface Incoming {
  request: Request;
  body: unknown;
  outgoing: ServerResponse;
  context: Context | undefined;
}

export function roomInAll(responses: Iterable<ServerResponse>): Promise<void> | undefined {
  const full = [...responses].find((response) => response.writableNeedDrain);
  const timer = full && setTimeout(() => full.destroy(), STALL_MS);
  return full && roomIn(full)?.then(() => clearTimeout(timer));
}

export function refuse(status: number, reply: Failure, id: unknown = null, headers?: Record<string, string>): Response {
  return Response.json(replyFrame(isId(id) ? id : null, reply), { status, headers });
}

/** An application may pass this on to a caller. */
export function unsigned(message: string): Failure {
  return { error: { code: INVALID_REQUEST, message } };
}

export async function relayRefusal(
  { frontDoor }: HttpOptions,
  { request, body }: Incoming,
  status: number,
  reply: Failure,
): Promise<Response> {
  const headers = reply.http && (await frontDoor?.challenge(reply.http, request));
  return refuse(status, reply, fields(body).id, headers ?? reply.http?.headers);
}

export function relayedHeaders(
  { relaysAuthorization }: HttpOptions,
  request: Request | undefined,
): Record<string, string> {
  const relayed = ([name]: [string, string]): boolean =>
    name.startsWith('mcp-param-') || (name === 'authorization' && relaysAuthorization);
  return Object.fromEntries([...(request?.headers ?? [])].filter(relayed));
}
