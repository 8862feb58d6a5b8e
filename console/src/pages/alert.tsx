import type { JSX } from 'preact';
import type { AlertDetailView } from '../../../src/server/views.js';
import { request, useLive } from '../api.js';
import { Whose } from '../parts/call.js';
import { Badge, Loading, Text, Time, Title } from '../parts/text.js';
import { Timeline, useJournal } from '../parts/timeline.js';
import { link, type Route, sessionLink } from '../route.js';

const KINDS: Record<string, string> = {
  user_input: 'A prompt',
  agent_output: "The agent's answer",
  tool_call: 'A call to',
  tool_result: 'A result of',
};

function InJournal({ route, alert }: { route: Route; alert: AlertDetailView }): JSX.Element {
  const { data, error } = useJournal(alert.key);
  if (data) return <Timeline route={route} session={alert.key} records={data.records} marks={alert.marks} />;
  return error?.status === 404 ? <p class="muted">Its session has been swept.</p> : <Loading error={error} />;
}

function InSpans({ route, alert: { key, records, marks } }: { route: Route; alert: AlertDetailView }): JSX.Element {
  if (!records) return <p class="muted">The text of these events was not kept.</p>;
  return (
    <>
      <p class="muted">
        No guard saw this session, so nothing was stopped. These are the spans around the alert's events.
      </p>
      <Timeline route={route} session={key} records={records} marks={marks} />
    </>
  );
}

export function Alert({ route }: { route: Route }): JSX.Element {
  const path = `alerts/${encodeURIComponent(route.query.get('id') ?? '')}`;
  const { data: alert, error } = useLive<AlertDetailView>(path, async (last) => last ?? request(path));
  if (!alert) return <Loading error={error} />;
  const { key, agent, session, rule, title, severity, source, steps, evidence, time } = alert;
  return (
    <>
      <Title>{title}</Title>
      <section class="card" aria-label="The alert">
        <div class="head">
          <Badge kind={severity}>{severity}</Badge>
          <a class="rule" href={link('alerts', { rule })}>
            {rule}
          </a>
          {source === 'events' ? (
            <Whose of={alert} href={sessionLink(key)} />
          ) : (
            <Text>{`${agent} · ${session} · from OpenTelemetry spans`}</Text>
          )}
          <Time at={time} />
        </div>
        <p>
          <Text>{evidence}</Text>
        </p>
        <ol class="steps">
          {steps.map(({ seq, kind, tool = '' }, index) => (
            <li key={index}>
              <a href={link('alert', { seq }, route.query)}>
                {KINDS[kind]} <Text whole>{tool}</Text>
              </a>
            </li>
          ))}
        </ol>
      </section>
      {source === 'events' ? <InJournal route={route} alert={alert} /> : <InSpans route={route} alert={alert} />}
    </>
  );
}
