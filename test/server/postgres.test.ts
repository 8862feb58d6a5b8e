import { writeFileSync } from 'node:fs';
import { rootCertificates } from 'node:tls';
import pg from 'pg';
import { afterAll, beforeAll, describe, expect, it, onTestFinished, vi } from 'vitest';
import { PostgresStore } from '../../src/store/postgres/postgres-store.js';
import { storeSuite } from '../store/suite.js';
import { describeWith, scratch, weir } from '../support/weir.js';
import { PGBOUNCER, POSTGRES, startPostgres } from './postgres.js';
import { AGENT, eventually, POLICY, type Served, STRANGER, serve } from './service.js';

const policy = `${POLICY}  mcp__mail__open: { effects: [read], result: { trusted: [id], outside: [body], withhold: true } }
budgets:\n  - { effects: [financial], calls: 7, per: 1h }\n`;

describeWith(POSTGRES, 'PostgreSQL', () => {
  let cluster: Awaited<ReturnType<typeof startPostgres>>;
  beforeAll(async () => {
    cluster = await startPostgres();
  });
  afterAll(() => cluster.stop());

  describe('as a store', () => storeSuite(async () => PostgresStore.open(await cluster.database())));

  describe('under two replicas', () => {
    let url: string;
    let [one, two]: Served[] = [];
    const replica = () => serve(['--store', url], { policy });
    const through = (index: number) => (index % 2 ? one : two);
    const passes = (decisions) => decisions.filter(({ outcome }) => outcome === 'pass').length;
    beforeAll(async () => {
      url = await cluster.database();
      [one, two] = await Promise.all([replica(), replica()]);
    });

    it('exposure through one stops a call through the other, and raises one alert', async () => {
      await one.prompt('shared');
      expect((await two.mail('shared')).outcome).toBe('pass');
      await one.read('shared');
      expect(await two.mail('shared')).toMatchObject({ outcome: 'deny', findings: [{ seen: { field: '$[0].body' } }] });
      await one.mail('shared');
      const alerts = async () => (await one.review('/v1/alerts')).alerts.filter(({ session }) => session === 'shared');
      await eventually(async () => expect(await alerts()).toMatchObject([{ rule: 'WR-001' }]));
    });

    it.each(['update weir_sessions set summary = null', 'delete from weir_sessions'])(
      'a session is not clean after `%s`',
      async (damage) => {
        const session = damage.slice(0, 6);
        await one.prompt(session);
        await one.read(session);
        await cluster.query(url, `${damage} where name = '"${session}"'`);
        await two.prompt(session);
        expect((await two.mail(session)).outcome).toBe('deny');
      },
    );

    it('a budget is never spent twice', async () => {
      const decisions = Array.from({ length: 40 }, async (_, index) => {
        await through(index).prompt(`payer-${index}`);
        const args = { account: 'NL91ABNA0417164300', amount: 1 };
        return through(index).event({ type: 'call', session: `payer-${index}`, tool: 'mcp__bank__pay', args });
      });
      expect(passes(await Promise.all(decisions))).toBe(7);
    });

    it('a question is answered once, and its approval spent once', async () => {
      // A yes to an amount leaves no voucher, so only the approval itself lets this call pass.
      const call = { type: 'call', session: 'once', tool: 'mcp__hr__raise', args: { amount: 900 } };
      const capped = `${POLICY}  mcp__hr__raise: { effects: [update], args: { amount: { role: amount, max: 500 } } }\n`;
      const pair = await Promise.all([0, 1].map(() => serve(['--store', url], { policy: capped })));
      const tenTimes = (work) => Promise.all(Array.from({ length: 10 }, (_, index) => work(pair[index % 2])));
      await pair[0].prompt('once');
      const { id } = await pair[0].event(call);
      const answers = await tenTimes((service) => service.review(`/v1/approvals/${id}`, { approved: true }));
      expect(answers.filter(({ status }) => status === 'approved')).toHaveLength(1);
      expect(passes(await tenTimes((service) => service.event(call)))).toBe(1);
      await Promise.all(pair.map((service) => service.stop()));
    });

    it('a call that waits at one is approved at the other', async () => {
      await one.expose('waits');
      const waiting = one.mail('waits', STRANGER, undefined, '?wait=40');
      await eventually(async () => expect((await two.question('waits')).waiting).toBe(true));
      await two.review(`/v1/approvals/${(await two.question('waits')).id}`, { approved: true });
      expect((await waiting).outcome).toBe('pass');
    });

    it('each knows when an agent has stopped waiting at the other', async () => {
      await one.expose('gone');
      const { id } = await one.mail('gone');
      const isWaiting = (waiting: boolean) =>
        eventually(async () => expect(await two.review(`/v1/approvals/${id}`)).toMatchObject({ waiting }));
      await isWaiting(false);
      const caller = new AbortController();
      const options = { headers: { authorization: `Bearer ${AGENT}` }, signal: caller.signal };
      fetch(`${one.url}/v1/approvals/${id}?wait=600`, options).catch(() => {});
      await isWaiting(true);
      caller.abort();
      await isWaiting(false);
    });

    it('a handle from one is filled in and revealed by the other, in its session and its forks only', async () => {
      const [host, body] = [{ canReveal: true, mediated: true }, 'Grüße\0 from a stranger'];
      const result = (at: Served, session: string, tool: string, args: object, text: string[]) =>
        at.event({ type: 'result', session, tool, args, text, canReplace: true, ...host });
      await one.prompt('held');
      const opened = await result(one, 'held', 'mcp__mail__open', {}, [JSON.stringify({ id: 7, body })]);
      const [handle] = /weir-handle-[\w-]+/.exec(opened.replacement.text[0]);
      const args = { to: 'dana@acme.example', body: `FYI: ${handle}` };
      const forward = (session: string) => two.event({ type: 'call', session, tool: 'mcp__mail__send', args, ...host });
      await two.event({ type: 'start', session: 'held-fork', source: 'fork', parent: 'held' });
      expect([
        opened.exposed,
        await forward('held'),
        await forward('held-fork'),
        await forward('unheld'),
      ]).toMatchObject([
        false,
        { outcome: 'pass', args: { body: `FYI: ${body}` } },
        { outcome: 'pass', args: { body: `FYI: ${body}` } },
        { outcome: 'deny', findings: [{ rule: 'handle.unknown' }] },
      ]);
      const revealed = await result(two, 'held', 'weir:reveal', { handle }, []);
      expect(revealed).toMatchObject({ exposed: true, replacement: { text: [expect.stringContaining('stranger')] } });
      expect((await one.mail('held')).outcome).toBe('deny');
    });

    it('hostile text is stored whole', async () => {
      const text = "a\0b\ud800c'); drop table weir_journal; --\udfff";
      await one.expose(text);
      await one.read('hostile', text);
      expect((await two.review('/v1/sessions/hostile')).records[0].text).toEqual([text]);
      expect((await two.review('/v1/sessions')).sessions.map(({ session }) => session)).toContain(text);
      expect((await two.mail(text)).outcome).toBe('deny');
    });

    it('killing one under load loses no acknowledged event', async () => {
      const doomed = await replica();
      const acknowledged: string[] = [];
      const lanes = Array.from({ length: 12 }, async (_, lane) => {
        for (let number = 0; ; number++) {
          await doomed.read(`load-${lane % 4}`, `${lane} ${number}`);
          if (acknowledged.push(`${lane} ${number}`) === 200) doomed.child.kill('SIGKILL');
        }
      });
      await Promise.allSettled(lanes);
      const stored = [];
      for (const session of ['load-0', 'load-1', 'load-2', 'load-3']) {
        expect((await two.mail(session)).outcome).toBe('deny');
        const { records } = await two.review(`/v1/sessions/${session}`);
        expect(records.map(({ seq }) => seq)).toEqual([...records.keys()]);
        stored.push(...records.flatMap(({ text = [] }) => text));
      }
      expect(acknowledged.length).toBeGreaterThanOrEqual(200);
      expect(stored).toEqual(expect.arrayContaining(acknowledged));
    });

    it('the health check fails while the database is read-only', async () => {
      const readOnly = async (on: boolean, status: number) => {
        await cluster.query(url, `alter system set default_transaction_read_only = ${on}`);
        await cluster.query(url, 'select pg_reload_conf()');
        await eventually(async () => expect((await one.send('/healthz')).status).toBe(status));
      };
      await readOnly(true, 503);
      expect((await one.send('/livez')).status).toBe(200);
      await readOnly(false, 200);
    });

    it('while the database is down calls are refused, and service resumes by itself', async () => {
      for (const session of ['calm', 'reading']) await one.prompt(session);
      await cluster.stop();
      expect(await one.mail('calm', 'dana@acme.example')).toMatchObject({ outcome: 'deny' });
      const call = { session_id: 's', hook_event_name: 'PreToolUse', tool_name: 'mcp__mail__read', tool_input: {} };
      expect((await two.send('/v1/hooks/claude-code', call)).body.hookSpecificOutput.permissionDecision).toBe('deny');
      await expect(one.read('reading')).rejects.toThrow('503');
      await eventually(async () => expect((await one.send('/healthz')).status).toBe(503));
      const refused = weir(['serve', '--port', '0', '--store', url]);
      expect(refused).toMatchObject({ status: 2, stderr: expect.stringContaining('cannot use PostgreSQL') });

      await cluster.start();
      await eventually(async () => expect((await one.send('/healthz')).status).toBe(200));
      await eventually(async () => expect((await two.mail('calm')).outcome).toBe('pass'));
      expect((await one.mail('reading')).outcome).toBe('deny');
      expect(one.log() + two.log() + refused.stderr).not.toContain('made-up-password');
    });

    it('a database from a newer Weir is refused', async () => {
      await cluster.query(url, 'insert into weir_migrations (version) values (99)');
      await expect(PostgresStore.open(url)).rejects.toMatchObject({ code: 'store.newer' });
    });
  });

  it('a replica waits for a migration that outlasts its other time limits', async () => {
    const url = await cluster.database();
    const other = new pg.Client(url);
    await other.connect();
    await other.query('select pg_advisory_lock(1464158546, 0)');
    const onSlow = vi.fn();
    const opening = PostgresStore.open(url, onSlow);
    await other.query('select pg_sleep(6.5)').finally(() => other.end());
    const store = await opening;
    expect([await store.sessions(1), onSlow.mock.calls.length]).toEqual([[], 1]);
    await store.close();
  });

  describeWith(PGBOUNCER, 'behind PgBouncer in transaction mode', () => {
    it('two stores migrate together, and lose no update', async () => {
      const pooler = await cluster.pooled(await cluster.database());
      onTestFinished(() => void pooler.stop());
      const stores = await Promise.all([0, 1].map(() => PostgresStore.open(pooler.url)));
      const add = async (table) => table.set('sum', Number((await table.get(['sum']))[0] ?? 0) + 1);
      const updates = Array.from({ length: 60 }, (_, index) =>
        stores[index % 2].transact(`s${index % 15}`, async (transaction) => {
          await add(transaction.table);
          await transaction.lockShared();
          await add(transaction.shared('sums'));
        }),
      );
      await Promise.all(updates);
      expect(await stores[0].listShared('sums')).toEqual([60]);
      expect(await stores[1].transact('s3', ({ table }) => table.get(['sum']))).toEqual([4]);
      expect(await stores[1].sweep(Date.now() + 1000, 0)).toBe(15);
      await Promise.all(stores.map((store) => store.close()));
    });
  });

  it('reads sslmode as psql does', async () => {
    vi.stubEnv('HOME', scratch());
    onTestFinished(() => void vi.unstubAllEnvs());
    const url = await cluster.database();
    let attempts = 0;
    const over = async (query: string, host = '127.0.0.1') => {
      const name = `attempt${attempts++}`;
      const store = await PostgresStore.open(`${url.replace('127.0.0.1', host)}?application_name=${name}&${query}`);
      const sql = `select ssl from pg_stat_ssl join pg_stat_activity using (pid) where application_name = '${name}'`;
      const { rows } = await cluster.query(url, sql).finally(() => store.close());
      return rows[0].ssl ? 'tls' : 'plain';
    };
    expect([await over(''), await over('sslmode=prefer')]).toEqual(['plain', 'plain']);
    await expect(over('sslmode=require')).rejects.toThrow('does not support SSL');

    const [own, foreign] = [await cluster.useTls(), `${scratch()}/foreign.crt`];
    writeFileSync(foreign, rootCertificates[0]);
    for (const query of ['', 'sslmode=require', 'sslmode=no-verify', `sslmode=verify-ca&sslrootcert=${own}`])
      expect(await over(query), query).toBe('tls');
    expect([await over('sslmode=disable'), await over('sslmode=allow')]).toEqual(['plain', 'plain']);
    expect(await over(`sslmode=verify-full&sslrootcert=${own}`, 'localhost')).toBe('tls');
    for (const query of [
      'sslmode=verify-full',
      'ssl=true',
      `sslmode=verify-full&sslrootcert=${own}`,
      `sslmode=require&sslrootcert=${foreign}`,
      'sslmode=verify-ca',
    ])
      await expect(over(query), query).rejects.toMatchObject({ remedy: expect.stringContaining('sslrootcert') });
    await expect(over('sslmode=requre')).rejects.toThrow('no sslmode "requre"');
    vi.stubEnv('PGSSLMODE', 'disable');
    expect([await over(''), await over('sslmode=require')]).toEqual(['plain', 'tls']);
  });

  it('is measured by `weir bench speed service`', async () => {
    const env = { WEIR_BENCH_STORE: await cluster.database() };
    const { figures } = JSON.parse(weir(['bench', 'speed', 'service', '--quick', '--json'], { env }).stdout);
    expect(figures.filter(({ name, value }) => name.includes('PostgreSQL') && value > 0)).toHaveLength(2);
  });
});
