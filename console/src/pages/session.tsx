import type { JSX } from 'preact';
import type { AlertView, Paging, SessionView } from '../../../src/server/views.js';
import { useLive } from '../api.js';
import { Context } from '../parts/call.js';
import { Filters } from '../parts/filters.js';
import { counted, Loading, Text, Title } from '../parts/text.js';
import { Timeline, useJournal } from '../parts/timeline.js';
import { link, type Route } from '../route.js';

export function Session({ route }: { route: Route }): JSX.Element {
  const session = route.query.get('id') ?? '';
  const { data, error } = useJournal(session);
  const only = `?limit=1&wait=0&session=${encodeURIComponent(session)}`;
  const alerts = useLive<Paging & { alerts: AlertView[] }>(`alerts${only}`).data?.total;
  const standing = useLive<Paging>(`standing${only}`).data?.total;
  if (!data) return <Loading error={error} />;
  const context = Object.assign({}, ...data.records.map((record) => (record as Partial<SessionView>).context));
  return (
    <>
      <div class="title">
        <Title>
          <Text>{data.session}</Text> <span class="muted">· {data.agent}</span>
        </Title>
        <span class="links">
          {!!alerts && <a href={link('alerts', { session })}>{counted(alerts, 'alert')}</a>}
          {!!standing && <a href={link('standing', { session })}>{counted(standing, 'standing approval')}</a>}
        </span>
      </div>
      <Context of={{ context }} />
      <Filters route={route} label="Search this session" />
      <Timeline route={route} session={session} records={data.records} />
    </>
  );
}
