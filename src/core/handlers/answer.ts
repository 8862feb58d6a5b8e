import { findRenderedLinks, replaceSpans, type Span } from '../../text/links.js';
import { printable } from '../../text/printable.js';
import { canonical } from '../../text/values.js';
import { flatten } from '../../text/words.js';
import { Redactor } from '../label/redact.js';
import { describeSighting, stoppedText, unnamed } from '../messages.js';
import type { AnswerEvent } from '../model/events.js';
import { LIMITS } from '../model/limits.js';
import type { Reply } from '../model/replies.js';
import { userSaid } from '../origins/user.js';
import { atWorst, endTurn } from '../state/pending.js';
import { carriesPrivate } from '../state/private-values.js';
import type { State, View } from '../state/state.js';

const SHORTEST_QUOTE = 32;
const MAX_QUOTES_TRIED = 40;
const MAX_SOURCES = 5;
const MAX_LINKS = 500;
const REMOVED_LINK = '[link removed by Weir: it carried private data]';

function leakingLinks(view: View, text: string): Span[] {
  if (!view.summary.exposed || !view.summary.readPrivate) return [];
  const isVouched = (link: string): boolean =>
    view.note('link', canonical(link).text) !== undefined || userSaid(view, link);
  return findRenderedLinks(text).filter(
    ({ text: link }, index) => index >= MAX_LINKS || (carriesPrivate(view, link) && !isVouched(link)),
  );
}

function quotedSources(view: View, text: string): string[] {
  const passages = view.summary.exposed ? text.slice(0, LIMITS.promptCharacters).split(/\n|[.!?:] |["“”]/) : [];
  const tried = passages
    .map(flatten)
    .filter(({ length }) => length >= SHORTEST_QUOTE)
    .slice(0, MAX_QUOTES_TRIED);
  const sources = tried.flatMap((passage) => view.find(passage, 'recent') ?? []);
  return [...new Set(sources.map(describeSighting))].slice(0, MAX_SOURCES);
}

export function onAnswer(state: State, { text }: AnswerEvent): Reply {
  endTurn(state);
  const view = atWorst(state);
  const [links, sources, redactor] = [leakingLinks(view, text), quotedSources(view, text), new Redactor()];
  state.record(() => ({ type: 'answer', text: redactor.text(text), truncated: redactor.truncated || undefined }));
  const stripped = replaceSpans(text, links, state.summary.caller ? unnamed(REMOVED_LINK) : REMOVED_LINK);
  const hosts = [...new Set(links.map((link) => printable(link.text.replace(/^\w*:?\/\/|[/?#].*/gs, '').slice(-60))))];
  const { stopped = [] } = state.summary;
  const notice = [
    stopped.length > 0 && !state.summary.caller && stoppedText(stopped),
    sources.length > 0 && `Weir: this answer quotes outside text, from ${sources.join('; ')}.`,
    links.length > 0 &&
      `Weir: a link in this answer carries private data to ${hosts.slice(0, MAX_SOURCES).join(', ')}. Do not open it.`,
  ]
    .filter(Boolean)
    .join('\n');
  return { review: { text: state.policy.mode === 'observe' ? text : stripped, ...(notice && { notice }) } };
}
