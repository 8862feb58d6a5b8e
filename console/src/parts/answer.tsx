import type { JSX } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import type { QuestionView } from '../../../src/server/views.js';
import { type ApiError, refresh, request } from '../api.js';
import { Closed, Covers } from './answered.js';
import { Badge, keepFocusNear, Message, Time } from './text.js';

interface Choice {
  approved: boolean;
  once?: boolean;
}

export interface Answering {
  /** As it was after the answer, until the page has a later state. */
  question?: QuestionView;
  trouble?: string;
  send(id: string, choice: Choice, reason: string): Promise<void>;
}

/** A failed request may have been stored all the same, so the question is read again before anything is said. */
async function afterFailure(id: string, choice: Choice, error: ApiError): Promise<Omit<Answering, 'send'>> {
  const [question, me] = await Promise.all([
    request<QuestionView>(`approvals/${encodeURIComponent(id)}`),
    request<{ name: string }>('status'),
  ]).catch(() => []);
  const isRefusal = error.status >= 400 && error.status < 500;
  if (!question && !isRefusal) return { trouble: 'The service did not reply, so your answer may or may not be saved.' };
  if (!question || question.status === 'pending') return { trouble: `Your answer was not saved: ${error.message}.` };
  const isSame = (question.status !== 'declined') === choice.approved && !question.once === !choice.once;
  if (!isRefusal && isSame && question.by === me?.name) return { question };
  const why = question.by === undefined ? 'the question had expired' : 'another answer came first';
  return { question, trouble: `Your ${choice.approved ? 'yes' : 'no'} was not taken: ${why}.` };
}

/** It belongs to the card, which outlasts its buttons. */
export function useAnswering(): Answering {
  const [state, setState] = useState<Omit<Answering, 'send'>>({});
  const sending = useRef(false);
  const send: Answering['send'] = async (id, choice, reason) => {
    if (sending.current) return;
    sending.current = true;
    const body = { ...choice, via: 'console', reason: reason.trim() || undefined };
    setState(
      await request<QuestionView>(`approvals/${encodeURIComponent(id)}`, body).then(
        (question) => ({ question }),
        (error) => afterFailure(id, choice, error),
      ),
    );
    sending.current = false;
    refresh();
  };
  return { ...state, send };
}

function Waiting({ question: { waiting, hostAsks, expires } }: { question: QuestionView }): JSX.Element {
  const [kind, state, meaning] = waiting
    ? ['ask', 'The agent is waiting', 'A yes runs the call at once.']
    : hostAsks
      ? ['ask', 'The host asked its own user', 'They can run the call whatever you answer.']
      : ['plain', 'The agent is not waiting', 'Nothing ran. A yes lets the call pass if the agent makes it again.'];
  return (
    <p class="waiting">
      <Badge kind={kind}>{state}</Badge>{' '}
      <span class="muted">
        {meaning} Open until <Time at={expires} />.
      </span>
    </p>
  );
}

interface ChoicesProps {
  question: QuestionView;
  answering: Answering;
  /** Given while a part of the call is folded away. */
  unfold?(): void;
}

export function Choices({ question, answering, unfold }: ChoicesProps): JSX.Element {
  const { id, covers, truncated } = question;
  const reason = useRef<HTMLInputElement>(null);
  const button = (label: string, key: string, act: () => void, kind?: string): JSX.Element => (
    <button
      key={label}
      type="button"
      class={kind}
      aria-keyshortcuts={key}
      onClick={(event) => {
        keepFocusNear(event);
        act();
      }}
    >
      {label}
    </button>
  );
  const answer = (choice: Choice) => (): void => void answering.send(id, choice, reason.current?.value ?? '');
  const mayApprove = !truncated && !unfold;
  return (
    <div class="choices">
      <Waiting question={question} />
      {truncated && (
        <p class="warning">
          This call is too large for Weir to keep whole. A part of it cannot be shown, so it cannot be approved here.
        </p>
      )}
      <div class="actions">
        {mayApprove && button('Approve this call only', 'a', answer({ approved: true, once: true }), 'primary')}
        {!truncated && unfold && button('Show the whole call first', 's', unfold, 'primary')}
        {button('Decline', 'd', answer({ approved: false }))}
        <input
          ref={reason}
          aria-label="Reason"
          aria-keyshortcuts="r"
          placeholder="Reason, which the agent can read"
          maxLength={2000}
        />
      </div>
      {covers && !truncated && (
        <div class="wider">
          <div>
            <b>Or allow more than this call</b>
            <Covers covers={covers} />
          </div>
          {mayApprove && button('Give the wider yes', 'w', answer({ approved: true }))}
        </div>
      )}
    </div>
  );
}

export function Trouble({ answering: { trouble } }: { answering: Answering }): JSX.Element | null {
  if (!trouble) return null;
  return (
    <p class="banner" role="alert">
      <Message>{trouble}</Message>
    </p>
  );
}

/** The choices, and then what came of them. It never shrinks: the next card's buttons would move under the pointer. */
export function Answer(props: ChoicesProps): JSX.Element {
  const { question, answering } = props;
  const box = useRef<HTMLDivElement>(null);
  const height = useRef(0);
  const isOpen = question.status === 'pending';
  useLayoutEffect(() => {
    if (isOpen) height.current = box.current?.offsetHeight ?? 0;
  });
  return (
    <div ref={box} class="reply" style={{ minHeight: isOpen ? '' : `${height.current}px` }}>
      {isOpen && <Choices {...props} />}
      <Trouble answering={answering} />
      <div role="status">{!isOpen && <Closed question={question} />}</div>
    </div>
  );
}
