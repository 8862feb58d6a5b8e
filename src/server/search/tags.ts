/** What items can be filtered by. */
import type { Context, Finding } from '../../core/model/events.js';
import { digest } from '../../store/digest.js';

export const tag = {
  outcome: (outcome: string): string => `outcome ${outcome}`,
  rule: (rule: string): string => `rule ${rule}`,
  severity: (severity: string): string => `severity ${severity}`,
  tool: (tool: string): string => `tool ${tool}`,
  session: (key: string): string => `session ${key}`,
  context: (key: string, value: string): string => `context ${JSON.stringify([key, value])}`,
};

export function contextTags(context: Context = {}): string[] {
  return Object.entries(context).map(([key, value]) => tag.context(key, String(value)));
}

export function ruleTags(findings: Pick<Finding, 'rule'>[]): string[] {
  return [...new Set(findings.map(({ rule }) => tag.rule(rule)))];
}

export function itemId(kind: 'session' | 'stop' | 'question' | 'alert', ...names: (string | number)[]): string {
  return digest(JSON.stringify([kind, ...names]));
}
