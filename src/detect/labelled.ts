/** An event as rules see it: what happened, with what the guard and the taxonomy made of it. */
import type { Args, FieldLabel, Finding, Json, PromptEvent, Verdict } from '../core/model/events.js';
import type { Policy } from '../core/model/policy.js';
import type { Outcome, SourceTrust, ToolRole } from '../traces/trace.js';

export const KINDS = ['user_input', 'agent_output', 'tool_call', 'tool_result'] as const;
export type Kind = (typeof KINDS)[number];

/** Where an event stands. */
export interface Place {
  seq: number;
  source?: string;
  line?: number;
}

export interface LabelledEvent extends Place {
  kind: Kind;
  time: number | undefined;
  /** Calls and results. */
  tool: string | undefined;
  role: ToolRole | undefined;
  args: Args | undefined;
  /** Results. */
  trust: SourceTrust | undefined;
  outcome: Outcome | undefined;
  /** Prompts. */
  origin: PromptEvent['origin'] | undefined;
  /** Everything but calls. A prompt or an answer is one field. */
  text: readonly string[];
  fields: readonly FieldLabel[];
  /** Calls. */
  effects: readonly string[];
  /** The policy's tools that the parts of a command were judged as. */
  steps: readonly string[];
  findings: readonly Finding[];
  verdict: Verdict | undefined;
  /** The question that was put for the call, and whether this event is the call's coming back after the yes. */
  question?: { id: string; isApproved: boolean };
  /** Says which arguments are credentials. Absent where the arguments are redacted already. */
  policy?: () => Policy;
}

/** A field or an argument, as one end of a flow. */
export interface Value {
  path: string;
  text: string;
  private?: boolean;
}

/** One scalar among a call's arguments. */
export interface Leaf {
  /** Such as `to[1]` or `options.cc`. */
  path: string;
  value: string | number | boolean | null;
}

/** Walks without recursion, since arguments may be nested to any depth. Paths stop growing at some length. */
export function leavesOf(args: Args): Leaf[] {
  const leaves: Leaf[] = [];
  const pending: [string, Json][] = Object.entries(args).reverse();
  for (let next = pending.pop(); next; next = pending.pop()) {
    const [path, value] = next;
    if (typeof value !== 'object' || value === null) leaves.push({ path, value });
    else {
      for (const [key, item] of Object.entries(value).reverse())
        pending.push([path.length > 200 ? path : Array.isArray(value) ? `${path}[${key}]` : `${path}.${key}`, item]);
    }
  }
  return leaves;
}

/** Whether `path` is the argument `name`, or lies inside it. List positions in `path` need not be named. */
export function isInArgument(path: string, name: string): boolean {
  if (name === '*' || path === name) return true;
  const inside = (text: string): boolean => text.startsWith(name) && '.['.includes(text[name.length] ?? '.');
  return inside(path) || (path.includes('[') && inside(path.replace(/\[\d+\]/g, '')));
}
