import type { Guard } from '../../guard/api.js';
import { type ConnectOptions, connectOver } from './connect.js';
import { sendOverHttp } from './transport.js';

export type { ConnectOptions };

const DEFAULT_TIMEOUT_MS = 600_000;

/** A guard whose policy and state are those of a running `weir serve`. */
export function connectGuard(options: ConnectOptions): Guard {
  return connectOver(sendOverHttp, { ...options, timeoutMs: options.timeoutMs ?? DEFAULT_TIMEOUT_MS });
}
