import type { JSX } from 'preact';
import { type SessionView, STOP_OUTCOMES } from '../../../src/server/views.js';
import { Context } from '../parts/call.js';
import { Filters } from '../parts/filters.js';
import { List, useList } from '../parts/list.js';
import { OUTCOMES, Outcome } from '../parts/outcomes.js';
import { Badge, counted, Empty, Text, Time, Title } from '../parts/text.js';
import { type Route, sessionLink } from '../route.js';

function Session({ view, q }: { view: SessionView; q?: string }): JSX.Element {
  const { key, agent, session, exposed, calls, stops, opening, time } = view;
  const marks = q ? [q] : [];
  return (
    <li class="card row" tabIndex={-1} data-item={key}>
      <div class="head">
        <h2>
          <a href={sessionLink(key, { q })} data-open>
            <Text marks={marks} whole>
              {session}
            </Text>
          </a>
        </h2>
        {STOP_OUTCOMES.map(
          (outcome) => stops[outcome] && <Outcome key={outcome} outcome={outcome} count={stops[outcome]} />,
        )}
        {exposed && <Badge kind="plain">exposed</Badge>}
        <span class="muted">
          <Text>{agent}</Text> · {counted(calls, 'call')}
          {calls > 0 && Object.keys(stops).length === 0 && ', none stopped'}
        </span>
        <Time at={time} />
      </div>
      {opening && (
        <p class="opening">
          <Text marks={marks}>{opening.replace(/\s+/g, ' ')}</Text>
        </p>
      )}
      <Context of={view} />
    </li>
  );
}

export function Sessions({ route }: { route: Route }): JSX.Element {
  const live = useList<{ sessions: SessionView[] }>('sessions', route);
  const outcome = { passed: 'Nothing stopped', ...OUTCOMES };
  const empty = (
    <Empty title="No agent has reported yet">
      <p>
        A session appears with its first event. Connect an agent with <code>weir init --server</code>, or post events to{' '}
        <code>/v1/events</code>.
      </p>
    </Empty>
  );
  return (
    <>
      <Title>Sessions</Title>
      <Filters
        route={route}
        label="Search sessions for any value"
        offered={{ agent: true, context: true, rule: true, tool: true, outcome, since: true, until: true }}
      />
      <List route={route} live={live} noun="session" empty={empty}>
        {live.data?.sessions.map((view) => (
          <Session key={view.key} view={view} q={route.query.get('q') ?? undefined} />
        ))}
      </List>
    </>
  );
}
