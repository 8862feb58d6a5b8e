/** The search field and filters above a list. They only change the link. */
import type { JSX } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { link, type Route } from '../route.js';
import { Text } from './text.js';

const LABELS = {
  agent: 'Agent',
  context: 'Context',
  rule: 'Rule',
  tool: 'Tool',
  outcome: 'Outcome',
  severity: 'Severity',
  since: 'From',
  until: 'Until',
  session: 'Session',
};
const EXAMPLES: Partial<Record<Filter, string>> = { context: 'customer=c1' };

export type Filter = keyof typeof LABELS;
/** The filters that a list offers. One with choices has them by value. */
export type Offered = Partial<Record<Filter, true | Record<string, string>>>;

export const FILTERS = ['q', ...Object.keys(LABELS)];
const isTime = (name: string): boolean => name === 'since' || name === 'until';
const dateOf = (text: string): Date => new Date(/^\d+$/.test(text) ? Number(text) : text);

/** A link holds a time with its zone, so that it means the same to everyone. A field shows it in the reader's. */
function inField(name: string, value: string): string {
  if (!isTime(name) || !value) return value;
  const date = dateOf(value);
  return new Date(date.getTime() - date.getTimezoneOffset() * 60_000).toJSON()?.slice(0, 16) ?? '';
}

function Field({ name, choices }: { name: Filter; choices: Offered[Filter] }): JSX.Element {
  return (
    <div>
      <label for={`filter-${name}`}>{LABELS[name]}</label>
      {typeof choices === 'object' ? (
        <select id={`filter-${name}`} name={name}>
          <option value="">Any</option>
          {Object.entries(choices).map(([value, title]) => (
            <option key={value} value={value}>
              {title}
            </option>
          ))}
        </select>
      ) : isTime(name) ? (
        <input id={`filter-${name}`} name={name} type="datetime-local" />
      ) : (
        <input id={`filter-${name}`} name={name} placeholder={EXAMPLES[name]} autocapitalize="off" />
      )}
    </div>
  );
}

function Chips({ route: { page, query }, offered }: { route: Route; offered: Offered }): JSX.Element | null {
  const active = [...query].filter(([name, value]) => value && Object.hasOwn(LABELS, name)) as [Filter, string][];
  if (active.length === 0) return null;
  return (
    <p class="chips">
      {active.map(([name, value]) => {
        const rest = new URLSearchParams([...query].filter(([other, its]) => other !== name || its !== value));
        const choice = new Map(Object.entries(offered[name] ?? {})).get(value);
        const words = `${LABELS[name]}: ${isTime(name) ? dateOf(value).toLocaleString() : (choice ?? value)}`;
        return (
          <a key={words} class="chip" href={link(page, { before: undefined }, rest)} aria-label={`${words}. Remove`}>
            <Text whole>{words}</Text> ×
          </a>
        );
      })}
    </p>
  );
}

export function Filters({
  route,
  offered = {},
  label,
}: {
  route: Route;
  offered?: Offered;
  label: string;
}): JSX.Element {
  const { page, query } = route;
  const form = useRef<HTMLFormElement>(null);
  const [open, setOpen] = useState(false);
  const fields = (): HTMLInputElement[] => [...(form.current?.querySelectorAll<HTMLInputElement>('[name]') ?? [])];
  const shown = ({ name }: HTMLInputElement): string => inField(name, query.get(name) ?? '');
  // Set only when the link changes, so that a refresh of the list leaves alone what is being typed.
  useLayoutEffect(() => {
    for (const field of fields()) field.value = shown(field);
  }, [query]);
  const submit = (event: Event): void => {
    event.preventDefault();
    const edited = fields().filter((field) => field.value !== shown(field));
    const values = edited.map(({ name, value }) => [
      name,
      isTime(name) && value ? dateOf(value).toJSON() : value.trim(),
    ]);
    const elsewhere = { before: undefined, seq: undefined, field: undefined, decision: undefined };
    location.hash = link(page, { ...Object.fromEntries(values), ...elsewhere }, query);
  };
  return (
    <form ref={form} class="filters" aria-label={label} onSubmit={submit}>
      <div class="search">
        <input
          name="q"
          type="search"
          aria-label={label}
          aria-keyshortcuts="/"
          placeholder={label}
          autocapitalize="off"
        />
        <button type="submit">Search</button>
        {Object.keys(offered).length > 0 && (
          <button type="button" aria-expanded={open} onClick={() => setOpen(!open)}>
            Filters
          </button>
        )}
      </div>
      <div class="more" hidden={!open}>
        {Object.entries(offered).map(([name, choices]) => (
          <Field key={name} name={name as Filter} choices={choices} />
        ))}
        <button type="submit" class="primary">
          Apply
        </button>
      </div>
      <Chips route={route} offered={offered} />
    </form>
  );
}
