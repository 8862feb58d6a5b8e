/** What `weir status` reports, and its form for people. */
import { relative } from 'node:path';
import { describeSighting } from '../core/messages.js';
import type { Sighting } from '../core/model/events.js';
import type { Mark } from '../core/model/facts.js';
import type { SandboxLevel } from '../core/model/sandbox.js';
import type { StandingYes } from '../guard/api.js';
import type { Diagnosis } from '../setup/doctor/diagnosis.js';
import { printable } from '../text/printable.js';
import { localTime } from './decisions.js';

export interface Status {
  project: string;
  wired: ({ host: string; path: string; sandbox: SandboxLevel } & Pick<Diagnosis, 'status' | 'message'>)[];
  /** `weir` if any host has it, else `host` if any has that. */
  sandbox: SandboxLevel;
  /** The `.weir.yaml` files that apply, with their keys that need trust. */
  rules: { path: string; loosens: string[]; trusted: boolean }[];
  /** Why a new session is exposed from its start. */
  starts_exposed: string | null;
  exposed: { session: string; project?: string; updated: number; from: Sighting; read_private: boolean }[];
  marks: { path: string; kind: Mark['kind']; expires: number }[];
  trusted: { path: string; time: number; changed: boolean }[];
  remembered: StandingYes[];
}

const SHOWN = 10;
const KINDS: Record<Mark['kind'], string> = {
  written: 'written by an exposed session',
  foreign: "a download or a stranger's checkout",
  private: 'a copy of private data',
};

/** What a yes covers, without the question's own opening and its time to run. */
export const stillCovered = (line: string): string =>
  line.replace(/^A yes (?:also )?lets the agent (.*?)(?:, for \d+ \w+)?\.$/, 'The agent may $1.');

const day = (time: number): string => localTime(time).slice(0, 10);

export function statusLines(status: Status, all: boolean): string[] {
  const { project, starts_exposed: cause } = status;
  const named = (path: string): string => (path.startsWith(`${project}/`) ? relative(project, path) : path);
  const section = (title: string, rows: string[], none = 'none'): string[] => [
    rows.length > 0 ? `\n${title}` : `\n${title.replace(/ \(.*/, '')}: ${none}`,
    ...(all ? rows : rows.slice(0, SHOWN)).map((row) => `  ${printable(row)}`),
    ...(!all && rows.length > SHOWN ? [`  and ${rows.length - SHOWN} more; --all lists them`] : []),
  ];
  const rules = status.rules.map(({ path, loosens, trusted }) => {
    const state = trusted ? 'trusted' : `${loosens.join(', ')} will count only after \`weir trust\``;
    return `${named(path)}: ${loosens.length > 0 ? state : 'tightens the policy'}`;
  });
  const trusted = status.trusted.map(
    ({ path, time, changed }) => `${named(path)}: on ${day(time)}${changed ? ', but it has changed since' : ''}`,
  );
  return [
    `Project: ${printable(project)}`,
    ...(cause ? [`New sessions start exposed, by ${printable(named(cause))}.`] : []),
    ...section(
      'Wired',
      status.wired.map(({ host, sandbox, status, message }) =>
        status === 'ok' ? `${host}: sandbox ${sandbox}` : `${host}: ${message}`,
      ),
      'nothing. Run `weir init`.',
    ),
    ...(rules.length > 0 ? section("The project's rules", rules) : []),
    ...section(
      'Exposed sessions',
      status.exposed.map(
        ({ session, updated, from, read_private }) =>
          `${localTime(updated).slice(0, 16)}  ${session}: by ${describeSighting(from)}${read_private ? '; has read private data' : ''}`,
      ),
    ),
    ...section(
      'Marks (`weir trust FILE` accepts one, `weir forget PATH` removes them)',
      status.marks.map(({ path, kind, expires }) => `${named(path)}: ${KINDS[kind]}, until ${day(expires)}`),
    ),
    ...(trusted.length > 0 ? section('Trusted files', trusted) : []),
    ...section(
      'Remembered answers (`weir forget ID` removes one)',
      status.remembered.map(
        ({ id, covers, expires }) => `${id}, until ${day(expires)}: ${covers.map(stillCovered).join(' ')}`,
      ),
    ),
  ];
}
