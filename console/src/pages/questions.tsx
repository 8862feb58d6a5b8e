import type { JSX } from 'preact';
import { useRef } from 'preact/hooks';
import type { QuestionView } from '../../../src/server/views.js';
import { Answer } from '../parts/answer.js';
import { Arguments, Findings } from '../parts/call.js';
import { Empty, Loading, Text, Time } from '../parts/text.js';
import { sessionLink } from '../route.js';

function Question({ question, open }: { question: QuestionView; open: boolean }): JSX.Element {
  const { id, key, agent, session, tool, args, findings, message, detail, time } = question;
  return (
    <li class={open ? 'card open' : 'card'} tabIndex={-1} data-item>
      <div class="head">
        <h2>
          <Text>{tool}</Text>
        </h2>
        <a href={sessionLink(key, { decision: id })}>
          {agent} · <Text>{session}</Text>
        </a>
        <Time at={time} />
      </div>
      <Arguments args={args} findings={findings} />
      <Findings session={key} findings={findings} />
      {findings.length === 0 && (
        <p>
          <Text>{message}</Text>
        </p>
      )}
      {detail && (
        <pre>
          <Text>{detail}</Text>
        </pre>
      )}
      <Answer id={id} open={open} />
    </li>
  );
}

export function Questions({ pending, error }: { pending?: QuestionView[]; error?: Error }): JSX.Element {
  // Cards keep their places until the page is left: one that moved under the pointer could be approved by mistake.
  const shown = useRef(new Map<string, QuestionView>()).current;
  if (!pending) return <Loading error={error} />;
  for (const question of pending.toSorted((a, b) => a.time - b.time)) shown.set(question.id, question);
  const open = new Set(pending.map(({ id }) => id));
  return (
    <>
      <h1>Questions</h1>
      {shown.size === 0 && (
        <Empty title="Nothing is waiting for you">
          <p>When the guard stops a call that a person may allow, it appears here at once, with the value in doubt.</p>
          <p>To connect an agent, run this on its machine, with an agent's token:</p>
          <pre>WEIR_TOKEN=… weir init --server {new URL('.', location.href).href.replace(/\/$/, '')}</pre>
        </Empty>
      )}
      <ol class="list">
        {[...shown.values()].map((question) => (
          <Question key={question.id} question={question} open={open.has(question.id)} />
        ))}
      </ol>
    </>
  );
}
