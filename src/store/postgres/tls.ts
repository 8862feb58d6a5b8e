/** `sslmode` and its files as `psql` reads them. The driver's own reading differs, and never tries a second way. */
import { existsSync, readFileSync } from 'node:fs';
import { homedir } from 'node:os';
import { join } from 'node:path';
import { type ConnectionOptions, checkServerIdentity } from 'node:tls';
import { WeirError } from '../../core/model/errors.js';
import { printable } from '../../text/printable.js';

const MODES = ['disable', 'allow', 'prefer', 'require', 'verify-ca', 'verify-full'];
/** What the driver's own `ssl=` and `sslmode=no-verify` come to. */
const DRIVER_MODES = new Map(
  Object.entries({ true: 'verify-full', 1: 'verify-full', false: 'disable', 0: 'disable', 'no-verify': 'require' }),
);
const DEFAULT_FILES = {
  sslrootcert: 'root.crt',
  sslcrl: 'root.crl',
  sslcert: 'postgresql.crt',
  sslkey: 'postgresql.key',
};

/** Takes the settings of TLS out of a URL, so that the driver does not act on them too. */
export function splitUrl(url: string): { rest: string; settings: URLSearchParams } {
  const [base = '', query] = url.split(/\?(.*)/s);
  const settings = new URLSearchParams(query);
  const others = [...settings].filter(([name]) => !/^ssl(mode|rootcert|crl|cert|key|password)?$/.test(name));
  return { rest: others.length > 0 ? `${base}?${new URLSearchParams(others)}` : base, settings };
}

function modeOf(settings: URLSearchParams, root: string | undefined): string {
  const byDefault = root === 'system' ? 'verify-full' : settings.has('sslrootcert') ? 'verify-ca' : 'prefer';
  const given = settings.get('sslmode') || settings.get('ssl') || process.env.PGSSLMODE || byDefault;
  const mode = DRIVER_MODES.get(given) ?? given;
  if (!MODES.includes(mode))
    throw new WeirError('store.url', `there is no sslmode "${printable(given, 40)}"`, `Use ${MODES.join(', ')}.`);
  return mode;
}

/** The ways to connect, in the order to try them. `false` is without TLS. */
export function tlsAttempts(settings: URLSearchParams, host: string): (ConnectionOptions | false)[] {
  const named = (name: string): string | undefined => settings.get(name) || process.env[`PG${name.toUpperCase()}`];
  const read = (name: keyof typeof DEFAULT_FILES): Buffer | undefined => {
    const path = named(name) || join(homedir(), '.postgresql', DEFAULT_FILES[name]);
    try {
      return named(name) || existsSync(path) ? readFileSync(path) : undefined;
    } catch (error) {
      const message = `cannot read the ${name} file ${printable(path, 200)}: ${(error as NodeJS.ErrnoException).code}`;
      throw new WeirError('store.url', message, 'Give the path of a PEM file that this user can read.');
    }
  };
  const mode = modeOf(settings, named('sslrootcert'));
  if (mode === 'disable' || host.startsWith('/')) return [false];
  const trustsSystem = named('sslrootcert') === 'system';
  const ca = trustsSystem ? undefined : read('sslrootcert');
  // Anyone can get a certificate from a public authority, so there only the name proves anything.
  if (!ca && mode !== 'verify-full' && (mode === 'verify-ca' || trustsSystem)) {
    const remedy = "Name your authority's certificate with sslrootcert=FILE, or use sslmode=verify-full.";
    throw new WeirError('store.url', `sslmode=${mode} has no root certificate of your own to check against`, remedy);
  }
  const tls: ConnectionOptions = {
    ...{ ca, crl: read('sslcrl'), cert: read('sslcert'), key: read('sslkey') },
    passphrase: settings.get('sslpassword') ?? undefined,
    rejectUnauthorized: ca !== undefined || mode === 'verify-full',
    checkServerIdentity: (_, certificate) =>
      mode === 'verify-full' ? checkServerIdentity(host, certificate) : undefined,
  };
  return mode === 'allow' ? [false, tls] : mode === 'prefer' ? [tls, false] : [tls];
}
