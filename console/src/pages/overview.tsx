import type { JSX } from 'preact';
import type { Counts, OverviewView } from '../../../src/server/views.js';
import { request, useLive } from '../api.js';
import { Unindexed } from '../parts/list.js';
import { counted, duration, Loading, Text, Title } from '../parts/text.js';
import { changed, link, type Route, usePlace } from '../route.js';

const HOUR = 3600;
const RANGES = {
  '6h': { title: '6 hours', step: HOUR / 4, periods: 24 },
  '24h': { title: '24 hours', step: HOUR, periods: 24 },
  '7d': { title: '7 days', step: 6 * HOUR, periods: 28 },
  '30d': { title: '30 days', step: 24 * HOUR, periods: 30 },
};
const TITLES = {
  calls: 'Calls',
  questions: 'Questions',
  refusals: 'Refusals',
  approved: 'Approved',
  declined: 'Declined',
};

/** Periods begin at the reader's own hours and midnights. */
function startOf({ step, periods }: (typeof RANGES)['6h']): number {
  const [ms, offset] = [step * 1000, new Date().getTimezoneOffset() * 60_000];
  return (Math.floor((Date.now() - offset) / ms) - periods + 1) * ms + offset;
}

function nameOf(time: number, step: number): string {
  const clock = { hour: 'numeric', minute: '2-digit' } as const;
  const day = { month: 'short', day: 'numeric' } as const;
  return new Date(time).toLocaleString([], step <= HOUR ? clock : step < 24 * HOUR ? { ...day, ...clock } : day);
}

function Chart({ data, measure, href }: { data: OverviewView; measure: keyof Counts; href: string }): JSX.Element {
  const { periods, step, totals } = data;
  const most = Math.max(0, ...periods.map((period) => period[measure]));
  return (
    <section class={`card chart ${measure}`} tabIndex={-1} data-item={measure}>
      <h2>{TITLES[measure]}</h2>
      <a class="figure" href={href} aria-label={`${totals[measure]} ${measure}`} data-open>
        {totals[measure].toLocaleString()}
      </a>
      <div class="bars" role="img" aria-label={`${TITLES[measure]} over time. The table below has the numbers.`}>
        {periods.map(({ time, [measure]: count }) => (
          <span key={time} title={`${nameOf(time, step)}: ${count.toLocaleString()}`}>
            {count > 0 && <i style={{ height: `${(100 * count) / most}%` }} />}
          </span>
        ))}
      </div>
      <p class="axis">
        <span>{nameOf(data.since, step)}</span>
        <span>peak {most.toLocaleString()}</span>
        <span>now</span>
      </p>
    </section>
  );
}

function bandName(from: number | undefined, under: number | undefined): string {
  const [low, high] = [from, under].map((end) => end && (end < 60 ? `${end} s` : `${end / 60} min`));
  return low && high ? `${low} to ${high}` : high ? `under ${high}` : `${low} or more`;
}

function Answers({ data: { answers, totals } }: { data: OverviewView }): JSX.Element {
  const { count, median, p90, bands } = answers;
  return (
    <section class="card">
      <h2>How long answers take</h2>
      {median === undefined || p90 === undefined ? (
        <p class="muted">No reviewer answered a question in this time.</p>
      ) : (
        <>
          <p>
            Half came within <b>{duration(median)}</b>, and nine in ten within <b>{duration(p90)}</b>, of{' '}
            {counted(count, 'answer')} by reviewers.
          </p>
          <dl class="bands">
            {bands.map(({ under, count: within }, index) => (
              <div key={index}>
                <dt>{bandName(bands[index - 1]?.under, under)}</dt>
                <dd>
                  {within > 0 && <i style={{ width: `${(85 * within) / count}%` }} />} {within.toLocaleString()}
                </dd>
              </div>
            ))}
          </dl>
        </>
      )}
      <p class="muted">
        {totals.approved.toLocaleString()} approved and {totals.declined.toLocaleString()} declined, counting answers in
        the hosts' own dialogs.
      </p>
    </section>
  );
}

function Numbers({ data: { periods, step } }: { data: OverviewView }): JSX.Element {
  const measures = ['calls', 'questions', 'refusals'] as const;
  return (
    <details>
      <summary>The numbers as a table</summary>
      <table>
        <thead>
          <tr>
            <th scope="col">From</th>
            {measures.map((measure) => (
              <th key={measure} scope="col" class="number">
                {TITLES[measure]}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {periods.toReversed().map((period) => (
            <tr key={period.time}>
              <th scope="row">{nameOf(period.time, step)}</th>
              {measures.map((measure) => (
                <td key={measure} class="number">
                  {period[measure].toLocaleString()}
                </td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
    </details>
  );
}

export function Overview({ route: { query } }: { route: Route }): JSX.Element {
  const [name, range] = Object.entries(RANGES).find(([each]) => each === query.get('range')) ?? ['24h', RANGES['24h']];
  const agent = query.get('agent') ?? undefined;
  const { data, error } = useLive<OverviewView>(`overview ${query}`, () =>
    request(`overview?${changed(new URLSearchParams(), { agent, since: startOf(range), step: range.step, wait: 1 })}`),
  );
  usePlace(query, data !== undefined);
  const within = { agent, since: data?.since };
  return (
    <>
      <div class="title">
        <Title>Overview {agent && <Text>{`of ${agent}`}</Text>}</Title>
        <nav class="tabs" aria-label="Range">
          {Object.entries(RANGES).map(([each, { title }]) => (
            <a
              key={each}
              href={link('overview', { range: each }, query)}
              aria-current={each === name ? 'page' : undefined}
            >
              {title}
            </a>
          ))}
        </nav>
      </div>
      {!data && <Loading error={error} />}
      {data && (
        <>
          <Unindexed unindexed={data.unindexed} />
          <div class="charts">
            <Chart data={data} measure="calls" href={link('sessions', within)} />
            <Chart data={data} measure="questions" href={link('history', { ...within, outcome: 'asked' })} />
            <Chart data={data} measure="refusals" href={link('history', { ...within, outcome: 'refused' })} />
          </div>
          <Answers data={data} />
          <Numbers data={data} />
        </>
      )}
    </>
  );
}
