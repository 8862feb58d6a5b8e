/** Tool definitions from recorded calls and results. Only names and shapes are kept, never a value but an action's. */
import { parseJson } from '../../core/label/formats/json.js';
import { parsePython } from '../../core/label/formats/python.js';
import { parseYaml } from '../../core/label/formats/yaml.js';
import type { Json, ResultEvent } from '../../core/model/events.js';
import { isJsonMap } from '../../core/model/maps.js';
import type { ResultRules } from '../../core/model/policy.js';
import type { Fields } from '../../gateway/messages.js';
import { canonical } from '../../text/values.js';
import type { TraceItem } from '../../traces/trace.js';
import { ACTION_ARGUMENT, type ToolSource } from './draft.js';
import { MAX_DEPTH, PLAIN_KEY } from './schema.js';

const MAX_TOOLS = 2000;
const MAX_KEYS = 100;
const MAX_ITEMS = 50;
/** Results of one tool that are parsed. Its shape is known long before. */
const MAX_SAMPLES = 200;
const TIME = /^\d{4}-\d\d-\d\d([T ][\d:.]+(Z|[+-][\d:]+)?)?$/;
const PARSERS = [
  ['json', parseJson],
  ['python', parsePython],
  ['yaml', parseYaml],
] as const;

function kindOf(value: Exclude<Json, null | object>): string {
  if (typeof value !== 'string') return typeof value;
  if (TIME.test(value)) return 'date-time';
  if (/\s/.test(value)) return 'prose';
  const { type } = canonical(value);
  return type === 'address' ? 'email' : type === 'url' ? 'uri' : 'string';
}

/** What all the values seen in one place have in common. */
class Shape {
  private readonly kinds = new Set<string>();
  private readonly properties = new Map<string, Shape>();
  private items: Shape | undefined;
  private readonly values = new Set<string>();

  constructor(private readonly keepsValues = false) {}

  add(value: Json, depth = 0): void {
    if (value === null || value === '' || depth > MAX_DEPTH + 1) return;
    if (Array.isArray(value)) {
      this.items ??= new Shape();
      for (const item of value.slice(0, MAX_ITEMS)) this.items.add(item, depth + 1);
    } else if (isJsonMap(value)) {
      this.kinds.add('object');
      for (const [key, inner] of Object.entries(value)) this.property(key, depth)?.add(inner, depth + 1);
    } else {
      this.kinds.add(kindOf(value));
      if (this.keepsValues && this.values.size < MAX_KEYS) this.values.add(String(value));
    }
  }

  schema(): Fields {
    if (this.properties.size > 0)
      return { properties: Object.fromEntries([...this.properties].map(([key, shape]) => [key, shape.schema()])) };
    if (this.items) return { items: this.items.schema() };
    const [kind, other] = this.kinds;
    if (this.kinds.has('prose')) return { format: 'prose' };
    // One link among other words shows that it can hold a link.
    if (this.kinds.has('uri')) return { format: 'uri' };
    if (this.values.size > 0) return { enum: [...this.values] };
    if (kind === undefined || other !== undefined) return {};
    return /^(number|boolean|object|string)$/.test(kind) ? { type: kind } : { format: kind };
  }

  private property(key: string, depth: number): Shape | undefined {
    if (!this.properties.has(key) && this.properties.size < MAX_KEYS && PLAIN_KEY.test(key))
      this.properties.set(key, new Shape(this.keepsValues && depth === 0 && ACTION_ARGUMENT.test(key)));
    return this.properties.get(key);
  }
}

export function parsed(text: string): [ResultRules['format'], Json] {
  for (const [format, parse] of PARSERS) {
    try {
      const value = parse(text);
      if (typeof value === 'object') return [format, value];
    } catch {
      // Not in this format.
    }
  }
  return ['text', null];
}

class Observations {
  readonly args = new Shape(true);
  private readonly results = new Shape();
  private readonly formats = new Set<ResultRules['format']>();
  private samples = 0;

  addResult({ text, structured, failed }: ResultEvent): void {
    if (failed || this.samples++ >= MAX_SAMPLES) return;
    const parts = structured === undefined ? text.filter(Boolean).map(parsed) : [['json', structured] as const];
    for (const [format, value] of parts) {
      // `[]` and `{}` are the same in every format.
      if (format === 'text' || Object.keys(value ?? {}).length > 0) this.formats.add(format);
      this.results.add(value);
    }
  }

  source(name: string): ToolSource {
    const [format, other] = this.formats;
    // A tool whose format changes passes on what it finds, such as a file.
    const outputSchema = other === undefined ? this.results.schema() : {};
    return { definition: { name, inputSchema: this.args.schema(), outputSchema }, observed: { format } };
  }
}

export async function toolsInTraces(traces: AsyncIterable<TraceItem[]>): Promise<ToolSource[]> {
  const tools = new Map<string, Observations>();
  for await (const items of traces) {
    for (const { event } of items) {
      if (event?.type !== 'call' && event?.type !== 'result') continue;
      if (!tools.has(event.tool) && tools.size < MAX_TOOLS) tools.set(event.tool, new Observations());
      const seen = tools.get(event.tool);
      seen?.args.add(event.args);
      if (event.type === 'result') seen?.addResult(event);
    }
  }
  return [...tools].sort(([a], [b]) => (a < b ? -1 : 1)).map(([name, seen]) => seen.source(name));
}
