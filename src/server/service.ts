import type { LocalGuard } from '../guard/api.js';
import type { Changes } from './changes.js';
import type { Configuration } from './configuration.js';
import type { LiveDetection } from './live/detection.js';
import type { Metrics } from './metrics.js';
import type { Search } from './search/search.js';
import type { AlertBook } from './team/alerts.js';
import type { Waiters } from './team/waiters.js';
import type { Threads } from './threads.js';

export interface Limits {
  /** Seconds for which a stopped call waits. When set, even to 0, only reviewers answer: no host asks its own user. */
  wait?: number;
  maxBodyBytes: number;
  /** Requests a second, for each token. */
  rate: number;
  allowedHosts: string[];
}

/** The parts that routes work with. */
export interface Service {
  /** The guard under the policy now in force. */
  guard(): LocalGuard;
  limits: Limits;
  configuration: Configuration;
  /** Any change that the console shows. `closed` once the service is shutting down. */
  changes: Changes;
  waiters: Waiters;
  threads: Threads;
  metrics: Metrics;
  alerts: AlertBook;
  search: Search;
  detection: LiveDetection;
}
