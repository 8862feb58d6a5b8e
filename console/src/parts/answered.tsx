/** What became of a question. */
import type { JSX } from 'preact';
import type { Answer, Finding } from '../../../src/core/model/events.js';
import type { QuestionView } from '../../../src/server/views.js';
import { Message, Text, Time } from './text.js';

const WAYS = new Map(
  Object.entries({
    console: 'in the console',
    cli: 'on the command line',
    api: 'through the API',
    host: "in the host's own dialog",
  }),
);

export function couldWiden(findings: Finding[]): boolean {
  return findings.some(({ reusable, grant, remember }) => reusable || grant || remember);
}

interface AnsweredProps {
  answer: Partial<Answer> & { time?: number; revoked?: boolean };
  /** Its question offered a wider yes. */
  couldWiden?: boolean;
}

/** Who answered, how and why. */
export function Answered({ answer, couldWiden }: AnsweredProps): JSX.Element {
  const { approved, revoked, by = 'someone', via = by, once, reason, time } = answer;
  // Whoever holds a reviewer's token can give any name, so the holder is shown too.
  const [way = '', holder] = via.split(/, as (.*)/);
  return (
    <p class={approved ? 'answer yes' : 'answer no'}>
      <b>
        {revoked ? 'Yes taken back' : approved ? 'Approved' : 'Declined'} by{' '}
        {by === 'host' ? "the host's user" : <Text>{by}</Text>}
      </b>
      {WAYS.has(way) && ` ${WAYS.get(way)}`}
      {holder && <Text>{`, with the token of ${holder}`}</Text>}
      {once ? ', for this call only' : approved && couldWiden && ', with the wider yes'}. <Time at={time} />
      {reason && (
        <q>
          <Text>{reason}</Text>
        </q>
      )}
    </p>
  );
}

export function Covers({ covers }: { covers: string[] }): JSX.Element {
  return (
    <ul class="covers">
      {covers.map((line) => (
        <li key={line}>
          <Message>{line}</Message>
        </li>
      ))}
    </ul>
  );
}

export function Closed({ question }: { question: QuestionView }): JSX.Element {
  const { status, by, answered, revoked, covers, once, expires, hostAsks } = question;
  if (by === undefined) return <p class="answer">Expired: nobody answered in time.</p>;
  const approved = status !== 'declined' || revoked !== undefined;
  return (
    <>
      <Answered answer={{ ...question, approved, revoked: false, time: answered }} couldWiden={covers !== undefined} />
      {revoked && <Answered answer={{ ...revoked, revoked: true }} />}
      {status === 'approved' && (
        <p class="muted">
          The call has not run yet. It passes if the agent makes it before <Time at={expires} />.
        </p>
      )}
      {status === 'used' && <p class="muted">The call has been let through.</p>}
      {status === 'expired' && <p class="muted">The yes lapsed before the agent made the call again.</p>}
      {status === 'declined' && hostAsks && (
        <p class="warning">The host also asked its own user, who can still run this call.</p>
      )}
      {covers && !once && !revoked && (status === 'approved' || status === 'used') && <Covers covers={covers} />}
    </>
  );
}
