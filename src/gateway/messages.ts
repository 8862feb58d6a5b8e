/**
 * The gateway's view of JSON-RPC. Each layer (connection, guard, hub) is a `Server` that wraps another, and
 * passes on whatever it has no business with, so methods and fields that Weir has never heard of get through.
 */
import type { Json } from '../core/model/events.js';
import { isJsonMap } from '../core/model/maps.js';

export const MAX_MESSAGE_BYTES = 32 * 1024 * 1024;
export const MAX_MESSAGE_SIZE = '32 MB';
/** What may wait for a peer that does not read. */
export const MAX_UNREAD_BYTES = 2 * MAX_MESSAGE_BYTES;

export const PARSE_ERROR = -32700;
export const INVALID_REQUEST = -32600;
export const METHOD_NOT_FOUND = -32601;
export const INVALID_PARAMS = -32602;
export const INTERNAL_ERROR = -32603;

export const META_VERSION = 'io.modelcontextprotocol/protocolVersion';
export const META_CAPABILITIES = 'io.modelcontextprotocol/clientCapabilities';
export const META_SUBSCRIPTION = 'io.modelcontextprotocol/subscriptionId';
export const ACKNOWLEDGED = 'notifications/subscriptions/acknowledged';

export type Fields = { [name: string]: Json };
export type Id = string | number;

/** A request or a notification, without its id: ids belong to one connection. */
export interface Message {
  method: string;
  params?: Fields;
}

export interface Failure {
  error: { code: number; message: string; data?: Json };
  /** The status and headers with which a remote server refused, for a client that speaks HTTP. */
  http?: { status: number; headers: Record<string, string> };
  /** Weir wrote this error, so it holds no outside text. */
  own?: boolean;
  /** The server had lost its session and did not run the request, which may so be sent again. */
  unrun?: boolean;
}
export type Reply = { result: Fields; error?: undefined } | (Failure & { result?: undefined });

/** A message as it stands on the wire. */
export type Frame = Partial<Message> & { jsonrpc: '2.0'; id?: Id | null; result?: Fields; error?: Failure['error'] };

/** The way back to a client. */
export interface Client {
  request(message: Message, signal: AbortSignal): Promise<Reply>;
  notify(message: Message): void;
  /** While the client is behind in reading, the promise that it has caught up. */
  room?(): Promise<void> | undefined;
}

/** One request of a client, while it is open. What is sent through it travels on that request's stream. */
export interface Exchange extends Client {
  id: Id;
  /** Aborted when the client cancels or goes away. */
  signal: AbortSignal;
  /** HTTP headers that are meant for the server. */
  headers?: Record<string, string>;
}

export interface Server {
  /** A server's failure is a reply. This rejects only when the guard fails, and the client then gets nothing. */
  request(message: Message, exchange: Exchange): Promise<Reply>;
  notify(message: Message): void;
  close(): Promise<void>;
}

/** The value if it is an object, else an empty one. */
export function fields(value: unknown): Fields {
  return isJsonMap(value) ? value : {};
}

/** The objects in a list. */
export function records(value: unknown): Fields[] {
  return Array.isArray(value) ? value.filter(isJsonMap) : [];
}

export function isId(value: unknown): value is Id {
  return typeof value === 'string' || typeof value === 'number';
}

/** Exactly one of request, notification, result and error: readers could differ over which a mixture is. */
export function isFrame(value: unknown): value is Frame {
  if (!isJsonMap(value) || value.jsonrpc !== '2.0') return false;
  const { id, method, params, result, error } = value;
  if ([method, result, error].filter((part) => part !== undefined).length !== 1) return false;
  if (result !== undefined) return isId(id) && isJsonMap(result);
  if (error !== undefined) return isJsonMap(error) && typeof error.message === 'string';
  return typeof method === 'string' && (id === undefined || isId(id)) && (params === undefined || isJsonMap(params));
}

export function metaOf(params: Fields | undefined): Fields {
  return fields(params?._meta);
}

export function withMeta(params: Fields | undefined, meta: Fields): Fields {
  return { ...params, _meta: { ...metaOf(params), ...meta } };
}

/** From 2026-07-28 there is no handshake, and each request names its revision. */
export function isSessionless({ params }: Message): boolean {
  return typeof metaOf(params)[META_VERSION] === 'string';
}

export function failure(code: number, message: string): Failure {
  return { error: { code, message: `Weir: ${message}` }, own: true };
}

export const CANCELLED = failure(INTERNAL_ERROR, 'the request was cancelled.');

/** A result of Weir's own making, in the era of the request that it answers. */
export function complete(request: Message, result: Fields): Reply {
  return { result: isSessionless(request) ? { ...result, resultType: 'complete' } : result };
}

export function replyFrame(id: Id | null, reply: Reply): Frame {
  return reply.error ? { jsonrpc: '2.0', id, error: reply.error } : { jsonrpc: '2.0', id, result: reply.result };
}
