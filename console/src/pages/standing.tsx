import type { JSX } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import type { StandingView } from '../../../src/server/views.js';
import { type ApiError, refresh, request } from '../api.js';
import { Covers } from '../parts/answered.js';
import { Whose } from '../parts/call.js';
import { Filters } from '../parts/filters.js';
import { List, useList } from '../parts/list.js';
import { Badge, Empty, keepFocusNear, Message, Text, Time, Title } from '../parts/text.js';
import { type Route, sessionLink } from '../route.js';

function Yes({ yes, onRevoked }: { yes: StandingView; onRevoked(): void }): JSX.Element {
  const { id, key, tool, scope, project, covers, by, time, expires } = yes;
  const [state, setState] = useState<{ revoked?: boolean; trouble?: string }>({});
  const revoke = async (event: Event): Promise<void> => {
    keepFocusNear(event);
    onRevoked();
    setState(
      await request(`standing/${encodeURIComponent(id)}/revoke`, { via: 'console' }).then(
        () => ({ revoked: true }),
        ({ status, message }: ApiError) =>
          status === 404 ? { revoked: true } : { trouble: `It may still stand: ${message}.` },
      ),
    );
    refresh();
  };
  return (
    <li class="card" tabIndex={-1} data-item={id}>
      <div class="head">
        <h2>
          <Text>{tool}</Text>
        </h2>
        <Badge kind="plain">{scope === 'project' ? 'remembered for the project' : 'for one session'}</Badge>
        <Whose of={yes} href={sessionLink(key, { decision: id })} />
        <Time at={time} />
      </div>
      <Covers covers={covers} />
      <p class="muted">
        Given by <Text>{by === 'host' ? "the host's user" : (by ?? 'someone')}</Text>
        {project && <Text>{`, in ${project}`}</Text>}. Ends at <Time at={expires} />.
      </p>
      <div class="actions">
        {!state.revoked && (
          <button type="button" aria-keyshortcuts="x" onClick={revoke}>
            Revoke
          </button>
        )}
        <span role="status">
          {state.revoked && <Badge kind="deny">It no longer stands</Badge>}
          {state.trouble && <Message>{state.trouble}</Message>}
        </span>
      </div>
    </li>
  );
}

export function Standing({ route }: { route: Route }): JSX.Element {
  const live = useList<{ standing: StandingView[] }>('standing', route);
  // One that is revoked here keeps its place, or the next one's button would move under the pointer.
  const revoked = useMemo(() => new Map<string, StandingView>(), [route]);
  const all = live.data && [
    ...new Map([...revoked, ...live.data.standing.map((yes) => [yes.id, yes] as const)]).values(),
  ];
  const empty = (
    <Empty title="No approval stands">
      <p>A yes that covers more than one call is listed here until it ends, and can be revoked.</p>
    </Empty>
  );
  return (
    <>
      <Title>Standing approvals and remembered answers</Title>
      <Filters route={route} label="Search approvals" offered={{ agent: true, tool: true, since: true, until: true }} />
      <List route={route} live={live} noun="standing approval" empty={empty}>
        {all
          ?.sort((a, b) => b.time - a.time)
          .map((yes) => (
            <Yes key={yes.id} yes={yes} onRevoked={() => revoked.set(yes.id, yes)} />
          ))}
      </List>
    </>
  );
}
