import { type ChildProcess, execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { chownSync, existsSync, readdirSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:net';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import pg from 'pg';
import { scratch } from '../support/weir.js';

const DEBIAN = '/usr/lib/postgresql';
const BIN = [
  ...(existsSync(DEBIAN) ? readdirSync(DEBIAN).map((version) => join(DEBIAN, version, 'bin')) : []),
  ...(process.env.PATH ?? '').split(':'),
].find((folder) => existsSync(join(folder, 'initdb')));

export const POSTGRES = { what: "PostgreSQL's server (.ci/setup.d/60-postgres.sh)", present: BIN !== undefined };

const BOUNCER = '/usr/sbin/pgbouncer';
export const PGBOUNCER = { what: 'PgBouncer (.ci/setup.d/60-postgres.sh)', present: existsSync(BOUNCER) };

export async function freePort() {
  const server = createServer().listen(0, '127.0.0.1');
  await once(server, 'listening');
  const { port } = server.address() as { port: number };
  await new Promise((resolve) => server.close(resolve));
  return port;
}

/** PostgreSQL does not run as root. */
function owner() {
  if (process.getuid?.() !== 0) return {};
  const id = (flag: string) => Number(execFileSync('id', [flag, 'nobody'], { encoding: 'utf8' }));
  return { uid: id('-u'), gid: id('-g') };
}

/** A cluster of the test's own, on a free loopback port. */
export async function startPostgres() {
  const folder = scratch();
  const user = owner();
  if (user.uid) chownSync(folder, user.uid, user.gid);
  const options = { ...user, cwd: folder, env: {}, stdio: 'ignore' } as const;
  execFileSync(join(BIN!, 'initdb'), ['-D', 'data', '-U', 'weir', '-A', 'trust', '-E', 'UTF8', '--no-sync'], options);
  const port = await freePort();
  const urlOf = (database: string) => `postgres://weir:made-up-password@127.0.0.1:${port}/${database}`;
  let server: ChildProcess | undefined;
  let databases = 0;

  const cluster = {
    port,
    async query(url: string, sql: string) {
      const client = new pg.Client(url).on('error', () => {});
      await client.connect();
      return client.query(sql).finally(() => client.end());
    },
    async start() {
      const flags = ['-D', 'data', '-p', String(port), '-h', '127.0.0.1', '-k', '', '-c', 'fsync=off'];
      server = spawn(join(BIN!, 'postgres'), flags, options);
      while (!(await cluster.query(urlOf('postgres'), 'select 1').catch(() => false))) {
        if (server.exitCode !== null) throw new Error('PostgreSQL did not start');
        await sleep(50);
      }
    },
    /** As a crash would: connections are cut, and the next start recovers from the log. */
    async stop() {
      if (server?.kill('SIGQUIT')) await once(server, 'exit');
      server = undefined;
    },
    /** Switches TLS on, with a self-signed certificate for `localhost`, and gives that certificate's file. */
    async useTls() {
      const request = 'req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -subj /CN=localhost'.split(' ');
      const files = ['-keyout', 'data/server.key', '-out', 'data/server.crt'];
      execFileSync('openssl', [...request, ...files], { ...options, env: { PATH: process.env.PATH } });
      await cluster.query(urlOf('postgres'), 'alter system set ssl = on');
      await cluster.stop();
      await cluster.start();
      return join(folder, 'data/server.crt');
    },
    /** PgBouncer in transaction mode, with fewer connections than its clients have. Gives its URL for the database. */
    async pooled(url: string) {
      const own = await freePort();
      const settings = { listen_addr: '127.0.0.1', listen_port: own, unix_socket_dir: '', pool_mode: 'transaction' };
      const lines = Object.entries({ ...settings, auth_type: 'any', default_pool_size: 3 }).map((pair) =>
        pair.join('='),
      );
      const databases = `* = host=127.0.0.1 port=${port} user=weir`;
      writeFileSync(join(folder, 'pool.ini'), ['[databases]', databases, '[pgbouncer]', ...lines, ''].join('\n'));
      const pooler = spawn(BOUNCER, ['pool.ini'], options);
      const pooledUrl = url.replace(`:${port}/`, `:${own}/`);
      while (!(await cluster.query(pooledUrl, 'select 1').catch(() => false))) {
        if (pooler.exitCode !== null) throw new Error('PgBouncer did not start');
        await sleep(50);
      }
      return { url: pooledUrl, stop: () => pooler.kill('SIGKILL') };
    },
    /** The URL of a new, empty database. */
    async database() {
      const name = `test_${databases++}`;
      await cluster.query(urlOf('postgres'), `create database ${name}`);
      return urlOf(name);
    },
  };
  await cluster.start();
  return cluster;
}
