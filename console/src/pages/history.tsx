import type { JSX } from 'preact';
import type { StopView } from '../../../src/server/views.js';
import { Answered, couldWiden } from '../parts/answered.js';
import { Arguments, Context, Findings, Whose } from '../parts/call.js';
import { Filters } from '../parts/filters.js';
import { List, useList } from '../parts/list.js';
import { OUTCOMES, Outcome, QuestionTabs } from '../parts/outcomes.js';
import { Empty, Text, Time, Title } from '../parts/text.js';
import { type Route, sessionLink } from '../route.js';

const outcome = { asked: 'Any question', ...OUTCOMES };

function Stop({ stop, marks }: { stop: StopView; marks: string[] }): JSX.Element {
  const { id, key, seq, tool, args, findings, shortened, outcome, answer, time } = stop;
  return (
    <li class="card" tabIndex={-1} data-item={id}>
      <div class="head">
        <h2>
          <Text marks={marks}>{tool}</Text>
        </h2>
        <Outcome outcome={outcome} />
        <Whose of={stop} href={sessionLink(key, { seq })} />
        <Time at={time} />
      </div>
      <Context of={stop} />
      <Arguments args={args} findings={findings} marks={marks} />
      {shortened && (
        <p>
          <a href={sessionLink(key, { seq })}>Shortened here. Show all of it in its session</a>
        </p>
      )}
      <Findings session={key} findings={findings} />
      {answer && (
        <Answered answer={{ ...answer, approved: outcome === 'approved' }} couldWiden={couldWiden(findings)} />
      )}
    </li>
  );
}

export function History({ route }: { route: Route }): JSX.Element {
  const live = useList<{ stops: StopView[] }>('stops', route);
  const empty = (
    <Empty title="No call has been stopped">
      <p>Every question and refusal is kept here, with its answer, for as long as its session is.</p>
    </Empty>
  );
  return (
    <>
      <div class="title">
        <Title>Questions and refusals</Title>
        <QuestionTabs route={route} />
      </div>
      <Filters
        route={route}
        label="Search stopped calls"
        offered={{ agent: true, context: true, rule: true, tool: true, outcome, since: true, until: true }}
      />
      <List route={route} live={live} noun="stopped call" empty={empty}>
        {live.data?.stops.map((stop) => (
          <Stop key={`${stop.key} ${stop.id}`} stop={stop} marks={route.query.getAll('q')} />
        ))}
      </List>
    </>
  );
}
