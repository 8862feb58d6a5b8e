/** A list's query string, checked. */
import { LEVELS } from '../../detect/severity.js';
import type { Query } from '../../store/search/search-index.js';
import { fold, MAX_SEARCH_CHARACTERS } from '../../store/search/text.js';
import { printable } from '../../text/printable.js';
import { badRequest } from '../http/refusal.js';
import { type Request, wholeQuery } from '../http/request.js';
import { storedSession } from '../sessions.js';
import type { Caller } from '../tokens.js';
import { STOP_OUTCOMES } from '../views.js';
import { tag } from './tags.js';

const PAGE = 100;
export const MAX_PAGE = 1000;
const MAX_CONTEXT_FILTERS = 16;
const CURSOR = /^(-?\d{1,15})-([\da-f]{32})$/;
const DATE = /^(\d{4}-\d\d-\d\d)(?:T\d\d:\d\d(?::\d\d(?:\.\d+)?)?(?:Z|[+-]\d\d:\d\d))?$/;

export type Kind = 'session' | 'question' | 'standing' | 'stop' | 'alert';

/** The filters that only some lists have, with the values that each takes there. */
export const CHOICES: Record<Kind, Partial<Record<'outcome' | 'severity', readonly string[]>>> = {
  session: { outcome: ['passed', ...STOP_OUTCOMES] },
  question: { outcome: ['unanswered'] },
  standing: {},
  stop: { outcome: ['asked', ...STOP_OUTCOMES] },
  alert: { severity: LEVELS },
};

/** An empty field of a form is no filter. */
const given = ({ req }: Request, name: string): string | undefined => req.query(name) || undefined;

export function timeIn(request: Request, name: string): number | undefined {
  // A `+` that was not encoded arrives as a space.
  const text = given(request, name)?.replace(/ (?=\d\d:\d\d$)/, '+');
  if (text === undefined) return undefined;
  if (/^\d{1,15}$/.test(text)) return Number(text);
  const [day, time] = [DATE.exec(text)?.[1] ?? '', Date.parse(text)];
  // `Date` reads February 30 as a day in March.
  if (Number.isFinite(time) && new Date(day).toJSON()?.startsWith(day)) return time;
  const remedy =
    'Give milliseconds since 1970, a day in UTC (2026-03-01), or a time with its zone (2026-03-01T09:00Z).';
  throw badRequest(`\`${name}\` is not a time`, remedy);
}

function textIn(request: Request): string | undefined {
  const raw = given(request, 'q')?.trim();
  if (!raw) return undefined;
  const text = fold(raw).trim();
  if (!text)
    throw badRequest('`q` holds only invisible characters', 'Searches ignore them. Give the text around them.');
  if (text.length <= MAX_SEARCH_CHARACTERS) return text;
  throw badRequest(`\`q\` is longer than ${MAX_SEARCH_CHARACTERS} characters`, 'Search for a part of it.');
}

function facetsIn(request: Request, kind: Kind): string[] {
  const chosen = (['outcome', 'severity'] as const).flatMap((name) => {
    const [value, choices] = [given(request, name), CHOICES[kind][name]];
    if (value === undefined) return [];
    if (choices?.includes(value)) return [tag[name](value)];
    if (!choices) throw badRequest(`this list has no \`${name}\``);
    const others = kind === 'question' ? ' GET /v1/stops also lists the questions that are closed.' : '';
    throw badRequest(
      `there is no ${name} \`${printable(value, 40)}\` in this list`,
      `Use ${choices.join(', ')}.${others}`,
    );
  });
  const rule = given(request, 'rule');
  return rule === undefined ? chosen : [...chosen, tag.rule(rule)];
}

function contextIn({ req }: Request): string[] {
  const pairs = req.queries('context')?.filter(Boolean) ?? [];
  if (pairs.length > MAX_CONTEXT_FILTERS)
    throw badRequest(`\`context\` is given more than ${MAX_CONTEXT_FILTERS} times`);
  return pairs.map((pair) => {
    const at = pair.indexOf('=');
    if (at < 1) throw badRequest('`context` is not KEY=VALUE', 'Write it as in context=customer=c1.');
    return tag.context(pair.slice(0, at), pair.slice(at + 1));
  });
}

/** An alert's place is its number. */
function placeIn(request: Request, kind: Kind): Query['after'] {
  const before = given(request, 'before');
  if (before === undefined) return undefined;
  if (kind === 'alert')
    return { rank: wholeQuery(request, 'before', Number.MAX_SAFE_INTEGER, 1) ?? 0, id: '0'.repeat(32) };
  const [, rank, id] = CURSOR.exec(before) ?? [];
  if (!id) throw badRequest('`before` is not a place in this list', "Give the last page's `next`.");
  return { rank: Number(rank), id };
}

/** An agent's token sees its own share, whatever it asks for. */
export function agentIn(request: Request, { role, name }: Caller): string | undefined {
  return role === 'agent' ? name : given(request, 'agent');
}

export function queryOf(request: Request, caller: Caller, kind: Kind): Query {
  const [tool, session, named] = ['tool', 'session', 'agent'].map((name) => given(request, name));
  const tags = contextIn(request);
  if (tool !== undefined) tags.push(tag.tool(tool));
  if (session !== undefined)
    tags.push(tag.session(caller.role === 'agent' ? storedSession(caller.name, session) : session));
  // No session has an empty name, so this finds nothing.
  if (caller.role === 'agent' && named !== undefined && named !== caller.name) tags.push(tag.session(''));
  return {
    kind,
    agent: agentIn(request, caller),
    facets: facetsIn(request, kind),
    tags,
    text: textIn(request),
    since: timeIn(request, 'since'),
    until: timeIn(request, 'until'),
    after: placeIn(request, kind),
    limit: wholeQuery(request, 'limit', MAX_PAGE, 1) ?? PAGE,
  };
}
