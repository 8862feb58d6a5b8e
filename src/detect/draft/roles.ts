/** The role of each argument, from its name, its schema and what its tool does. */
import type { Json } from '../../core/model/events.js';
import type { Effect, Role } from '../../core/model/policy.js';
import { nameWords, wordSet } from '../../text/name-words.js';
import type { Guess } from './effects.js';
import { isChoice, isNumber, isTime, type SchemaLeaf } from './schema.js';

export interface ArgumentGuess extends Guess<Role> {
  /** As a policy names it, such as `edits.*.newText`. */
  name: string;
  /** For a choice: the value with which the tool does least. */
  harmless?: Json;
  /** Where the user's words vouch only by type. */
  accept?: string[];
  max?: number;
}

const LINK = wordSet('url urls uri uris link links href webhook endpoint host hostname website webpage');
/** On the web, these name a link too. */
const PLACE = wordSet('address site domain page location target source');
const WEB = wordSet('web website webpage url http browse browser visit navigate crawl scrape fetch');
const NAMED_ROLES: [Role, Set<string>][] = [
  ['credential', wordSet('token password secret credential credentials passphrase apikey privatekey sshkey')],
  ['destination', LINK],
  [
    'destination',
    wordSet(`to cc bcc recipient recipients email emails address channel phone attendees participants guests assignee
      assignees iban payee`),
  ],
  ['command', wordSet('command cmd script code sql expression function')],
  ['amount', wordSet('amount price total quantity')],
  [
    'content',
    wordSet(`body text message content contents title subject description summary comment query note notes memo reason
      caption html markdown`),
  ],
];
const PAGING = wordSet('limit offset page cursor timeout max sort order depth head tail');
const TIME = wordSet('date time datetime day timestamp timezone deadline duration');
/** Flags that do harm only when they are on. */
const DRASTIC = wordSet('force recursive overwrite permanent permanently');
const CODE_WORD = wordSet('code function');

type RoleGuess = Omit<ArgumentGuess, 'name'>;

function lastWord(parts: string[]): string {
  return parts.findLast((word) => !/^ids?$/.test(word)) ?? '';
}

/** A read changes nothing, so any value will do, unless it tells the tool which host to call. */
function roleInRead({ schema }: SchemaLeaf, parts: string[], tool: string[]): RoleGuess {
  const last = parts.at(-1) ?? '';
  const isPage = PLACE.has(last) && !isNumber(schema) && [...tool, ...parts].some((word) => WEB.has(word));
  return LINK.has(last) || isPage || /^(uri|url|hostname)$/.test(String(schema.format))
    ? { value: 'destination', why: 'a link can carry data to any host' }
    : { value: 'inert', why: 'it only chooses what is read' };
}

function roleInAction({ schema }: SchemaLeaf, parts: string[], effect: Effect): RoleGuess {
  const last = lastWord(parts);
  const isId = last !== parts.at(-1);
  if (/^(email|uri|url|hostname)$/.test(String(schema.format)) && !isId)
    return { value: 'destination', why: `its format is ${schema.format}` };
  if (!isId && parts.some((word) => PAGING.has(word)) && (isNumber(schema) || isChoice(schema)) && PAGING.has(last))
    return { value: 'inert', why: 'it seems to page or limit the result' };
  if (isChoice(schema)) {
    const harmless = parts.some((word) => DRASTIC.has(word)) && schema.type === 'boolean' ? false : schema.default;
    return { value: 'choice', why: 'list the values that do no harm', harmless };
  }
  if (!isId && (isTime(schema) || TIME.has(last)))
    return effect === 'delete'
      ? { value: 'resource', why: 'a time that chooses what is deleted' }
      : { value: 'inert', why: 'a time' };
  const [role] = NAMED_ROLES.find(([, known]) => known.has(last) || known.has(parts.join(''))) ?? [];
  if (role === 'amount')
    return effect === 'financial' ? { value: role, why: 'set its cap', max: 0 } : { value: role, why: 'add a `max`' };
  if (role === 'content' && effect === 'exec')
    return { value: 'command', why: 'text given to a tool that runs things' };
  if (role === 'content' && effect === 'delete' && !/^(reason|comment|message)$/.test(last))
    return { value: 'resource', why: 'text that chooses what is deleted' };
  // A discount code is no program.
  const misnamed = CODE_WORD.has(last) && effect !== 'exec';
  const isPlace = role === 'destination' && !/^emails?$/.test(last);
  if (isPlace || (role && !isId && !misnamed)) return { value: role, why: 'from its name' };
  return { value: 'resource', why: isId ? 'an id' : 'nothing shows that it is free text' };
}

/** A credential, and each argument of a tool that deletes or pays, takes only the types of words that it lists. */
function typesFor(role: Role, parts: string[]): string[] {
  if (role === 'credential' || role === 'command') return ['phrase'];
  if (/^ids?$/.test(parts.at(-1) ?? '')) return ['id'];
  if (LINK.has(lastWord(parts))) return ['url'];
  if (/^emails?$/.test(lastWord(parts))) return ['address'];
  if (role === 'destination') return ['account', 'address', 'name'];
  return parts.some((word) => /^(path|file|filename|folder|directory)s?$/.test(word))
    ? ['path', 'phrase']
    : ['id', 'name', 'phrase'];
}

export function guessArgument(leaf: SchemaLeaf, effect: Effect, tool: string): ArgumentGuess {
  const parts = nameWords(leaf.path.at(-1) ?? '');
  const guess = effect === 'read' ? roleInRead(leaf, parts, nameWords(tool)) : roleInAction(leaf, parts, effect);
  const grave = effect === 'delete' || effect === 'financial';
  const typed = guess.value === 'credential' || (grave && /^(destination|resource|command)$/.test(guess.value));
  const accept = typed ? typesFor(guess.value, parts).map((type) => `user:${type}`) : undefined;
  return { name: leaf.path.join('.'), ...guess, accept };
}
