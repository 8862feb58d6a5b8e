/** The items of a timeline. */
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { QuestionView } from '../../../src/server/views.js';
import { type CallItem, fateOf, type Item, type Pointer } from '../history.js';
import { link } from '../route.js';
import { Choices, Trouble, useAnswering } from './answer.js';
import { Answered, Closed, couldWiden } from './answered.js';
import { Arguments, Findings, isFolded } from './call.js';
import { Fields, Result, Shortened, type Sighted } from './result.js';
import { Badge, counted, Text, Time } from './text.js';

const PROMPT_TITLES = { user: 'The user asked', agent: 'The agent prompted itself', outside: 'A prompt from outside' };
const STARTS = { new: 'started', clear: 'was cleared', resume: 'was resumed', fork: 'was forked from another' };

/** What an item needs to know of the rest of its timeline. */
export interface Around {
  session: string;
  /** By id. */
  open: Map<string, QuestionView>;
  /** By the `seq` of a result or prompt. */
  sighted: Map<number | undefined, Sighted[]>;
  /** By the id of each decision. */
  calls: Map<string, CallItem>;
  linkTo(seq: number): string;
}

export interface ItemProps<Shown extends Item = Item> {
  item: Shown;
  around: Around;
  marks: string[];
  /** Its place among an alert's events, from 1. */
  step?: number;
}

function Step({ step }: Pick<ItemProps, 'step'>): JSX.Element | null {
  return step === undefined ? null : <Badge kind="step">alert event {step}</Badge>;
}

const toolOf = ({ calls, decisions }: CallItem): string => calls[0]?.tool ?? decisions[0]?.tool ?? '';

/** A remembered answer may be another session's. */
function EarlierYes({ id, around }: { id: string; around: Around }): JSX.Element {
  const asked = around.calls.get(id);
  const by = asked?.answers.findLast(({ approved }) => approved)?.by;
  return (
    <p>
      Passed under{' '}
      <a href={asked ? around.linkTo(asked.seq) : link('history', { q: id })}>
        {asked ? 'an earlier yes' : 'a yes from another session'}
        {by && <Text>{` by ${by === 'host' ? "the host's user" : by}`}</Text>}
      </a>
      .
    </p>
  );
}

function Call({ item, around, marks, step }: ItemProps<CallItem>): JSX.Element {
  const { seq, calls, decisions, answers, result } = item;
  const [[call], [decision], last] = [calls, decisions, decisions.at(-1)];
  const [whole, setWhole] = useState(false);
  const answering = useAnswering();
  const isAnswered = answers.length > 0 || answering.question !== undefined;
  const question = decision && !isAnswered ? around.open.get(decision.id) : undefined;
  const fate = fateOf(item, question !== undefined || answering.question !== undefined);
  // A question has what would be sent, where the call has only a handle for it.
  const [args, findings] = [question?.args ?? call?.args, question?.findings ?? decision?.findings];
  const unfold = !whole && question && isFolded(question.args) ? () => setWhole(true) : undefined;
  return (
    <li class={`card${question ? ' open' : ''}${step ? ' matched' : ''}`} tabIndex={-1} data-item={seq}>
      <div class="head">
        <h2>
          <Text marks={marks}>{toolOf(item)}</Text>
        </h2>
        {fate && <Badge kind={fate[0]}>{fate[1]}</Badge>}
        <Step step={step} />
        {call?.agent && <Text>{`subagent ${call.agent}`}</Text>}
        {decisions.length > (last?.outcome === 'pass' ? 2 : 1) && (
          <span class="muted">tried {counted(decisions.length, 'time')}</span>
        )}
        <Time at={(call ?? decision)?.time} />
      </div>
      {args && <Arguments args={args} findings={findings} marks={marks} whole={whole} />}
      {call && !question && <Shortened record={call} />}
      {findings && <Findings session={around.session} findings={findings} />}
      {last?.yes?.map((id) => id !== last.id && <EarlierYes key={id} id={id} around={around} />)}
      {question && <Choices question={question} answering={answering} unfold={unfold} />}
      <Trouble answering={answering} />
      {decision && decision.verdict === 'ask' && (
        <div role="status">
          {answers.map((answer) => (
            <Answered key={answer.seq} answer={answer} couldWiden={couldWiden(decision.findings)} />
          ))}
          {answers.length === 0 && answering.question && <Closed question={answering.question} />}
          {fate?.[1] === 'declined' && decisions.some(({ outcome }) => outcome === 'ask') && (
            <p class="warning">The host also asked its own user, who can still run this call.</p>
          )}
        </div>
      )}
      {result && (
        <div class="result" data-seq={result.seq} tabIndex={-1}>
          <div class="head">
            <h3>{result.failed ? 'Error' : 'Result'}</h3>
            <Time at={result.time} />
          </div>
          {call && JSON.stringify(call.args) !== JSON.stringify(result.args) && (
            <details>
              <summary>The arguments that the host reported with it</summary>
              <Arguments args={result.args} marks={marks} />
            </details>
          )}
          <Result result={result} sighted={around.sighted.get(result.seq) ?? []} marks={marks} />
        </div>
      )}
    </li>
  );
}

function PointerLine({ item: { to, what, time }, around }: ItemProps<Pointer>): JSX.Element {
  return (
    <li class="pointer">
      <a href={around.linkTo(what === 'result' ? (to.result?.seq ?? to.seq) : to.seq)}>
        {what === 'ran' ? 'The approved call to ' : 'The result of '}
        <Text whole>{toolOf(to)}</Text>
        {what === 'ran' ? ' was let through here' : ' came here'}
      </a>{' '}
      <Time at={time} />
    </li>
  );
}

function titleOf(record: Exclude<Item, CallItem | Pointer>): string {
  switch (record.type) {
    case 'start':
      return `The session ${STARTS[record.source]}`;
    case 'prompt':
      return record.caller ? 'The caller wrote' : PROMPT_TITLES[record.origin];
    case 'result':
      return `${record.failed ? 'Error from' : 'Result of'} ${record.tool}`;
    case 'approval':
      return `An answer to question ${record.decision}`;
    case 'lost':
      return 'Something may have reached the model that Weir could not record';
    case 'answer':
      return 'The agent answered';
  }
}

export function TimelineItem(props: ItemProps): JSX.Element {
  const { item, around, marks, step } = props;
  if (item.type === 'call') return <Call {...props} item={item} />;
  if (item.type === 'pointer') return <PointerLine {...props} item={item} />;
  const sighted = around.sighted.get(item.seq) ?? [];
  return (
    <li class={`card ${item.type}-record${step ? ' matched' : ''}`} tabIndex={-1} data-item={item.seq}>
      <div class="head">
        <h2>
          <Text>{titleOf(item)}</Text>
        </h2>
        <Step step={step} />
        <Time at={item.time} />
      </div>
      {item.type === 'prompt' && item.origin === 'outside' ? (
        <Fields
          labels={[{ path: '$', text: item.text, trusted: false, private: false }]}
          sighted={sighted}
          marks={marks}
        />
      ) : (
        (item.type === 'prompt' || item.type === 'answer') && (
          <p>
            <Text marks={marks}>{item.text}</Text>
          </p>
        )
      )}
      {item.type === 'approval' && <Answered answer={item} />}
      {item.type === 'result' && <Arguments args={item.args} marks={marks} />}
      {item.type === 'result' ? <Result result={item} sighted={sighted} marks={marks} /> : <Shortened record={item} />}
    </li>
  );
}
