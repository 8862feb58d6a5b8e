import type { JSX } from 'preact';
import type { SessionView } from '../../../src/server/views.js';
import { useLive } from '../api.js';
import { Badge, Empty, Loading, Text, Time } from '../parts/text.js';
import { sessionLink } from '../route.js';

export function Sessions(): JSX.Element {
  const { data, error } = useLive<{ sessions: SessionView[] }>('sessions');
  if (!data) return <Loading error={error} />;
  return (
    <>
      <h1>Recent sessions</h1>
      {data.sessions.length === 0 && (
        <Empty title="No agent has reported yet">
          <p>
            A session appears with its first event. Connect an agent with <code>weir init --server</code>, or post
            events to <code>/v1/events</code>.
          </p>
        </Empty>
      )}
      {data.sessions.map(({ key, agent, session, exposed, records, time }) => (
        <a key={key} class="card" href={sessionLink(key)} data-item>
          <div class="head">
            <h2>
              <Text>{session}</Text>
            </h2>
            {exposed ? <Badge kind="outside">exposed</Badge> : <Badge kind="trusted">not exposed</Badge>}
            <span class="muted">
              {agent} · {records} {records === 1 ? 'record' : 'records'}
            </span>
            <Time at={time} />
          </div>
        </a>
      ))}
    </>
  );
}
