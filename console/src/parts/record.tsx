import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { DecisionEvent, FieldLabel, JournalRecord, ResultEvent } from '../../../src/core/model/events.js';
import { Answer } from './answer.js';
import { Arguments, Findings } from './call.js';
import { Badge, Text, Time } from './text.js';

const FIELDS_AT_FIRST = 24;
const PROMPT_TITLES = { user: 'The user asked', agent: 'The agent prompted itself', outside: 'A prompt from outside' };
const OUTCOMES = { pass: 'passed', ask: 'asked', deny: 'refused' };

/** A field in which a stopped argument's value was seen. */
export interface Sighted {
  field: string;
  value?: string;
}

function Fields({ labels, sighted }: { labels: FieldLabel[]; sighted: Sighted[] }): JSX.Element {
  const [all, setAll] = useState(false);
  const sightingIn = (path: string): Sighted | undefined => sighted.find(({ field }) => field === path);
  // A key that its field's path already spells adds nothing.
  const fields = labels.filter(({ path, text }) => !path.endsWith(`.${text}.$key`) || sightingIn(path));
  const shown = fields.filter(({ path }, index) => all || index < FIELDS_AT_FIRST || sightingIn(path));
  return (
    <>
      <dl class="fields">
        {shown.map((label, index) => (
          <div
            key={index}
            class={[
              label.trusted ? 'trusted' : 'outside',
              label.private && 'private',
              sightingIn(label.path) && 'sighted',
            ]
              .filter(Boolean)
              .join(' ')}
            data-field={label.path}
            tabIndex={-1}
          >
            <dt>
              <Text>{label.path}</Text>
            </dt>
            <dd>
              <Text mark={sightingIn(label.path)?.value}>{label.text}</Text>
            </dd>
            <dd class="tag">
              {label.private && <b>private · </b>}
              {label.trusted ? 'trusted' : 'outside text'}
            </dd>
          </div>
        ))}
      </dl>
      {shown.length < fields.length && (
        <button type="button" class="quiet" onClick={() => setAll(true)}>
          Show {fields.length - shown.length} more fields
        </button>
      )}
    </>
  );
}

function labelsOf(result: ResultEvent & JournalRecord): FieldLabel[] {
  return result.labels ?? result.text.map((text) => ({ path: '$', text, trusted: false, private: false }));
}

function titleOf(record: JournalRecord): string {
  switch (record.type) {
    case 'start':
      return `Session started (${record.source})`;
    case 'prompt':
      return PROMPT_TITLES[record.origin];
    case 'result':
      return `${record.failed ? 'Error from' : 'Result of'} ${record.tool}`;
    case 'approval':
      return `${record.approved ? 'Approved' : 'Declined'} by ${record.by}`;
    case 'lost':
      return 'Something may have reached the model that Weir could not record';
    case 'answer':
      return 'The agent answered';
    default:
      return `Call to ${record.tool}`;
  }
}

interface RecordProps {
  session: string;
  record: JournalRecord;
  /** For a call: what the guard decided. */
  decision?: DecisionEvent;
  pending: boolean;
  sighted: Sighted[];
}

export function RecordCard({ session, record, decision, pending, sighted }: RecordProps): JSX.Element {
  return (
    <li
      class={pending ? 'card open' : 'card'}
      tabIndex={-1}
      data-item
      data-seq={record.seq}
      data-decision={decision?.id}
    >
      <div class="head">
        <h2>
          <Text>{titleOf(record)}</Text>
        </h2>
        {decision && (
          <Badge kind={pending ? 'ask' : decision.outcome}>
            {pending ? 'needs an answer' : OUTCOMES[decision.outcome]}
          </Badge>
        )}
        {decision?.mode === 'observe' && decision.verdict !== 'pass' && <Badge kind="ask">would have stopped</Badge>}
        {record.truncated && <span class="muted">shortened</span>}
        <Time at={record.time} />
      </div>
      {record.type === 'prompt' && record.origin === 'outside' ? (
        <Fields labels={[{ path: '$', text: record.text, trusted: false, private: false }]} sighted={sighted} />
      ) : (
        (record.type === 'prompt' || record.type === 'answer') && (
          <p>
            <Text>{record.text}</Text>
          </p>
        )
      )}
      {record.type === 'result' && <Fields labels={labelsOf(record)} sighted={sighted} />}
      {record.type === 'call' && <Arguments args={record.args} findings={decision?.findings} />}
      {decision && decision.findings.length > 0 && <Findings session={session} findings={decision.findings} />}
      {decision && pending && <Answer id={decision.id} open />}
    </li>
  );
}
