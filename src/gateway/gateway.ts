import { homedir } from 'node:os';
import { parse } from 'node:path';
import { UnreadDescriptions } from '../core/label/descriptions.js';
import type { LocalGuard } from '../guard/api.js';
import { Announcer } from './announcer.js';
import { type ContextSource, withUnnamedErrors } from './callers.js';
import { accountAt, connector } from './connect.js';
import { GuardedServer, type ServerOptions } from './guarded-server.js';
import { Hub } from './hub.js';
import type { ServerEntry } from './link.js';
import type { Client, Server } from './messages.js';
import { Pins } from './pins.js';
import { Questions } from './questions.js';
import { withReveal } from './reveal.js';
import { serveStdio } from './serve-stdio.js';
import { GuardedSession } from './session.js';

/** Time for the client to read why, before a gateway whose only server never started gives up. */
const LAST_WORDS_MS = 500;

export interface GatewayOptions {
  guard: LocalGuard;
  /** Where sign-ins are kept. */
  home: string;
  servers: ServerEntry[];
  task?: string;
  session?: string;
  contexts?: ContextSource;
  /** Serve Streamable HTTP here, instead of stdio. */
  port?: number;
  timeoutMs: number;
}

/** Desktop hosts start their servers in `/` or the home folder, and neither is a project. */
function projectRoot(): string | undefined {
  const cwd = process.cwd();
  return cwd === parse(cwd).root || cwd === homedir() ? undefined : cwd;
}

/** The servers as one, for one client and in one session. */
export function guardServers(upstreams: ServerOptions[], session: GuardedSession, client: Client): Server {
  const [pins, questions, descriptions] = [new Pins(session), new Questions(session), new UnreadDescriptions()];
  const announcer = new Announcer(client);
  const servers = upstreams.map(
    (upstream) => new GuardedServer(upstream, { client, session, pins, questions, descriptions, announcer }),
  );
  const all = servers.length === 1 && servers[0] ? servers[0] : new Hub(servers, announcer);
  const whole = announcer.around(withReveal(all, session));
  return session.servesCallers ? withUnnamedErrors(whole) : whole;
}

/** Runs until the client leaves or a signal comes. Resolves to false if the only server could never be started. */
export async function runGateway(options: GatewayOptions): Promise<boolean> {
  const { guard, home, servers, task, session, contexts = {}, port, timeoutMs } = options;
  const { promise: stopped, stop } = stopSignal();
  // An HTTP client can be told to sign in, but to one server only.
  const clientSignsIn = port !== undefined && servers.length === 1;
  const accounts = await Promise.all(servers.map((server) => accountAt(server, home, !clientSignsIn)));
  const links = await Promise.all(servers.map((server, at) => connector(server, accounts[at])));
  let started = true;
  const lost = (worked: boolean): void => {
    if (worked || servers.length > 1 || port !== undefined) return;
    started = false;
    setTimeout(stop, LAST_WORDS_MS);
  };
  const upstreams = links.map((link) => ({ ...link, timeoutMs, lost, patient: servers.length > 1 }));
  const open = (client: Client, name = session, context = contexts.fixed): Server =>
    guardServers(upstreams, new GuardedSession(guard, { name, task, context, cwd: projectRoot() }), client);
  if (port === undefined) await serveStdio(open, stopped);
  else {
    const { serveHttp } = await import('./serve-http.js');
    const account = clientSignsIn ? accounts[0] : undefined;
    const frontDoor = account && new (await import('./oauth/front-door.js')).FrontDoor(account);
    await serveHttp({ port, open, session, contexts, relaysAuthorization: clientSignsIn, frontDoor }, stopped);
  }
  return started;
}

function stopSignal(): { promise: Promise<void>; stop(): void } {
  let stop = (): void => {};
  const promise = new Promise<void>((resolve) => {
    stop = () => resolve();
  });
  for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP']) process.on(signal, stop);
  return { promise, stop };
}
