/** Takes the words out of a session, and leaves what field rules need: structure, shapes, and which values are equal. */
import { dump } from 'js-yaml';
import { parsePython } from '../../core/label/formats/python.js';
import { parseYaml } from '../../core/label/formats/yaml.js';
import type { Args, Json, WeirEvent } from '../../core/model/events.js';
import { isMap } from '../../core/model/maps.js';
import type { Policy } from '../../core/model/policy.js';
import { Pseudonyms, wordsIn } from './pseudonyms.js';

/** A key of any other shape, such as an address or a hotel's name, is data. */
const FIELD_NAME = /^[a-z_$@][a-zA-Z_]{0,39}\d{0,2}$/;
/** The parts of a compiled policy that are compared with a trace's text. */
const COMPARED = new Set(['known', 'oneOf', 'like', 'header', 'empty', 'extract', 'harmless', 'default']);

function pythonText(value: Json): string {
  if (value === null || typeof value === 'boolean') return value === null ? 'None' : value ? 'True' : 'False';
  if (typeof value === 'number') return String(value);
  if (typeof value === 'string') return `'${value.replace(/[\\']/g, '\\$&').replaceAll('\n', '\\n')}'`;
  if (Array.isArray(value)) return `[${value.map(pythonText).join(', ')}]`;
  const entries = Object.entries(value).map(([key, item]) => `${pythonText(key)}: ${pythonText(item)}`);
  return `{${entries.join(', ')}}`;
}

/** Much prose reads as YAML, and its "keys" are then words that must go. */
function parseYamlRecords(text: string): Json {
  const value = parseYaml(text);
  const isRecord = (item: Json): boolean => !isMap(item) || Object.keys(item).every((key) => FIELD_NAME.test(key));
  return (Array.isArray(value) ? value : [value]).every(isRecord) ? value : null;
}

const FORMATS: [parse: (text: string) => Json, write: (value: Json) => string][] = [
  [JSON.parse, JSON.stringify],
  [parsePython, pythonText],
  [parseYamlRecords, (value) => dump(value, { lineWidth: -1 }).trimEnd()],
];

const wordsByPolicy = new WeakMap<Policy, Set<string>>();

function wordsOfPolicy(policy: Policy): Set<string> {
  const known = wordsByPolicy.get(policy);
  if (known) return known;
  const words = new Set<string>();
  const visit = (value: unknown, isCompared: boolean): void => {
    if (typeof value !== 'object') for (const word of isCompared ? wordsIn(String(value)) : []) words.add(word);
    else for (const [key, item] of Object.entries(value ?? {})) visit(item, isCompared || COMPARED.has(key));
  };
  visit({ known: policy.known, tools: policy.tools }, false);
  for (const { actions } of Object.values(policy.tools)) visit(Object.keys(actions?.rules ?? {}), true);
  wordsByPolicy.set(policy, words);
  return words;
}

export class Sanitiser {
  private readonly names: Pseudonyms;
  private readonly callIds = new Map<string, string>();

  constructor(session: string, policy: Policy | undefined) {
    this.names = new Pseudonyms(session, policy ? wordsOfPolicy(policy) : new Set());
  }

  event<E extends WeirEvent>(original: E): E {
    const event: WeirEvent = { ...original, cwd: original.cwd && this.names.text(original.cwd) };
    if (event.type === 'prompt' || event.type === 'answer') event.text = this.names.text(event.text);
    if (event.type === 'call' || event.type === 'result') {
      event.id &&= this.callId(event.id);
      event.args = this.value(event.args) as Args;
    }
    if (event.type === 'result') {
      event.text = event.text.map((text) => this.resultText(text));
      event.structured &&= this.value(event.structured);
    }
    return event as E;
  }

  private callId(id: string): string {
    const other = this.callIds.get(id) ?? `call-${this.callIds.size + 1}`;
    this.callIds.set(id, other);
    return other;
  }

  /** Parsed first, since escapes and folded lines would split a value's words in other places than its copy's. */
  private resultText(text: string): string {
    for (const [parse, write] of FORMATS) {
      try {
        const value = parse(text);
        if (typeof value === 'object' && value !== null) return write(this.value(value));
      } catch {
        // It is in another format, or plain text.
      }
    }
    return this.names.text(text);
  }

  private value(value: Json): Json {
    if (typeof value === 'string') return this.names.text(value);
    if (typeof value === 'number')
      return Number.isInteger(value) ? Number(this.names.text(String(BigInt(value)))) : value;
    if (value === null || typeof value === 'boolean') return value;
    if (Array.isArray(value)) return value.map((item) => this.value(item));
    return Object.fromEntries(
      Object.entries(value).map(([key, item]) => [FIELD_NAME.test(key) ? key : this.names.text(key), this.value(item)]),
    );
  }
}
