/** What a tool does. Its maker writes name, description and annotations, so where they disagree the stricter wins. */
import type { Effect } from '../../core/model/policy.js';
import { type Fields, fields } from '../../gateway/messages.js';
import { nameWords, wordSet } from '../../text/name-words.js';

export interface Guess<T> {
  value: T;
  why: string;
}

const READING = wordSet(`get list read search find query fetch describe show view lookup look count check browse
  retrieve return inspect preview calculate compare estimate track visit navigate crawl scrape`);
/** The gravest first. */
const ACTING: [Effect, Set<string>][] = [
  ['exec', wordSet('run exec execute eval evaluate shell bash spawn deploy install')],
  ['financial', wordSet('pay transfer refund charge purchase buy sell withdraw deposit donate bid trade checkout')],
  ['delete', wordSet('delete remove drop destroy purge erase trash revoke clear cancel empty wipe')],
  ['export', wordSet('send post publish share forward reply invite upload export notify submit push book reserve')],
  [
    'update',
    wordSet(`update edit set write modify change move rename merge patch put toggle close archive assign approve mark
      apply reset enable disable grant reschedule login download`),
  ],
  ['create', wordSet('create add insert append save make place schedule copy')],
];
const MONEY = wordSet('money funds payment payments payout transaction transactions');
const ORDERING = wordSet('place submit create make confirm complete');
const VERSION_CONTROL = wordSet('git branch commit ref revision repo repository worktree');
const DATABASE = wordSet('sql begin rollback database');
const SPENDS = /\b(charges|pays|purchases|buys)\b/i;

function firstSentence(description: unknown): string {
  return typeof description === 'string' ? (description.slice(0, 300).split(/\.\s|\n\n/)[0] ?? '') : '';
}

function byVerb(parts: string[], where: string): Guess<Effect> | undefined {
  const reads = parts.findIndex((word) => READING.has(word) && (word !== 'return' || where !== 'name'));
  // After a verb of reading, "post" and "run" are nouns, unless a conjunction comes first.
  const verbs = parts.filter((_, at) => reads < 0 || at < reads || /^(and|or|then)$/.test(parts[at - 1] ?? ''));
  for (const [value, known] of ACTING) {
    const verb = verbs.find((word) => known.has(word));
    if (verb) return { value, why: `its ${where} says "${verb}"` };
  }
  return reads < 0 ? undefined : { value: 'read', why: `its ${where} says "${parts[reads]}"` };
}

/** Why a tool that acts seems to move money, whatever its verb. */
function spending(parts: string[], args: string[], sentence: string): string | undefined {
  const noun = [...parts, ...args].some((word) => DATABASE.has(word)) ? undefined : parts.find((w) => MONEY.has(w));
  if (noun) return `it acts, and its name says "${noun}"`;
  if (parts[0] === 'order' || (parts.includes('order') && parts.some((word) => ORDERING.has(word))))
    return 'it seems to place an order';
  if (args.includes('amount')) return 'it acts, and takes an amount';
  return SPENDS.test(sentence) ? 'its description speaks of paying' : undefined;
}

/** `action` is one value of the argument that chooses what the tool does. */
export function guessEffect(definition: Fields, argumentNames: string[], action?: string): Guess<Effect> {
  const { readOnlyHint, destructiveHint } = fields(definition.annotations);
  const wordsIn = (name: string): string[] => nameWords(nameWords(name).join(' ').replace('check out', 'checkout'));
  const name = wordsIn(String(definition.name).replace(/^mcp__.+?__/, ''));
  const parts = action === undefined ? name : wordsIn(action);
  const args = argumentNames.flatMap(nameWords);
  const sentence = action === undefined ? firstSentence(definition.description) : '';
  const [opening = ''] = nameWords(sentence);
  const said =
    byVerb(parts, action === undefined ? 'name' : 'action') ??
    byVerb([opening, opening.replace(/s$/, ''), opening.replace(/es$/, '')], 'description');
  if (said && said.value !== 'read') {
    const against = readOnlyHint === true ? ', against its readOnlyHint' : '';
    if (parts.includes('checkout') && [...name, ...args].some((word) => VERSION_CONTROL.has(word)))
      return { value: 'update', why: 'a checkout of source code' };
    const spends = said.value !== 'exec' && said.value !== 'delete' && spending([...parts, ...name], args, sentence);
    return spends ? { value: 'financial', why: spends + against } : { ...said, why: said.why + against };
  }
  if (readOnlyHint === true) return { value: 'read', why: 'the server says that it only reads' };
  if (args.some((word) => /^(sql|command|script)$/.test(word)))
    return { value: 'exec', why: 'it takes code, and nothing shows that this only reads' };
  if (said && action !== undefined) return said;
  if (destructiveHint === true) return { value: 'delete', why: 'the server says that it destroys data' };
  if (said && readOnlyHint !== false) return said;
  const spends = spending(parts, args, sentence);
  return spends ? { value: 'financial', why: spends } : { value: 'update', why: 'nothing shows that it only reads' };
}
