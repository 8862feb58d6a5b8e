import type { Command } from 'commander';
import { WeirError } from '../../core/model/errors.js';
import { weirHome } from '../../guard/home.js';
import { log } from '../../server/log.js';
import { MAX_WAIT_SECONDS } from '../../server/routes/agents.js';
import { type RunningService, startService } from '../../server/start.js';
import { Webhook } from '../../server/team/webhook.js';
import { type ByRole, defaultTokens } from '../../server/tokens.js';
import { openStore } from '../../store/open.js';
import { isLoopback } from '../../text/values.js';
import { repeated, type SharedOptions, wholeNumber } from '../options.js';
import { print, printJson } from '../output.js';

interface Options extends SharedOptions {
  port: number;
  bind: string;
  url?: string;
  allowHost?: string[];
  store?: string;
  tokens?: string;
  wait?: number;
  webhook?: string;
  rules?: string[];
  taxonomy?: string;
  maxBody: number;
  rate: number;
  json?: boolean;
}

function publicUrlOf(text: string): URL {
  if (/^https?:\/\//.test(text) && URL.canParse(text)) return new URL(text);
  throw new WeirError('usage.url', '--url is not an http or https URL', 'Give one like https://weir.acme.example.');
}

/** Only tokens that were made here are printed: the others are the operator's secrets. */
function announce({ url, configuration }: RunningService, made: ByRole, stored: string): void {
  print(`Weir is listening on ${url}, in ${configuration.current.mode} mode, with its state in ${stored}.`);
  print(`Console: ${url}/${made.reviewer ? `#token=${made.reviewer}` : ''}`);
  if (made.agent) print(`Agents' token: ${made.agent}`);
  print(`Connect an agent: WEIR_TOKEN=... weir init --server ${url}`);
  if (made.agent || made.reviewer)
    print('Tokens made here last until the service stops. Set WEIR_TOKEN and WEIR_REVIEWER_TOKEN to keep your own.');
}

/** A second signal ends the process at once, as the handlers are gone by then. */
function stopSignal(): Promise<void> {
  return new Promise((resolve) => {
    const stop = (): void => {
      process.off('SIGINT', stop).off('SIGTERM', stop);
      resolve();
    };
    process.on('SIGINT', stop).on('SIGTERM', stop);
  });
}

async function serve(options: Options): Promise<void> {
  const { policy, mode, rules = [], taxonomy, port, bind, wait, rate } = options;
  const { WEIR_STORE, WEIR_WEBHOOK, WEIR_WEBHOOK_SECRET } = process.env;
  const home = weirHome(options.home);
  const onNetwork = bind !== '::1' && !isLoopback(`http://${bind}`);
  const { tokens, made } = defaultTokens({ make: options.tokens === undefined, onNetwork });
  const hookUrl = options.webhook ?? WEIR_WEBHOOK;
  const webhook = hookUrl ? { url: hookUrl, secret: WEIR_WEBHOOK_SECRET } : undefined;
  if (webhook) Webhook.check(webhook);
  const publicUrl = options.url === undefined ? undefined : publicUrlOf(options.url);
  const allowedHosts = [...(options.allowHost ?? []), ...(publicUrl ? [publicUrl.hostname] : [])];
  const storeUrl = options.store ?? WEIR_STORE;
  const store = await openStore(storeUrl, home, true, () =>
    log('waiting for the database to be upgraded, by this replica or another'),
  );
  try {
    const service = await startService({
      sources: { home, policy, mode, rules, taxonomy, tokens, tokensFile: options.tokens },
      limits: { wait, rate, allowedHosts, maxBodyBytes: options.maxBody * 1024 * 1024 },
      publicUrl: publicUrl?.href.replace(/\/$/, ''),
      store,
      storeUrl,
      port,
      bind,
      webhook,
    });
    const stopped = stopSignal();
    process.on('SIGHUP', () => service.configuration.reload().catch(() => {}));
    if (options.json) printJson({ version: 1, url: service.url, tokens: made });
    else announce(service, made, storeUrl ? 'PostgreSQL' : home);
    if (onNetwork) log('listening beyond loopback, in plain HTTP: put a proxy with TLS in front');
    await stopped;
    await service.close();
  } finally {
    await store.close();
  }
}

export function define(command: Command): void {
  command
    .option('--port <number>', 'where to listen; 0 takes a free port', wholeNumber(0, 65_535), 7411)
    .option('--bind <address>', 'the address to listen on', '127.0.0.1')
    .option('--url <url>', 'where people reach the service, behind a proxy')
    .option('--allow-host <name>', 'another host name to answer to; may be repeated', repeated)
    .option('--store <url>', 'postgres://..., for replicas (default: WEIR_STORE, else files in the home)')
    .option(
      '--tokens <file>',
      'named agents and reviewers (default: WEIR_TOKEN and WEIR_REVIEWER_TOKEN, else new ones)',
    )
    .option(
      '--wait <seconds>',
      'a stopped call waits this long for a reviewer, and no host asks its own user',
      wholeNumber(0, MAX_WAIT_SECONDS),
    )
    .option('--webhook <url>', 'announce questions and alerts there (default: WEIR_WEBHOOK)')
    .option('--rules <path>', 'detection rules; may be repeated (default: all shipped rules)', repeated)
    .option('--taxonomy <file>', "tools' roles, for Tripwire's rules")
    .option('--max-body <megabytes>', 'the largest request', wholeNumber(1, 256), 8)
    .option('--rate <number>', 'requests a second, for each token', wholeNumber(1), 20_000)
    .option('--json', 'print the address, and any token that was made, as one JSON line')
    .action(serve);
}
