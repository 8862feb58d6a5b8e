import type { JSX } from 'preact';
import type { InterruptionsView, InterruptionView } from '../../../src/server/views.js';
import { useLive } from '../api.js';
import { Unindexed } from '../parts/list.js';
import { Empty, Loading, Source, Text, Title } from '../parts/text.js';
import { link, type Route, usePlace } from '../route.js';

const COUNTS = { stops: 'Stops', approved: 'Approved', declined: 'Declined' } as const;
const keyOf = ({ rule, tool, source }: InterruptionView): string => JSON.stringify([rule, tool, source]);

function Row({ row, since }: { row: InterruptionView; since: number }): JSX.Element {
  const { rule, tool, source } = row;
  const stops = (outcome?: string): string => link('history', { rule, tool, outcome, since });
  return (
    <tr tabIndex={-1} data-item={keyOf(row)}>
      <th scope="row">
        <a class="rule" href={stops()} data-open>
          {rule}
        </a>
        <Source source={source} />
      </th>
      <td class="tool">
        <Text>{tool}</Text>
      </td>
      {(Object.keys(COUNTS) as (keyof typeof COUNTS)[]).map((name) => (
        <td key={name} class="number" data-label={COUNTS[name]}>
          {row[name] === 0 ? 0 : <a href={stops(name === 'stops' ? undefined : name)}>{row[name].toLocaleString()}</a>}
        </td>
      ))}
    </tr>
  );
}

export function Rules({ route }: { route: Route }): JSX.Element {
  const { data, error } = useLive<InterruptionsView>('interruptions?wait=1');
  usePlace(route.query, data !== undefined);
  return (
    <>
      <Title>Rules that interrupt most</Title>
      <Unindexed unindexed={data?.unindexed} />
      {!data ? (
        <Loading error={error} />
      ) : data.interruptions.length === 0 ? (
        <Empty title="No call has been stopped">
          <p>Each rule that stops a call is counted here, with how reviewers answered.</p>
        </Empty>
      ) : (
        <>
          <p class="muted">
            The last 30 days. Where reviewers nearly always approve, the policy probably lacks a trusted field or a
            known value.
          </p>
          <table class="rules">
            <thead>
              <tr>
                <th scope="col">Rule</th>
                <th scope="col">Tool</th>
                {Object.values(COUNTS).map((title) => (
                  <th key={title} scope="col" class="number">
                    {title}
                  </th>
                ))}
              </tr>
            </thead>
            <tbody>
              {data.interruptions.map((row) => (
                <Row key={keyOf(row)} row={row} since={data.since} />
              ))}
            </tbody>
          </table>
        </>
      )}
    </>
  );
}
