import type { JSX } from 'preact';
import type { AlertView } from '../../../src/server/views.js';
import { Filters } from '../parts/filters.js';
import { List, useList } from '../parts/list.js';
import { Badge, Empty, Text, Time, Title } from '../parts/text.js';
import { link, type Route } from '../route.js';

const severity = { critical: 'Critical', high: 'High', medium: 'Medium', low: 'Low', informational: 'Informational' };

function Alert({ alert, marks }: { alert: AlertView; marks: string[] }): JSX.Element {
  const { id, agent, session, rule, title, source, evidence, time } = alert;
  return (
    <li class="card row" tabIndex={-1} data-item={id}>
      <div class="head">
        <Badge kind={alert.severity}>{alert.severity}</Badge>
        <h2>
          <a href={link('alert', { id })} data-open>
            {title}
          </a>
        </h2>
        <a class="rule" href={link('alerts', { rule })}>
          {rule}
        </a>
        <Time at={time} />
      </div>
      <p>
        <Text marks={marks}>{evidence}</Text>
      </p>
      <p class="muted">
        <Text marks={marks}>{`${agent} · ${session}`}</Text>
        {source === 'traces' && ' · from OpenTelemetry spans'}
      </p>
    </li>
  );
}

export function Alerts({ route }: { route: Route }): JSX.Element {
  const live = useList<{ alerts: AlertView[] }>('alerts', route);
  const empty = (
    <Empty title="No rule has matched">
      <p>
        Detection rules run on every guarded session. To watch an agent that is not guarded, point its OpenTelemetry
        exporter at <code>/v1/traces</code>.
      </p>
    </Empty>
  );
  return (
    <>
      <Title>Alerts</Title>
      <Filters
        route={route}
        label="Search alerts"
        offered={{ agent: true, context: true, rule: true, tool: true, severity, since: true, until: true }}
      />
      <List route={route} live={live} noun="alert" empty={empty}>
        {live.data?.alerts.map((alert) => (
          <Alert key={alert.id} alert={alert} marks={route.query.getAll('q')} />
        ))}
      </List>
    </>
  );
}
