import type { JSX } from 'preact';
import type { AlertView } from '../../../src/server/views.js';
import { useLive } from '../api.js';
import { Badge, Empty, Loading, Text, Time } from '../parts/text.js';
import { sessionLink } from '../route.js';

function Alert({ alert }: { alert: AlertView }): JSX.Element {
  const { key, agent, session, rule, title, severity, source, steps, evidence, time } = alert;
  return (
    <li class="card" tabIndex={-1} data-item>
      <div class="head">
        <Badge kind={severity}>{severity}</Badge>
        <h2>{title}</h2>
        <code class="muted">{rule}</code>
        <Time at={time} />
      </div>
      <p>
        <Text>{evidence}</Text>
      </p>
      <p>
        {source === 'events' ? (
          <a href={sessionLink(key, { seq: steps[0]?.seq })}>
            {agent} · <Text>{session}</Text>
          </a>
        ) : (
          <span class="muted">
            {agent} · <Text>{session}</Text> · from OpenTelemetry spans
          </span>
        )}
      </p>
    </li>
  );
}

export function Alerts(): JSX.Element {
  const { data, error } = useLive<{ alerts: AlertView[] }>('alerts');
  if (!data) return <Loading error={error} />;
  return (
    <>
      <h1>Recent alerts</h1>
      {data.alerts.length === 0 && (
        <Empty title="No rule has matched">
          <p>
            Detection rules run on every guarded session. To watch an agent that is not guarded, point its OpenTelemetry
            exporter at <code>/v1/traces</code>.
          </p>
        </Empty>
      )}
      <ol class="list">
        {data.alerts.map((alert) => (
          <Alert key={alert.id} alert={alert} />
        ))}
      </ol>
    </>
  );
}
