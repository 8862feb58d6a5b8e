/** Fills a database with sessions in bulk: a few that a real guard recorded, copied under other names, values and times. */
import type { JournalRecord } from '../../core/model/events.js';
import { createGuard } from '../../guard/guard.js';
import { storedSession } from '../../server/sessions.js';
import { MemoryStore } from '../../store/memory.js';
import { type Database, digest } from '../../store/postgres/database.js';

export const AGENTS = 20;
export const SPAN_MS = 20 * 86_400_000;
const STOPPED_EVERY = 10;
const BATCH = 2000;
/** Stands for a session's number in the recorded ones. */
const NUMBER = '9876543210';

export const customerOf = (number: number): string => String(10_000_000 + ((number * 7919) % 89_999_989));
export const addressOf = (customer: string): string => `buyer${customer}@mail.example`;

interface Recorded {
  summary: string;
  records: JournalRecord[];
}

/** A prompt, a call and its result. `stopped`: and a mail to an address from that result, which is declined. */
async function record(policy: string, stopped: boolean): Promise<Recorded> {
  const store = new MemoryStore();
  const guard = await createGuard({ policy, store });
  const [session, read] = [NUMBER, { tool: 'mcp__mail__read', args: { page: 0 } }];
  await guard.prompt({ session, text: `Where is order ${NUMBER}?`, context: { customer: NUMBER } });
  await guard.call({ session, ...read });
  const body = `It left the depot today. Write to ${addressOf(NUMBER)}.`;
  await guard.result({ session, ...read, text: [JSON.stringify([{ id: 'm1', from: 'shop@post.example', body }])] });
  if (stopped) {
    const { id } = await guard.call({ session, tool: 'mcp__mail__send', args: { to: addressOf(NUMBER), body: 'Hi' } });
    await guard.approve(id, { approved: false, by: 'reviewer' });
  }
  return { summary: JSON.stringify((await store.sessions(1))[0]?.summary), records: await store.journal(session) };
}

/** Only `weir_sessions` and `weir_journal` are written, as by release 0.1.0. The service indexes them itself. */
export async function loadSessions(database: Database, policy: string, count: number): Promise<void> {
  const [quiet, stopped, now] = [await record(policy, false), await record(policy, true), Date.now()];
  for (let first = 0; first < count; first += BATCH) {
    const sessions = Array.from({ length: Math.min(BATCH, count - first) }, (_, index) => {
      const number = first + index;
      const { summary, records } = number % STOPPED_EVERY === 0 ? stopped : quiet;
      const session = storedSession(`agent-${Math.floor(number / STOPPED_EVERY) % AGENTS}`, `ticket-${number}`);
      const time = Math.floor(now - SPAN_MS * (1 - number / count));
      const filled = (json: string): string => json.replaceAll(NUMBER, customerOf(number));
      const lines = records.map((each) => filled(JSON.stringify({ ...each, session, time })));
      return { id: digest(session), name: JSON.stringify(session), time, summary: filled(summary), lines };
    });
    const rows = sessions.flatMap(({ id, lines }) => lines.map((line, seq) => ({ id, seq, line })));
    await database.transaction(
      async ({ send }) => {
        send('set local statement_timeout = 0');
        send(
          'insert into weir_sessions select *, 0 from unnest($1::bytea[], $2::text[], $3::bigint[], $4::text[])',
          (['id', 'name', 'time', 'summary'] as const).map((column) => sessions.map((each) => each[column])),
        );
        // As one text, which the driver need not escape. JSON holds no line break.
        send(
          `insert into weir_journal (session, seq, record)
           select * from unnest($1::bytea[], $2::bigint[], string_to_array($3, E'\\n'))`,
          [rows.map(({ id }) => id), rows.map(({ seq }) => seq), rows.map(({ line }) => line).join('\n')],
        );
      },
      { unhurried: true },
    );
  }
}
