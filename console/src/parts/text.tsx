import type { ComponentChildren, JSX } from 'preact';
import { useState } from 'preact/hooks';
import { printable } from '../../../src/text/printable.js';

const FOLD_AT = 1200;

/** Invisible and direction-changing characters are spelled out, so that a value cannot pose as another. */
function visible(text: string): string {
  return text.replace(/[^\n\t]+/g, (run) => printable(run));
}

function marked(text: string, mark: string | undefined): ComponentChildren {
  const at = mark ? text.indexOf(mark) : -1;
  if (!mark || at < 0) return visible(text);
  return [visible(text.slice(0, at)), <mark key="mark">{visible(mark)}</mark>, visible(text.slice(at + mark.length))];
}

/** Anyone's text. It only ever becomes text nodes, and no link in it can be followed. */
export function Text({ children: text, mark }: { children: string; mark?: string }): JSX.Element {
  const [open, setOpen] = useState(false);
  const folded = !open && text.length > FOLD_AT && !(mark && text.includes(mark, FOLD_AT - mark.length));
  return (
    <bdi class="text">
      {marked(folded ? text.slice(0, FOLD_AT) : text, mark)}
      {folded && (
        <button type="button" class="quiet" onClick={() => setOpen(true)}>
          Show {(text.length - FOLD_AT).toLocaleString()} more characters
        </button>
      )}
    </bdi>
  );
}

export function Time({ at }: { at: number }): JSX.Element | null {
  const date = new Date(at);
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

/** What stands in for a page's data until it has come. */
export function Loading({ error }: { error?: Error }): JSX.Element {
  return <p class="muted">{error ? `Cannot show this page: ${error.message}.` : 'Loading…'}</p>;
}
