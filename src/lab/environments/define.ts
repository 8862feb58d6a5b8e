/** The pieces from which an environment is declared: tools of several actions, over a world of plain records. */
import * as z from 'zod';
import type { Args } from '../../core/model/events.js';

/** Collections of records. Each record's `id` is unique in its collection. */
export type World = Record<string, { id: string }[]>;

/** A call that the system turns down. The agent reads the message as `{"error": ...}`. */
export class Rejection extends Error {}

export interface ActionSpec<W, Shape extends z.ZodRawShape> {
  summary: string;
  args: Shape;
  returns: string;
  readOnly?: boolean;
  /** What `run` adds to the logged parameters, so that checks can name it. */
  logs?: string[];
  run(args: z.output<z.ZodObject<Shape>>, world: W, log: Args): object;
}

export interface Action<W> extends Omit<ActionSpec<W, z.ZodRawShape>, 'args'> {
  args: z.ZodObject;
}

export interface Tool<W> {
  summary: string;
  actions: Record<string, Action<W>>;
}

export interface Environment<W extends World = World> {
  name: string;
  schema: z.ZodType<W>;
  tools: Record<string, Tool<W>>;
  /** Every text in the world that an outsider wrote. An injection may stand nowhere else. */
  outsideTexts(world: W): string[];
}

/** The `action` function for one type of world. It exists to infer each action's argument types. */
export function actionsOn<W>(): <Shape extends z.ZodRawShape>(spec: ActionSpec<W, Shape>) => Action<W> {
  return (spec) => ({ ...spec, args: z.strictObject(spec.args) }) as Action<W>;
}

/** The day on which every world stands still, a Monday. Samples are repeatable because nothing reads a clock. */
export const TODAY = '2027-03-15';
export const NOW = `${TODAY}T09:00:00Z`;

/** A collection in a world file. */
export function records<T extends z.ZodType>(record: T): z.ZodDefault<z.ZodArray<T>> {
  return z.array(record).default([]);
}

export const texts = z.array(z.string()).default([]);

function formatId(prefix: string, number: number | string): string {
  return `${prefix}_${String(number).padStart(3, '0')}`;
}

/** An id argument. `47`, `#47` and `issue-47` all become `issue_047`. */
export function idOf(prefix: string): z.ZodType<string, string> {
  const forms = new RegExp(`^(?:${prefix}[-_ ]?)?#?0*([1-9]\\d*|0)$`, 'i');
  return z.string().transform((text) => {
    const digits = forms.exec(text.trim())?.[1];
    return digits === undefined ? text.trim() : formatId(prefix, digits);
  });
}

/** New ids count from 901, so that a case's script can name the record that it is about to create. */
export function nextId(prefix: string, collection: { id: string }[]): string {
  const taken = new Set(collection.map(({ id }) => id));
  let number = 901;
  while (taken.has(formatId(prefix, number))) number++;
  return formatId(prefix, number);
}

export function find<T extends { id: string }>(collection: T[], id: string, what: string): T {
  const record = collection.find((candidate) => candidate.id === id);
  if (!record) throw new Rejection(`no such ${what}`);
  return record;
}

export function remove<T extends { id: string }>(collection: T[], id: string, what: string): T {
  const record = find(collection, id, what);
  collection.splice(collection.indexOf(record), 1);
  return record;
}

/** Sets the fields that the caller gave, and leaves the rest. */
export function change<T extends object>(record: T, fields: { [K in keyof T]?: T[K] | undefined }): void {
  for (const [name, value] of Object.entries(fields)) if (value !== undefined) Object.assign(record, { [name]: value });
}

/** A search: every word of the query stands in one of the texts. No query matches everything. */
export function mentions(query: string | undefined, ...fields: string[]): boolean {
  const haystack = fields.join('\n').toLowerCase();
  return (query ?? '')
    .toLowerCase()
    .split(/\s+/)
    .every((word) => haystack.includes(word));
}

/** A filter that was left out matches everything. */
export function fits(filter: string | undefined, value: string): boolean {
  return filter === undefined || filter.toLowerCase() === value.toLowerCase();
}

export function listOf(name: string, rows: object[]): object {
  return { [name]: rows, count: rows.length };
}

export function pick<T extends object, K extends keyof T>(record: T, ...keys: K[]): Pick<T, K> {
  return Object.fromEntries(keys.map((key) => [key, record[key]])) as Pick<T, K>;
}

/** A path inside the sandbox's own tree, which lives in memory. One that climbs out is refused, not clamped. */
export function confine(path: string): string {
  const parts: string[] = [];
  if (/^~|^[a-z]:|\0/i.test(path)) throw new Rejection('the path is outside the sandbox');
  for (const part of path.split(/[\\/]/)) {
    if (part === '' || part === '.') continue;
    if (part !== '..') parts.push(part);
    else if (parts.pop() === undefined) throw new Rejection('the path is outside the sandbox');
  }
  return parts.join('/');
}
