import type { JSX } from 'preact';
import type { InterruptionView } from '../../../src/server/views.js';
import { useLive } from '../api.js';
import { Empty, Loading, Source, Text } from '../parts/text.js';

const COUNTS = { stops: 'Stops', approved: 'Approved', declined: 'Declined' } as const;

function Row({ row }: { row: InterruptionView }): JSX.Element {
  return (
    <tr tabIndex={-1} data-item>
      <td>
        <code>{row.rule}</code>
        <Source source={row.source} />
      </td>
      <td>
        <Text>{row.tool}</Text>
      </td>
      {[row.stops, row.approved, row.declined].map((count, column) => (
        <td key={column} class="number">
          {count.toLocaleString()}
        </td>
      ))}
    </tr>
  );
}

export function Rules(): JSX.Element {
  const { data, error } = useLive<{ interruptions: InterruptionView[] }>('interruptions');
  if (!data) return <Loading error={error} />;
  return (
    <>
      <h1>Rules that interrupt most</h1>
      {data.interruptions.length === 0 ? (
        <Empty title="No call has been stopped">
          <p>Each rule that stops a call is counted here, with how reviewers answered.</p>
        </Empty>
      ) : (
        <>
          <p class="muted">
            The last 30 days. Where reviewers nearly always approve, the policy probably lacks a trusted field or a
            known value.
          </p>
          <table>
            <thead>
              <tr>
                <th>Rule</th>
                <th>Tool</th>
                {Object.values(COUNTS).map((title) => (
                  <th key={title} class="number">
                    {title}
                  </th>
                ))}
              </tr>
            </thead>
            <tbody>
              {data.interruptions.map((row) => (
                <Row key={JSON.stringify([row.rule, row.tool, row.source])} row={row} />
              ))}
            </tbody>
          </table>
        </>
      )}
    </>
  );
}
