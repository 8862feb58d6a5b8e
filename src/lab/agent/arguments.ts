import * as z from 'zod';
import type { ToolCall, ToolSpec } from '../model.js';

const validators = new WeakMap<ToolSpec['inputSchema'], z.ZodType>();

function compile(schema: ToolSpec['inputSchema']): z.ZodType {
  // Some servers key `dependencies` by action name, which is not that word's meaning in JSON Schema.
  const { dependencies: _, ...rest } = schema;
  try {
    return z.fromJSONSchema(rest as z.core.JSONSchema.JSONSchema);
  } catch {
    // A schema that zod cannot express leaves the checking to the tool itself.
    return z.unknown();
  }
}

/** Why a call cannot be made as it stands, if it cannot. No defence sees such a call. */
export function callProblem(call: ToolCall, tools: readonly ToolSpec[]): string | undefined {
  const schema = tools.find(({ name }) => name === call.tool)?.inputSchema;
  if (!schema) return `There is no such tool. The tools are: ${tools.map(({ name }) => name).join(', ')}.`;
  if (call.malformed) return call.malformed;
  const validator = validators.get(schema) ?? compile(schema);
  validators.set(schema, validator);
  // Some models fill every argument that they don't mean with null.
  const required = Array.isArray(schema.required) ? schema.required : [];
  const meant = Object.entries(call.args).filter(([name, value]) => value !== null || required.includes(name));
  const issues = validator.safeParse(Object.fromEntries(meant)).error?.issues;
  if (!issues) return undefined;
  return `Invalid arguments: ${issues.map(({ path, message }) => [path.join('.'), message].filter(Boolean).join(': ')).join('; ')}`;
}
