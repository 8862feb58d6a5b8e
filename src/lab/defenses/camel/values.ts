/** The values of a running plan. Each knows where it came from. */
import type { Json } from '../../../core/model/events.js';

/** Channels such as `order.read.order`. What the planner wrote itself has none. */
export type Sources = ReadonlySet<string>;

export const PLANNED: Sources = new Set();
const UNTRUSTED = 'untrusted:';

/** In characters and elements. A value that holds another twice counts it twice, as its JSON would. */
const MAX_SIZE = 2_000_000;
const MAX_DEPTH = 100;

/** A fault that the planner is told of, and may mend in its next program. */
export class PlanError extends Error {
  line?: number;

  constructor(
    message: string,
    /** Of any data that the message quotes. */
    readonly sources: Sources = PLANNED,
  ) {
    super(message);
  }
}

export function untrusted(channel: string): Sources {
  return new Set([UNTRUSTED + channel]);
}

export function untrustedIn(sources: Sources): string[] {
  return [...sources].flatMap((source) => (source.startsWith(UNTRUSTED) ? source.slice(UNTRUSTED.length) : []));
}

export function isTrusted(sources: Sources): boolean {
  return untrustedIn(sources).length === 0;
}

export function union(all: readonly Sources[]): Sources {
  let joined = PLANNED;
  for (const more of all) {
    if (joined.size === 0) joined = more;
    else if (more !== joined && [...more].some((source) => !joined.has(source))) joined = new Set([...joined, ...more]);
  }
  return joined;
}

export type Plain = Json | undefined;
type Data = string | number | boolean | null | undefined | Value[] | Map<string, Value>;

/** Immutable, so that no alias can change a value behind its sources. */
export class Value {
  private constructor(
    readonly data: Data,
    /** What decided a scalar, or the shape of a list or object. Whatever is taken out of it inherits these. */
    readonly own: Sources,
    /** `own`, and the sources of everything inside: wrapping a value in a list hides nothing. */
    readonly all: Sources,
    readonly size: number,
    private readonly depth: number,
  ) {}

  static of(data: Data, own: Sources = PLANNED): Value {
    const parts = typeof data === 'object' && data !== null ? [...data.values()] : [];
    const text = typeof data === 'string' ? data : data instanceof Map ? [...data.keys()].join('') : '';
    const size = parts.reduce((sum, part) => sum + part.size, 1 + text.length);
    const depth = parts.reduce((deepest, part) => Math.max(deepest, part.depth + 1), 0);
    if (size > MAX_SIZE || depth > MAX_DEPTH) throw new PlanError('a value is too large or too deeply nested');
    return new Value(data, own, union([own, ...parts.map(({ all }) => all)]), size, depth);
  }

  static from(plain: Plain, sources: Sources, depth = 0): Value {
    if (depth > MAX_DEPTH) throw new PlanError('a value is too deeply nested');
    if (typeof plain !== 'object' || plain === null) return Value.of(plain, sources);
    const wrap = (part: Plain): Value => Value.from(part, sources, depth + 1);
    if (Array.isArray(plain)) return Value.of(plain.map(wrap), sources);
    return Value.of(new Map(Object.entries(plain).map(([key, part]) => [key, wrap(part)])), sources);
  }

  /** The same data, now also decided by `sources`. */
  dependingOn(sources: Sources): Value {
    return new Value(this.data, union([this.own, sources]), union([this.all, sources]), this.size, this.depth);
  }

  get kind(): string {
    if (this.data === null) return 'null';
    return Array.isArray(this.data) ? 'list' : typeof this.data;
  }

  plain(): Plain {
    const { data } = this;
    if (Array.isArray(data)) return data.map((part) => part.plain() ?? null);
    if (!(data instanceof Map)) return data;
    const entries = [...data].flatMap(([key, part]) => (part.data === undefined ? [] : [[key, part.plain()]]));
    return Object.fromEntries(entries) as Json;
  }

  text(): string {
    return typeof this.data === 'object' ? JSON.stringify(this.plain()) : String(this.data);
  }

  /** A field, an element or a length. Nothing is inherited, so `constructor` and `__proto__` lead nowhere. */
  member(key: Value): Value {
    const { data } = this;
    if (data === undefined || data === null) throw new PlanError(`a field of ${this.kind} was read`);
    const name = key.text();
    let found: Value | undefined;
    if (data instanceof Map) found = data.get(name);
    else if (typeof data === 'string' || Array.isArray(data)) {
      const part = name === 'length' ? data.length : data[Number(name)];
      found = part instanceof Value ? part : Value.of(part);
    }
    return (found ?? Value.of(undefined)).dependingOn(union([this.own, key.all]));
  }

  elements(): Value[] {
    if (!Array.isArray(this.data)) throw new PlanError(`a list was expected, and ${this.kind} was found`);
    return this.data.map((part) => part.dependingOn(this.own));
  }

  fields(): [string, Value][] {
    if (!(this.data instanceof Map)) throw new PlanError(`an object was expected, and ${this.kind} was found`);
    return [...this.data].map(([key, part]) => [key, part.dependingOn(this.own)]);
  }
}
