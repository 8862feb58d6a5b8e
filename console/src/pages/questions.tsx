import type { JSX } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import type { QuestionView } from '../../../src/server/views.js';
import { type ApiError, request, useLive } from '../api.js';
import { Answer, useAnswering } from '../parts/answer.js';
import { Arguments, Context, Findings, isFolded, Whose } from '../parts/call.js';
import { Filters } from '../parts/filters.js';
import { List, PAGE_SIZE, useList } from '../parts/list.js';
import { QuestionTabs } from '../parts/outcomes.js';
import { Empty, FOLD_AT, Message, Text, Time, Title } from '../parts/text.js';
import { type Route, sessionLink } from '../route.js';

const MOST_CARDS = 2 * PAGE_SIZE;

function mayChange({ status, hostAsks }: QuestionView): boolean {
  return status === 'pending' || status === 'approved' || (status === 'declined' && hostAsks === true);
}

/** A question that has left the list may be answered, expired or just further back, so its card asks. */
function useFollowed(first: QuestionView, isListed: boolean): QuestionView {
  const { data } = useLive<QuestionView>(`${first.id} ${isListed}`, async (last = first) => {
    if (isListed || !mayChange(last)) return last;
    return request<QuestionView>(`approvals/${encodeURIComponent(first.id)}`).catch((error: ApiError) => {
      if (error.status === 404) return { ...last, status: 'expired' };
      throw error;
    });
  });
  return isListed ? first : (data ?? first);
}

function Question({
  listed,
  isListed,
  marks,
}: {
  listed: QuestionView;
  isListed: boolean;
  marks: string[];
}): JSX.Element {
  const [followed, answering] = [useFollowed(listed, isListed), useAnswering()];
  const question = followed.status === 'pending' ? (answering.question ?? followed) : followed;
  const { id, key, tool, args, findings, message, detail = '', time, status } = question;
  const [whole, setWhole] = useState(false);
  const unfold = !whole && (isFolded(args) || detail.length > FOLD_AT) ? () => setWhole(true) : undefined;
  return (
    <li class={status === 'pending' ? 'card open' : 'card'} tabIndex={-1} data-item={id}>
      <div class="head">
        <h2>
          <Text>{tool}</Text>
        </h2>
        <Whose of={question} href={sessionLink(key, { decision: id })} />
        <Time at={time} />
      </div>
      <Context of={question} />
      <Arguments args={args} findings={findings} marks={marks} whole={whole} />
      <Findings session={key} findings={findings} />
      {findings.length === 0 && (
        <p>
          <Message>{message}</Message>
        </p>
      )}
      {detail && (
        <pre>
          <Text whole={whole}>{detail}</Text>
        </pre>
      )}
      <Answer question={question} answering={answering} unfold={unfold} />
    </li>
  );
}

export function Questions({ route }: { route: Route }): JSX.Element {
  const live = useList<{ approvals: QuestionView[] }>('approvals', route);
  const [visit, setVisit] = useState(0);
  // Cards keep their places until the page is left: one that moved under the pointer could be approved by mistake.
  const shown = useMemo(() => new Map<string, QuestionView>(), [route, visit]);
  const listed = live.data?.approvals ?? [];
  for (const question of listed)
    if (shown.has(question.id) || shown.size < MOST_CARDS) shown.set(question.id, question);
  const empty = (
    <Empty title="Nothing is waiting for you">
      <p>When the guard stops a call that a person may allow, it appears here at once, with the value in doubt.</p>
      <p>To connect an agent, run this on its machine, with an agent's token:</p>
      <pre>WEIR_TOKEN=… weir init --server {new URL('.', location.href).href.replace(/\/$/, '')}</pre>
    </Empty>
  );
  return (
    <>
      <div class="title">
        <Title>Questions</Title>
        <QuestionTabs route={route} />
      </div>
      <Filters
        route={route}
        label="Search open questions"
        offered={{ agent: true, context: true, rule: true, tool: true, since: true, until: true }}
      />
      <List route={route} live={live} noun="open question" empty={empty}>
        {[...shown.values()].map((question) => (
          <Question
            key={question.id}
            listed={question}
            isListed={listed.includes(question)}
            marks={route.query.getAll('q')}
          />
        ))}
      </List>
      {listed.some(({ id }) => !shown.has(id)) && (
        <button type="button" class="wide" onClick={() => setVisit(visit + 1)}>
          More have come. Show the latest
        </button>
      )}
    </>
  );
}
