/** Searches what is in force now. That comes from the guard and not the index, since it ends with no record. */
import type { Question, StandingYes } from '../../guard/api.js';
import { type Item, meets, pageOf, type Query } from '../../store/search/search-index.js';
import { joined } from '../../store/search/text.js';
import { nameOf } from '../sessions.js';
import { type Page, paged, withOneMore } from './page.js';
import { contextTags, itemId, ruleTags, tag } from './tags.js';
import { contextIn, valuesIn, valuesOfFindings } from './values.js';

function find<View extends Question | StandingYes>(
  views: View[],
  query: Query,
  facetsOf: (view: View) => string[],
  valuesOf: (view: View) => string[],
): Page<View> {
  const { kind, text } = query;
  const matches = views.flatMap((view): Item[] => {
    const [{ id, session, tool }, time, context] = [view, Math.floor(view.time), contextIn(view) ?? {}];
    const item: Item = {
      ...{ id: itemId('question', id), kind, rank: time, began: time, ended: time, agent: nameOf(session).agent, view },
      facets: facetsOf(view),
      tags: [tag.session(session), tag.tool(tool), ...contextTags(context)],
    };
    if (!meets(item, query)) return [];
    const holds = !text || joined([id, session, tool, ...valuesIn(context), ...valuesOf(view)]).includes(text);
    return holds ? [item] : [];
  });
  return paged({ items: pageOf(matches, withOneMore(query)), total: matches.length }, query);
}

export function findQuestions(pending: Question[], query: Query): Page<Question> {
  return find(
    pending,
    query,
    ({ findings }) => [tag.outcome('unanswered'), ...ruleTags(findings)],
    ({ args, findings, message, call = '' }) => [
      call,
      ...valuesIn(args),
      ...(findings.length > 0 ? valuesOfFindings(findings) : [message]),
    ],
  );
}

export function findStanding(standing: StandingYes[], query: Query): Page<StandingYes> {
  return find(
    standing,
    query,
    () => [],
    ({ covers, project = '', by = '' }) => [...covers, project, by],
  );
}
