import { Counter, collectDefaultMetrics, Gauge, Histogram, Registry } from 'prom-client';
import type { JournalRecord } from '../core/model/events.js';

const SECONDS = [0.0005, 0.001, 0.0025, 0.005, 0.01, 0.025, 0.1, 0.5, 2, 10, 60];

/** Every label's values come from a closed set: a name that a caller chooses would let it grow the registry. */
export function createMetrics() {
  const registry = new Registry();
  const registers = [registry];
  const counter = <Label extends string>(name: string, help: string, ...labelNames: Label[]): Counter<Label> =>
    new Counter({ name: `weir_${name}_total`, help, labelNames, registers });
  const gauge = (name: string, help: string): Gauge => new Gauge({ name: `weir_${name}`, help, registers });
  collectDefaultMetrics({ register: registry, eventLoopMonitoringPrecision: 100 });
  return {
    registry,
    requests: new Histogram({
      name: 'weir_request_duration_seconds',
      help: 'Requests, by route and status. Waiting for a reviewer is included.',
      labelNames: ['route', 'status'],
      buckets: SECONDS,
      registers,
    }),
    decisions: counter('decisions', 'Stored decisions, by what the host was told.', 'outcome'),
    findings: counter('findings', 'Reasons to stop a call, by check.', 'check'),
    answers: counter('answers', 'Answers to questions.', 'approved'),
    alerts: counter('alerts', 'Alerts raised, by rule.', 'rule'),
    spans: counter('spans', 'OpenTelemetry spans received.'),
    gaps: counter('lost_events', 'Events that could not be recorded, and so exposed their session.'),
    webhooks: counter('webhook_attempts', 'Webhook attempts, by result.', 'result'),
    reloads: counter('reloads', 'Reloads of policy, rules and tokens, by result.', 'result'),
    waiting: gauge('waiting_calls', 'Calls that are waiting for a reviewer.'),
    stale: gauge('policy_stale', '1 while the last reload failed, and the last good policy is in force.'),
  };
}

export type Metrics = ReturnType<typeof createMetrics>;

export function countRecord(metrics: Metrics, record: JournalRecord): void {
  if (record.type === 'approval') metrics.answers.inc({ approved: String(record.approved) });
  if (record.type !== 'decision') return;
  metrics.decisions.inc({ outcome: record.outcome });
  for (const { check } of record.findings) metrics.findings.inc({ check });
}
