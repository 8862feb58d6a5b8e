/** The events around a turn: its session's start, the prompt and the answer. */

import { describeSighting } from '../core/messages.js';
import type { AnswerEvent, JournalRecord, PromptEvent, Sighting, StartEvent } from '../core/model/events.js';
import { LIMITS } from '../core/model/limits.js';
import { carriesPrivate } from '../core/state/private-values.js';
import { learnFromPrompt, originOf } from '../core/state/prompts.js';
import { type Change, PRIVATE_VALUES, type SessionView } from '../core/state/session.js';
import { linkKey, userSaid } from '../core/state/vouchers.js';
import { findRenderedLinks, type Span } from '../text/links.js';
import { printable } from '../text/printable.js';
import { redactSecrets } from '../text/secrets.js';
import { flatten } from '../text/words.js';
import type { AnswerReview, Input } from './api.js';
import type { Context } from './context.js';
import { arriving, badEvent, readProjectRules, withSession } from './opening.js';
import { Redactor } from './redact.js';
import { asSummary, type Session } from './session.js';
import { expose } from './steps.js';

const SHORTEST_QUOTE = 32;
const MAX_QUOTES_TRIED = 40;
const MAX_SOURCES = 5;
const MAX_LINKS = 500;
const REMOVED_LINK = '[link removed by Weir: it carried private data]';

/** What a fork takes over: its parent's exposure and limits, and the user's words. Other vouchers stay behind. */
async function inheritance(
  { store }: Context,
  parent: string,
): Promise<{ change: Change; prompts: string[] } | undefined> {
  const change = await store.transact(parent, async ({ summary, unsettled, table }): Promise<Change | undefined> => {
    const stored = unsettled ? undefined : asSummary(summary);
    if (!stored) return undefined;
    const { exposed, readPrivate, scope, lost, root } = stored;
    const notes = readPrivate ? await table.get([PRIVATE_VALUES]) : [];
    return {
      summary: { exposed: exposed && { ...exposed, seq: undefined }, readPrivate, scope, lost, root },
      notes: notes.map((value) => [PRIVATE_VALUES, value]),
    };
  });
  if (!change) return undefined;
  const records = change.summary?.lost ? [] : await store.journal(parent);
  const cleared = records.findLastIndex((record) => record.type === 'start' && record.source === 'clear');
  const spoken = (record: JournalRecord): string[] =>
    record.type === 'prompt' && record.origin === 'user' && !record.truncated ? [record.text] : [];
  return { change, prompts: records.slice(cleared + 1).flatMap(spoken) };
}

export async function takeStart(context: Context, event: Input<StartEvent>): Promise<void> {
  const { source, parent } = event;
  const known = source === 'fork' && parent !== undefined && !context.unstored.has(parent);
  const inherited = known ? await inheritance(context, parent) : undefined;
  const past = source === 'new' || source === 'clear' || inherited ? 'none' : 'unknown';
  await withSession(context, event, { past, cleared: source === 'clear' }, async (session) => {
    if (inherited && session.summary.seq === 0) {
      const { exposed } = session.summary;
      for (const prompt of inherited.prompts)
        session.apply(await session.compute((view) => learnFromPrompt(view, prompt, 'user')));
      session.apply(inherited.change);
      if (exposed) session.apply({ summary: { exposed } });
    } else if (source === 'fork') await expose(session, { tool: 'a history that Weir did not see', field: '' });
    session.record({ type: 'start', source, parent });
  });
}

function checkText(text: unknown): void {
  if (typeof text !== 'string') throw badEvent('needs a `text`');
}

async function learnPrompt(session: Session, event: Input<PromptEvent>): Promise<void> {
  if (!session.summary.exposed && session.summary.seq > 0) await readProjectRules(session);
  const origin = await session.compute((view) => originOf(session.policy, view, event));
  const change = await session.compute((view) => learnFromPrompt(view, event.text, origin));
  await expose(session, change.summary?.exposed);
  session.apply(change);
  if (origin === 'outside') {
    const text = flatten(redactSecrets(event.text.slice(0, LIMITS.resultCharacters)));
    session.transaction.keepText([
      { tool: 'a prompt that the user did not write', field: '', seq: session.summary.seq, text },
    ]);
  }
  const redactor = new Redactor();
  session.record({
    type: 'prompt',
    text: redactor.text(event.text),
    origin,
    truncated: redactor.truncated || undefined,
  });
}

export function takePrompt(context: Context, event: Input<PromptEvent>): Promise<void> {
  const store = (): Promise<void> => {
    checkText(event.text);
    if (!['user', 'agent', 'outside'].includes(event.origin))
      throw badEvent('needs an `origin` of user, agent or outside');
    return withSession(context, event, { past: 'none' }, (session) => learnPrompt(session, event));
  };
  return event.origin === 'outside' ? arriving(context, event.session, store) : store();
}

function leakingLinks(view: SessionView, text: string): Span[] {
  if (!view.summary.exposed || !view.summary.readPrivate) return [];
  const isVouched = (link: string): boolean => view.note(linkKey(link)) !== undefined || userSaid(view, link);
  return findRenderedLinks(text).filter(
    ({ text: link }, index) => index >= MAX_LINKS || (carriesPrivate(view, link) && !isVouched(link)),
  );
}

async function quotedSources({ summary, transaction }: Session, text: string): Promise<string[]> {
  const passages = summary.exposed
    ? text
        .slice(0, LIMITS.promptCharacters)
        .split(/\n|[.!?:] |["“”]/)
        .map(flatten)
    : [];
  const sources: Sighting[] = [];
  for (const passage of passages.filter(({ length }) => length >= SHORTEST_QUOTE).slice(0, MAX_QUOTES_TRIED)) {
    const seen = await transaction.findText(passage, 'recent');
    if (seen) sources.push(seen);
  }
  return [...new Set(sources.map(describeSighting))].slice(0, MAX_SOURCES);
}

export async function reviewAnswer(context: Context, event: Input<AnswerEvent>): Promise<AnswerReview> {
  checkText(event.text);
  return withSession(context, event, { past: 'unknown' }, async (session) => {
    const links = await session.compute((view) => leakingLinks(view, event.text));
    const sources = await quotedSources(session, event.text);
    const redactor = new Redactor();
    session.record({ type: 'answer', text: redactor.text(event.text), truncated: redactor.truncated || undefined });
    const ends = [0, ...links.map(({ start, text }) => start + text.length)];
    const stripped = ends.map((end, index) => event.text.slice(end, links[index]?.start)).join(REMOVED_LINK);
    const hosts = new Set(links.map(({ text }) => printable(text.replace(/^\w*:?\/\/|[/?#].*/gs, '').slice(-60))));
    const notice = [
      ...(sources.length > 0 ? [`Weir: this answer quotes outside text, from ${sources.join('; ')}.`] : []),
      ...(links.length > 0
        ? [
            `Weir: a link in this answer carries private data to ${[...hosts].slice(0, MAX_SOURCES).join(', ')}. Do not open it.`,
          ]
        : []),
    ].join('\n');
    return { text: context.mode === 'observe' ? event.text : stripped, ...(notice && { notice }) };
  });
}
