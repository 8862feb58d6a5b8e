import type { JSX } from 'preact';
import type { StopOutcome } from '../../../src/server/views.js';
import type { Route } from '../route.js';
import { link } from '../route.js';
import { Badge } from './text.js';

export const OUTCOMES: Record<StopOutcome, string> = {
  unanswered: 'Unanswered',
  approved: 'Approved',
  declined: 'Declined',
  refused: 'Refused',
  observed: 'Only observed',
};
const KINDS = { unanswered: 'ask', approved: 'pass', declined: 'deny', refused: 'deny', observed: 'ask' };

export function Outcome({ outcome, count }: { outcome: StopOutcome; count?: number }): JSX.Element {
  return (
    <Badge kind={KINDS[outcome]}>
      {count?.toLocaleString()} {OUTCOMES[outcome].toLowerCase()}
    </Badge>
  );
}

/** Between the open questions and the past ones, with the same search. */
export function QuestionTabs({ route: { page, query } }: { route: Route }): JSX.Element {
  return (
    <nav class="tabs" aria-label="Questions">
      {Object.entries({ questions: 'Open', history: 'History' }).map(([each, title]) => (
        <a
          key={each}
          href={link(each, { before: undefined, outcome: undefined }, query)}
          aria-current={each === page ? 'page' : undefined}
        >
          {title}
        </a>
      ))}
    </nav>
  );
}
