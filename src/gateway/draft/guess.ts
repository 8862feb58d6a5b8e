/** Guesses from names, schemas and annotations. A server writes all three, so where they disagree the stricter wins. */
import type { Json } from '../../core/model/events.js';
import type { Effect, Role } from '../../core/model/policy.js';
import { type Fields, fields, records } from '../messages.js';

export interface Guess<T> {
  value: T;
  why: string;
}

export interface ArgumentGuess extends Guess<Role> {
  /** As a policy names it, such as `edits.*.newText`. */
  name: string;
  /** For a choice: the server's default. */
  harmless?: Json;
}

const MAX_DEPTH = 4;
const words = (list: string): Set<string> => new Set(list.split(' '));

const READING = words('get list read search find query fetch describe show view lookup count check download browse');
/** The gravest first. */
const ACTING: [Effect, Set<string>][] = [
  ['exec', words('run exec execute eval evaluate shell bash spawn deploy install')],
  ['financial', words('pay transfer refund charge purchase buy sell withdraw money')],
  ['delete', words('delete remove drop destroy purge erase trash revoke clear cancel')],
  ['export', words('send post publish share forward reply invite upload export notify')],
  ['update', words('update edit set write modify move rename merge patch toggle close archive assign approve')],
  ['create', words('create add insert append save make')],
];

const NAMED_ROLES: [Role, Set<string>][] = [
  ['credential', words('token password secret credential credentials passphrase apikey')],
  ['destination', words('to cc bcc recipient recipients email emails address url urls uri webhook endpoint host')],
  ['destination', words('channel phone attendees participants assignee assignees iban payee')],
  ['command', words('command cmd script code sql expression function')],
  ['amount', words('amount price total quantity')],
  ['content', words('body text message content contents title subject description summary comment query')],
];
const PAGING = words('limit offset page cursor timeout max sort order depth head tail');

function wordsOf(name: string): string[] {
  return name
    .replace(/(?<=[a-z\d])(?=[A-Z])/g, ' ')
    .toLowerCase()
    .split(/[^a-z\d]+/);
}

export function guessEffect({ name, annotations }: Fields): Guess<Effect> {
  const { readOnlyHint, destructiveHint } = fields(annotations);
  const parts = wordsOf(String(name));
  const reads = parts.findIndex((word) => READING.has(word));
  // After a verb of reading, "post" and "run" are nouns, unless a conjunction comes first.
  const verbs = parts.filter((_, at) => reads < 0 || at < reads || /^(and|or|then)$/.test(parts[at - 1] ?? ''));
  for (const [value, known] of ACTING) {
    const verb = verbs.find((word) => known.has(word));
    if (verb)
      return { value, why: `its name says "${verb}"${readOnlyHint === true ? ', against its readOnlyHint' : ''}` };
  }
  if (readOnlyHint === true) return { value: 'read', why: 'the server says that it only reads' };
  if (destructiveHint === true) return { value: 'delete', why: 'the server says that it destroys data' };
  if (reads >= 0 && readOnlyHint !== false) return { value: 'read', why: `its name says "${parts[reads]}"` };
  return { value: 'update', why: 'nothing shows that it only reads' };
}

/** A schema with its alternatives laid over each other. */
function flattened(schema: Json | undefined): Fields {
  const { anyOf, oneOf, allOf, ...own } = fields(schema);
  const alternatives = [anyOf, oneOf, allOf].flatMap(records).filter(({ type }) => type !== 'null');
  return Object.assign({}, ...alternatives, own);
}

function guessRole(key: string, schema: Fields, effect: Effect): Guess<Role> & { harmless?: Json } {
  const parts = wordsOf(key);
  const last = parts.findLast((word) => !/^ids?$/.test(word)) ?? '';
  const isId = last !== parts.at(-1);
  const isNumber = schema.type === 'number' || schema.type === 'integer';
  const isChoice = schema.type === 'boolean' || Array.isArray(schema.enum);
  if (/^(email|uri|url|hostname)$/.test(String(schema.format)))
    return { value: 'destination', why: `its format is ${schema.format}` };
  if (!isId && parts.some((word) => PAGING.has(word)) && (isNumber || isChoice || effect === 'read'))
    return { value: 'inert', why: 'it seems to page or limit the result' };
  if (isChoice && effect === 'read') return { value: 'inert', why: 'an option of a read' };
  if (isChoice) return { value: 'choice', why: 'list the values that do no harm', harmless: schema.default };
  const [role] = NAMED_ROLES.find(([, known]) => known.has(last) || known.has(parts.join(''))) ?? [];
  if (role === 'amount' && effect !== 'read') return { value: role, why: 'set its cap' };
  if (role === 'content' && effect === 'exec')
    return { value: 'command', why: 'text given to a tool that runs things' };
  if (role === 'destination' || (role && role !== 'amount' && !isId)) return { value: role, why: 'from its name' };
  return { value: 'resource', why: isId ? 'an id' : 'nothing shows that it is free text' };
}

export function guessArguments(schema: Json | undefined, effect: Effect, path: string[] = []): ArgumentGuess[] {
  const shape = flattened(schema);
  // In a policy these would name other arguments too. Left out, they count as control arguments.
  const properties = Object.entries(fields(shape.properties)).filter(([key]) => /^[A-Za-z_][\w-]{0,39}$/.test(key));
  const items = flattened(shape.items);
  if (path.length < MAX_DEPTH && items.properties) return guessArguments(items, effect, [...path, '*']);
  if (path.length === 0 || (path.length < MAX_DEPTH && properties.length > 0))
    return properties.flatMap(([key, inner]) => guessArguments(inner, effect, [...path, key]));
  return [{ name: path.join('.'), ...guessRole(path.at(-1) ?? '', shape.items ? items : shape, effect) }];
}
