import type { JSX } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import type { Args, Finding } from '../../../src/core/model/events.js';
import type { SessionName, SessionView } from '../../../src/server/views.js';
import { doubtsIn, holds, rowsOf, soughtFor } from '../doubts.js';
import { link, sessionLink } from '../route.js';
import { counted, FOLD_AT, keepFocusNear, Message, Source, Text } from './text.js';

const ROWS_AT_FIRST = 24;

/** Whether `Arguments` shows only a part of these unless it is told `whole`. */
export function isFolded(args: Args): boolean {
  const rows = rowsOf(args);
  return (
    rows.length > ROWS_AT_FIRST || rows.some(({ path, text = '' }) => Math.max(path.length, text.length) > FOLD_AT)
  );
}

interface ArgumentsProps {
  args: Args;
  findings?: Finding[];
  /** Marked wherever they stand. */
  marks?: string[];
  whole?: boolean;
}

export function Arguments({ args, findings, marks = [], whole }: ArgumentsProps): JSX.Element | null {
  const [all, setAll] = useState(false);
  const rows = useMemo(() => rowsOf(args), [args]);
  const doubts = useMemo(() => doubtsIn(rows, findings ?? []), [rows, findings]);
  if (rows.length === 0) return null;
  const shown = rows.filter(
    (row, index) => all || whole || index < ROWS_AT_FIRST || doubts.has(row) || holds(row.text ?? '', marks),
  );
  const showAll = (event: Event): void => {
    keepFocusNear(event);
    setAll(true);
  };
  return (
    <>
      <dl class="fields">
        {shown.map((row, index) => (
          <div key={index} class={doubts.has(row) ? 'stopped' : undefined}>
            <dt>
              <Text whole={whole}>{row.path}</Text>
            </dt>
            <dd>
              {row.text === undefined ? (
                <i class="muted">{row.nothing}</i>
              ) : (
                <Text marks={[...marks, ...(doubts.get(row) ?? [])]} whole={whole}>
                  {row.text}
                </Text>
              )}
            </dd>
            {doubts.has(row) && <dd class="tag">in doubt</dd>}
          </div>
        ))}
      </dl>
      {shown.length < rows.length && (
        <button type="button" class="quiet" onClick={showAll}>
          Show {counted(rows.length - shown.length, 'more value')}
        </button>
      )}
    </>
  );
}

function Origin({ session, finding }: { session: string; finding: Finding }): JSX.Element | null {
  const { seen, check, value } = finding;
  if (seen) {
    const place = <Text>{seen.field === '$' ? seen.tool : `${seen.tool} ${seen.field}`}</Text>;
    if (seen.seq === undefined) return <span>Seen before this session was forked: {place}</span>;
    return <a href={sessionLink(session, { seq: seen.seq, field: seen.field })}>Show where it was seen: {place}</a>;
  }
  if (check !== 'origin' || !value) return null;
  return <a href={sessionLink(session, { q: soughtFor(value) })}>No source found. Search the session for it</a>;
}

export function Findings({ session, findings }: { session: string; findings: Finding[] }): JSX.Element | null {
  if (findings.length === 0) return null;
  return (
    <ul class="findings">
      {findings.map((finding, index) => (
        <li key={index}>
          <Message>{finding.message}</Message>
          <span class="links">
            <Origin session={session} finding={finding} />
            <a class="rule" href={link('history', { rule: finding.rule })}>
              {finding.rule}
            </a>
            <Source source={finding.source} />
          </span>
        </li>
      ))}
    </ul>
  );
}

export function Whose({ of, href }: { of: SessionName; href: string }): JSX.Element {
  return (
    <a href={href} data-open>
      <Text>{of.agent}</Text> · <Text whole>{of.session}</Text>
    </a>
  );
}

/** What the application said of a session, such as its customer. Each value leads to the sessions that share it. */
export function Context({ of: { context } }: { of: Pick<SessionView, 'context'> }): JSX.Element | null {
  if (!context || Object.keys(context).length === 0) return null;
  return (
    <p class="chips">
      {Object.entries(context).map(([key, value]) => (
        <a key={key} class="chip" href={link('sessions', { context: `${key}=${value}` })}>
          <Text whole>{`${key}: ${value}`}</Text>
        </a>
      ))}
    </p>
  );
}
