/** Tool definitions from an agent's own module, or from a JSON file in MCP's or a model provider's format. */
import { readFileSync } from 'node:fs';
import { resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { WeirError } from '../../core/model/errors.js';
import type { Json } from '../../core/model/events.js';
import type { Fields } from '../../gateway/messages.js';
import { redact } from '../../gateway/report.js';
import { decodeText } from '../../text/decode.js';
import { printable } from '../../text/printable.js';
import type { ToolSource } from './draft.js';
import { MAX_DEPTH } from './schema.js';

/** MCP and the AI SDK; Anthropic; OpenAI and Google; LangChain. */
const SCHEMA_KEYS = ['inputSchema', 'input_schema', 'parameters', 'schema'];
const MAX_NESTING = 5;
const REMEDY = 'Give a JavaScript module that exports the tools or their agent, or a JSON list of tool definitions.';

type Loose = Record<string, unknown>;
type StandardSchema = { jsonSchema?: { input(options: object): Json } };

const loose = (value: unknown): Loose => Object(value ?? {});

/** Zod before 4.2 cannot write JSON Schema by itself. Names and types are all that a draft needs. */
function outlineOfZod(schema: unknown, depth = 0): Fields {
  const { shape, element, options, _def } = loose(schema);
  const { innerType, schema: refined, typeName, type } = loose(_def);
  if (depth > 2 * MAX_DEPTH) return {};
  if (innerType ?? refined) return outlineOfZod(innerType ?? refined, depth + 1);
  if (element) return { items: outlineOfZod(element, depth + 1) };
  if (Array.isArray(options) && options.every((option) => typeof option === 'string')) return { enum: options };
  if (!shape)
    return {
      type: String(typeName ?? type)
        .replace(/^Zod/, '')
        .toLowerCase(),
    };
  const entries = Object.entries(loose(shape)).map(([key, inner]) => [key, outlineOfZod(inner, depth + 1)]);
  return { properties: Object.fromEntries(entries) };
}

async function jsonSchemaOf(given: unknown): Promise<Json> {
  const standard = loose(given)['~standard'] as StandardSchema | undefined;
  if (standard?.jsonSchema)
    return standard.jsonSchema.input({ target: 'draft-2020-12', libraryOptions: { unrepresentable: 'any' } });
  if (loose(given)._def) return outlineOfZod(given);
  // The AI SDK wraps a schema, and may make it only on demand.
  const wrapped = typeof given === 'function' ? given() : given;
  return ((await loose(wrapped).jsonSchema) ?? wrapped ?? {}) as Json;
}

/** Tools stand alone, in a list, in a map by name, or under an agent's `tools`. */
function* toolsIn(value: unknown, key: string, depth = 0): Generator<[string, Loose]> {
  if (typeof value !== 'object' || value === null || depth > MAX_NESTING) return;
  const holder = loose(value);
  const { name, description, execute, tools, options } = holder;
  const described = typeof name === 'string' || typeof description === 'string' || typeof execute === 'function';
  const own = tools ?? loose(options).tools;
  if (own === undefined && described && SCHEMA_KEYS.some((schema) => holder[schema] !== undefined))
    yield [typeof name === 'string' ? name : key, holder];
  else if (own !== undefined && depth > 0) yield* toolsIn(own, key, depth + 1);
  else if (Array.isArray(value) || [Object.prototype, null].includes(Object.getPrototypeOf(value)))
    for (const [inner, child] of Object.entries(value)) yield* toolsIn(child, inner, depth + 1);
}

async function load(path: string): Promise<unknown> {
  try {
    const bytes = readFileSync(path);
    if (/\.[cm]?[jt]sx?$/i.test(path)) return await import(pathToFileURL(resolve(path)).href);
    return JSON.parse(decodeText(bytes));
  } catch (error) {
    const { code, message } = error as NodeJS.ErrnoException;
    const cause = code === 'ENOENT' ? 'there is no such file' : printable(redact(String(message)), 300);
    const remedy = code === 'ERR_UNKNOWN_FILE_EXTENSION' ? 'Compile it, and give the JavaScript file.' : REMEDY;
    throw new WeirError('draft.tools', `cannot read the tools in ${path}: ${cause}`, remedy);
  }
}

export async function toolsInFile(path: string): Promise<ToolSource[]> {
  const sources: ToolSource[] = [];
  for (const [name, tool] of new Map(toolsIn(await load(path), ''))) {
    const inputSchema = await jsonSchemaOf(SCHEMA_KEYS.map((key) => tool[key]).find(Boolean));
    const outputSchema = await jsonSchemaOf(tool.outputSchema);
    const { description = '', annotations = {} } = tool as Fields;
    sources.push({ definition: { name, description, annotations, inputSchema, outputSchema } });
  }
  if (sources.length === 0) throw new WeirError('draft.tools', `${path} holds no tool`, REMEDY);
  return sources;
}
