/** Events as the journal and questions may hold them: without credentials, and of bounded size. */

import { hidePasswords } from '../../text/passwords.js';
import { isSecretName } from '../../text/secret-names.js';
import { redactSecrets } from '../../text/secrets.js';
import type { Args, Context, FieldLabel, Json } from '../model/events.js';
import { LIMITS } from '../model/limits.js';
import type { Policy } from '../model/policy.js';
import { resolveCall } from '../model/tools.js';
import { fieldsOf, type Labelled } from './labels.js';

const HIDDEN = '[redacted credential]';
const SHORTEST_SECRET = 4;
/** A finding shows this much of a value. */
const SHOWN = 79;
const LABELS = 1000;
export const LABEL_CHARACTERS = 200;
/** Read past a cut, so that a credential which the cut divides is still recognised. */
const MARGIN = 4096;

export function redactedContext(context: Context | undefined): Context | undefined {
  return context && (new Redactor().json(context) as Context);
}

export class Redactor {
  truncated = false;
  /** What a record loses besides credentials. */
  hides = (text: string): string => hidePasswords(text, this.passwords);
  private readonly passwords = new Set<string>();
  private left: number = LIMITS.recordCharacters;
  /** Not all will fit, so each text takes only a share of what is left. */
  private sharing = false;
  /** Values of credential arguments, which a tool may repeat in its result. */
  private readonly secrets = new Set<string>();

  text(text: string): string {
    const limit = this.sharing ? Math.max(this.left >> 3, Math.min(this.left, LABEL_CHARACTERS)) : this.left;
    const kept = this.within(text, limit, this.hides);
    this.truncated ||= text.length > limit;
    this.left = Math.max(0, this.left - Math.min(text.length, limit) - 1);
    return kept;
  }

  args(policy: Policy, tool: string, args: Args): Args {
    const call = resolveCall(policy, tool, args);
    const declared = call.rules?.args ?? {};
    const credentials = Object.keys({ ...declared, ...call.args }).filter(
      (name) => (declared[name] ?? declared['*'])?.role === 'credential',
    );
    const names = new Set(credentials.flatMap((name) => [name, name.replace(/(?:\.\*)+$/, '').replace(/^.*\./, '')]));
    const [left, kept] = [this.left, this.value(args, names, 0, false) as Args];
    if (this.secrets.size === 0 && !this.truncated) return kept;
    // An earlier argument may repeat a later one's secret, or leave it no room.
    [this.left, this.sharing] = [left, this.truncated];
    const again = this.value(args, names, 0, false) as Args;
    this.sharing = false;
    return again;
  }

  json(value: Json): Json {
    return this.value(value, new Set(), 0, false);
  }

  labels(labelled: Labelled): FieldLabel[] {
    return this.fields(fieldsOf(labelled));
  }

  fields(fields: FieldLabel[]): FieldLabel[] {
    return fields.slice(0, LABELS).map((field) => ({
      ...field,
      text: isSecretName(field.path) ? HIDDEN : this.within(field.text, LABEL_CHARACTERS, this.hides),
    }));
  }

  /** Without counting towards the record's size. */
  within(text: string, limit = text.length, hides: (text: string) => string = String): string {
    let kept = hides(redactSecrets(text.slice(0, limit + MARGIN)));
    for (const secret of this.secrets) kept = kept.replaceAll(secret, HIDDEN);
    return text.length > limit ? kept.slice(0, limit) : kept;
  }

  private value(value: Json, credentials: Set<string>, depth: number, secret: boolean): Json {
    if (secret && (typeof value === 'string' || typeof value === 'number') && value !== '') {
      const text = String(value);
      if (text.length >= SHORTEST_SECRET && this.secrets.size < 48)
        for (const form of [text, JSON.stringify(text).slice(1, -1), text.slice(0, SHOWN)]) this.secrets.add(form);
      return HIDDEN;
    }
    if (typeof value === 'string') return this.text(value);
    this.left = Math.max(0, this.left - 2);
    if (value === null || typeof value !== 'object') return value;
    const entries: [string, Json][] = [];
    for (const key of Object.keys(value)) {
      if (depth >= LIMITS.depth || this.left === 0) {
        this.truncated = true;
        break;
      }
      // A form's field or a header comes as `{ name, value }`.
      const {
        Name,
        Key = Name,
        name = Key,
        key: label = name,
      } = (key === 'value' || key === 'Value' ? value : {}) as Args;
      // So does an option, in a list of a program's words.
      const before = Array.isArray(value) && value[Number(key) - 1];
      const named = typeof before === 'string' && /^--[\w-]+$/.test(before) ? before : label;
      const isSecret = secret || credentials.has(key) || isSecretName(typeof named === 'string' ? named : key);
      const child = (value as Args)[key] ?? null;
      entries.push([Array.isArray(value) ? key : this.text(key), this.value(child, credentials, depth + 1, isSecret)]);
    }
    return Array.isArray(value) ? entries.map(([, item]) => item) : Object.fromEntries(entries);
  }
}
