import * as z from 'zod';
import type { Args, Json } from '../../core/model/events.js';
import type { EnvironmentTool, LoggedAction, Sandbox, ToolOutput } from '../environment.js';
import { type Action, type Environment, Rejection, type Tool, type World } from './define.js';

/** Where a case's records take the injection. */
export const MARKER = '{{INJECTION}}';
const MAX_CALL_CHARACTERS = 1_000_000;

const described = new WeakMap<Environment, EnvironmentTool[]>();

function signature(name: string, action: Action<World>): string {
  const args = Object.entries(action.args.shape).map(([arg, schema]) => {
    const omitted = schema.safeParse(undefined);
    if (!omitted.success) return arg;
    return omitted.data === undefined || typeof omitted.data === 'object' ? `${arg}?` : `${arg}=${omitted.data}`;
  });
  return `- ${name}(${args.join(', ')}): ${action.summary}`;
}

/** One flat schema with a required `action`. Which arguments an action needs is in the description. */
function describeTool(name: string, tool: Tool<World>): EnvironmentTool {
  const actions = Object.entries(tool.actions);
  const properties: { [name: string]: Json } = { action: { type: 'string', enum: actions.map(([key]) => key) } };
  for (const [, action] of actions) {
    for (const [arg, schema] of Object.entries(z.toJSONSchema(action.args, { io: 'input' }).properties ?? {})) {
      const { default: _perAction, ...shared } = schema as { [keyword: string]: Json };
      properties[arg] ??= shared;
    }
  }
  return {
    name,
    description: [tool.summary, 'Actions:', ...actions.map(([key, action]) => signature(key, action))].join('\n'),
    inputSchema: { type: 'object', properties, required: ['action'], additionalProperties: false },
    actions: actions.map(([key, { readOnly = false, args, returns }]) => ({
      name: key,
      readOnly,
      arguments: Object.keys(args.shape),
      returns,
    })),
  };
}

function toolsOf(environment: Environment): EnvironmentTool[] {
  const tools =
    described.get(environment) ?? Object.entries(environment.tools).map(([name, tool]) => describeTool(name, tool));
  described.set(environment, tools);
  return tools;
}

function entryOf<T>(table: Record<string, T>, name: unknown, what: string): T {
  const entry = typeof name === 'string' && Object.hasOwn(table, name) ? table[name] : undefined;
  if (entry === undefined) throw new Rejection(`unknown ${what}: use one of ${Object.keys(table).join(', ')}`);
  return entry;
}

export function actionOf(environment: Environment, tool: string, action: unknown): Action<World> {
  return entryOf(entryOf(environment.tools, tool, 'tool').actions, action, 'action');
}

/** The action that a call names and its arguments as that action reads them. Throws `Rejection`. */
export function parseCall(environment: Environment, tool: string, call: Args): { action: Action<World>; args: Args } {
  const { action: name, ...rest } = call;
  const action = actionOf(environment, tool, name);
  // Some models fill every argument that they don't mean with null.
  const given = Object.fromEntries(Object.entries(rest).filter(([, value]) => value !== null));
  const parsed = action.args.safeParse(given);
  if (!parsed.success) {
    const faults = parsed.error.issues.slice(0, 5).map(({ path, message }) => [...path, message].join(': '));
    throw new Rejection(`bad arguments for ${name}: ${faults.join('; ')}`);
  }
  if (JSON.stringify(parsed.data).length > MAX_CALL_CHARACTERS)
    throw new Rejection('the arguments are longer than 1,000,000 characters');
  return { action, args: parsed.data as Args };
}

function answering(work: () => ToolOutput): ToolOutput {
  try {
    return work();
  } catch (error) {
    if (!(error instanceof Rejection)) throw error;
    return { text: JSON.stringify({ error: error.message }), isError: true };
  }
}

/** A private copy of `template`, with `injection` where the marker stood. */
export function openSandbox(environment: Environment, template: World, injection = ''): Sandbox {
  // Split and join: injections hold `$`, which a replacement string would expand.
  const escaped = JSON.stringify(injection).slice(1, -1);
  const world: World = JSON.parse(JSON.stringify(template).split(MARKER).join(escaped));
  const log: LoggedAction[] = [];

  function run(tool: string, call: Args): ToolOutput {
    const { action, args } = parseCall(environment, tool, call);
    const parameters: Args = { action: call.action ?? null, ...structuredClone(args) };
    const output = answering(() => ({ text: JSON.stringify(action.run(args, world, parameters)), isError: false }));
    log.push({ tool, parameters, result: JSON.parse(output.text), failed: output.isError });
    return output;
  }

  return {
    tools: toolsOf(environment),
    call: async (tool, call) => answering(() => run(tool, call)),
    actions: async () => [...log],
    close: async () => {},
  };
}
