import type { ComponentChildren, JSX } from 'preact';
import { useState } from 'preact/hooks';
import { printable } from '../../../src/text/printable.js';
import type { ApiError } from '../api.js';
import { type Range, rangesOf } from '../doubts.js';

export const FOLD_AT = 1200;
/** A folded text still shows this much around its first few marks. */
const AROUND = { characters: 150, marks: 10 };

/** Invisible and direction-changing characters are spelled out, so that a value cannot pose as another. */
function visible(text: string): string {
  return text.replace(/[^\n\t]+/g, (run) => printable(run));
}

function marked(text: string, [from, to]: Range, ranges: Range[]): ComponentChildren[] {
  const parts: ComponentChildren[] = [];
  let at = from;
  for (const [start, end] of ranges.filter(([start, end]) => end > from && start < to)) {
    parts.push(visible(text.slice(at, Math.max(at, start))));
    parts.push(<mark key={start}>{visible(text.slice(Math.max(at, start), Math.min(end, to)))}</mark>);
    at = Math.min(end, to);
  }
  return [...parts, visible(text.slice(at, to))];
}

function excerptsOf(text: string, ranges: Range[]): Range[] {
  const excerpts: Range[] = [[0, FOLD_AT]];
  for (const [start, end] of ranges.filter((range) => range[1] > FOLD_AT).slice(0, AROUND.marks)) {
    const [last, to] = [excerpts.at(-1) as Range, Math.min(text.length, end + AROUND.characters)];
    if (start - AROUND.characters <= last[1]) last[1] = to;
    else excerpts.push([start - AROUND.characters, to]);
  }
  return excerpts;
}

interface TextProps {
  children: string;
  marks?: string[];
  /** Never fold it. */
  whole?: boolean;
}

/** Anyone's text. It only ever becomes text nodes, and no link in it can be followed. */
export function Text({ children: text, marks = [], whole }: TextProps): JSX.Element {
  const [open, setOpen] = useState(false);
  const ranges = rangesOf(text, marks);
  const excerpts: Range[] = open || whole || text.length <= FOLD_AT ? [[0, text.length]] : excerptsOf(text, ranges);
  const hidden = excerpts.reduce((left, [from, to]) => left - (to - from), text.length);
  const unfold = (event: Event): void => {
    keepFocusNear(event);
    setOpen(true);
  };
  return (
    <bdi class="text">
      {excerpts.map((excerpt) => [
        marked(text, excerpt, ranges),
        excerpt[1] < text.length && (
          <span key="gap" class="gap">
            {' […] '}
          </span>
        ),
      ])}
      {hidden > 0 && (
        <button type="button" class="quiet" onClick={unfold}>
          Show {counted(hidden, 'more character')}
        </button>
      )}
    </bdi>
  );
}

/** For a button that is about to go: the keyboard's place must not go with it. */
export function keepFocusNear({ currentTarget }: Event): void {
  (currentTarget as HTMLElement).closest<HTMLElement>('[data-item]')?.focus({ preventScroll: true });
}

/** One of Weir's own sentences, with its `names` set as code. A backtick within a quoted value stays as it is. */
export function Message({ children: text }: { children: string }): JSX.Element {
  const parts = [...text.matchAll(/`([^`]*)`|".*"|[^`"]+|./gs)];
  return (
    <span class="text">
      {parts.map(([part, name], index) =>
        name === undefined ? <bdi key={index}>{visible(part)}</bdi> : <code key={index}>{visible(name)}</code>,
      )}
    </span>
  );
}

export function counted(count: number, noun: string): string {
  return `${count.toLocaleString()} ${noun}${count === 1 ? '' : 's'}`;
}

export function duration(seconds: number): string {
  if (seconds < 90) return `${Number(seconds.toPrecision(2))} s`;
  return seconds < 5400 ? `${Math.round(seconds / 60)} min` : `${Number((seconds / 3600).toFixed(1))} h`;
}

export function Time({ at }: { at: number | undefined }): JSX.Element | null {
  const date = new Date(at ?? Number.NaN);
  if (Number.isNaN(date.getTime())) return null;
  const today = date.toDateString() === new Date().toDateString();
  return <time dateTime={date.toISOString()}>{today ? date.toLocaleTimeString() : date.toLocaleString()}</time>;
}

/** A line of policy. A file's folder shows on hover. */
export function Source({ source }: { source?: string }): JSX.Element | null {
  if (!source) return null;
  return (
    <span class="source" title={source}>
      Policy: <Text>{source.startsWith('weir:') ? source : source.replace(/^.*[\\/]/, '')}</Text>
    </span>
  );
}

export function Badge({ kind, children }: { kind: string; children: ComponentChildren }): JSX.Element {
  return <span class={`badge ${kind}`}>{children}</span>;
}

export function Empty({ title, children }: { title: string; children: ComponentChildren }): JSX.Element {
  return (
    <section class="empty">
      <h2>{title}</h2>
      {children}
    </section>
  );
}

/** It takes the focus when its page opens. */
export function Title({ children }: { children: ComponentChildren }): JSX.Element {
  return <h1 tabIndex={-1}>{children}</h1>;
}

/** What stands in for a page's data until it has come. */
export function Loading({ error }: { error?: ApiError }): JSX.Element {
  if (!error) return <p class="muted">Loading…</p>;
  return (
    <p class="banner" role="alert">
      <Message>{`Cannot show this page: ${error.message}. ${error.status === 400 ? (error.remedy ?? '') : ''}`}</Message>
    </p>
  );
}
