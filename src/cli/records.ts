/** What `log`, `why`, `approve` and `erase` work on: the files in a home, or a running service. */
import type { Command } from 'commander';
import { isWeirError, WeirError } from '../core/model/errors.js';
import type { Answer, JournalRecord, Sighting } from '../core/model/events.js';
import type { Erased, ErasureTarget, Question } from '../guard/api.js';
import { erase } from '../guard/erase.js';
import { createGuard } from '../guard/guard.js';
import type { Journals } from '../guard/history.js';
import { weirHome } from '../guard/home.js';
import { pendingQuestions, readQuestion } from '../guard/questions.js';
import { exchange, serviceUrl } from '../hosts/remote/transport.js';
import { readTokenFile } from '../hosts/settings/service.js';
import { FileStore } from '../store/files/file-store.js';
import type { SessionEntry } from '../store/store.js';
import { printable } from '../text/printable.js';
import type { SharedOptions } from './options.js';

const TIMEOUT_MS = 60_000;
const PAGE = 1000;

export interface RecordsOptions extends SharedOptions {
  server?: string;
  tokenFile?: string;
}

/** A service also knows whether the agent still waits. */
export type Asked = Question & { waiting?: boolean };

export interface Records extends Journals {
  /** For messages: `in HOME`, or `at URL`. */
  place: string;
  /** What a suggested command needs in order to reach the same records. */
  flags: string;
  pending(): Promise<Asked[]>;
  question(id: string): Promise<Asked | undefined>;
  answer(id: string, answer: Pick<Answer, 'approved' | 'reason' | 'once'>, unseen?: boolean): Promise<Asked>;
  erase(target: ErasureTarget): Promise<Erased>;
  /** Searches all of a session's outside text. */
  findText?(session: string, needle: string): Promise<Sighting | undefined>;
}

export function withServerOptions(command: Command): Command {
  return command
    .option('--server <url>', 'use a running `weir serve`, and not the home')
    .option('--token-file <file>', 'holds the token for --server (default: WEIR_REVIEWER_TOKEN, else WEIR_TOKEN)');
}

function inHome({ home: given, policy }: RecordsOptions): Records {
  const home = weirHome(given);
  const store = new FileStore(home);
  return {
    place: `in ${store.home}`,
    flags: '',
    sessions: (limit) => store.sessions(limit),
    journal: (session, from, limit) => store.journal(session, from, limit),
    pending: () => pendingQuestions(store),
    question: (id) => readQuestion(store, id),
    answer: async (id, answer) =>
      (await createGuard({ policy, home })).approve(id, { ...answer, by: 'cli', via: 'cli' }),
    // A service may have run on this home.
    erase: (target) =>
      erase(store, target, {
        alongside: async (all) =>
          void (await (await import('../server/team/erasure.js')).eraseServiceRecords(store, all)),
      }),
    findText: (session, needle) => store.transact(session, async (transaction) => transaction.findText(needle, 'all')),
  };
}

/** Agents name their sessions, and a name that no URL can carry must not hide the others. */
function fitsInPath(name: string): boolean {
  if (!/^\.\.?$|\p{Surrogate}/u.test(name)) return true;
  process.stderr.write(`weir: left out the session "${printable(name, 80)}", whose name a URL cannot carry\n`);
  return false;
}

async function atService(url: string, token: string | undefined): Promise<Records> {
  const address = serviceUrl(url).href.replace(/\/$/, '');
  if (!token)
    throw new WeirError(
      'service.token',
      'there is no token for the service',
      'Set WEIR_REVIEWER_TOKEN, or give --token-file.',
    );
  const request = async <T>(path: string, body?: object): Promise<T> =>
    JSON.parse(await exchange({ url, token, path, body: body && JSON.stringify(body), timeoutMs: TIMEOUT_MS }));
  const unless = (code: string) => (error: unknown) =>
    isWeirError(error) && error.code === code ? undefined : Promise.reject(error);
  async function list<T>(name: string, limit: number): Promise<T[]> {
    const items: T[] = [];
    for (let before: string | undefined = ''; before !== undefined && items.length < limit; ) {
      const query: string = `limit=${Math.min(PAGE, limit - items.length)}&before=${encodeURIComponent(before)}`;
      const page = await request<Record<string, T[]> & { next?: string }>(`/v1/${name}?${query}`);
      items.push(...(page[name] ?? []));
      before = page.next;
    }
    return items;
  }
  // An agent reads a session under the name that it gave, and a reviewer under its key.
  const naming = (await request<{ role: string }>('/v1/status')).role === 'agent' ? 'session' : 'key';
  type Named = { key: string; session: string };
  const named = <T extends Named>(view: T): T => ({ ...view, session: view[naming] });
  const pathOf = (id: string): string => `/v1/approvals/${encodeURIComponent(id)}`;
  return {
    place: `at ${address}`,
    flags: ` --server ${address}`,
    sessions: async (limit) =>
      (await list<Named & { time: number }>('sessions', limit)).map(
        (view): SessionEntry => ({ session: view[naming], updated: view.time, summary: undefined }),
      ),
    async journal(session, from = 0, limit = PAGE) {
      const records: JournalRecord[] = [];
      // Small pages, as an answer's size is limited and a record may be large.
      for (let [next, more] = [from, fitsInPath(session)]; more && records.length < limit; ) {
        const path = `/v1/sessions/${encodeURIComponent(session)}?from=${next}&limit=${Math.min(100, limit - records.length)}`;
        const page = await request<{ records: JournalRecord[]; next: number; more: boolean }>(path).catch(
          unless('request.not-found'),
        );
        records.push(...(page?.records ?? []));
        [next, more] = [page?.next ?? next, page?.more ?? false];
      }
      return records;
    },
    pending: async () =>
      (await list<Asked & Named>('approvals', Number.POSITIVE_INFINITY)).map(named).sort((a, b) => a.time - b.time),
    erase: (target) => request('/v1/erase', target),
    question: (id) => request<Asked & Named>(pathOf(id)).then(named, unless('question.unknown')),
    answer: (id, answer, unseen) =>
      request<Asked & Named>(pathOf(id), { ...answer, unseen, via: 'cli' }).then(named, (error) => {
        if (!isWeirError(error) || error.code !== 'question.truncated') throw error;
        throw new WeirError(error.code, error.message, 'Decline it or, if you have read it elsewhere, add --unseen.');
      }),
  };
}

export async function openRecords(options: RecordsOptions): Promise<Records> {
  const { server, tokenFile } = options;
  const { WEIR_REVIEWER_TOKEN, WEIR_TOKEN } = process.env;
  if (server !== undefined)
    return atService(server, tokenFile ? readTokenFile(tokenFile) : WEIR_REVIEWER_TOKEN?.trim() || WEIR_TOKEN?.trim());
  if (tokenFile) throw new WeirError('usage', '--token-file needs --server', "Add the service's URL.");
  return inHome(options);
}
