/** What a sign-in gave, in a file of Weir's home that only its owner can read. Gateways for one address share it. */
import { mkdirSync, readFileSync, rmSync } from 'node:fs';
import { dirname, join } from 'node:path';
import type { OAuthClientInformationMixed, OAuthDiscoveryState, OAuthTokens } from '@modelcontextprotocol/client';
import { lock } from 'proper-lockfile';
import writeFileAtomic from 'write-file-atomic';
import { fingerprint } from '../fingerprint.js';
import { hideToken } from './tokens.js';

const VERSION = 1;
/** A token is refreshed this long before it expires, or half way through a shorter life. */
const MARGIN_SECONDS = 60;
const LOCK = { realpath: false, stale: 10_000, retries: { retries: 200, factor: 1, minTimeout: 100 } };

export interface Grant {
  discovery: OAuthDiscoveryState;
  client: OAuthClientInformationMixed;
  tokens: OAuthTokens;
  /** Milliseconds since 1970. */
  refreshAt?: number;
}

function hide({ tokens, client }: Grant): void {
  for (const secret of [tokens.access_token, tokens.refresh_token, tokens.id_token, client.client_secret])
    hideToken(secret);
}

export class GrantFile {
  readonly path: string;

  /** By address, never by name: another server under the same name must not get the token. */
  constructor(home: string, url: string, clientId: string | undefined) {
    this.path = join(home, 'oauth', `${fingerprint([new URL(url).href, clientId ?? null]).slice(0, 32)}.json`);
  }

  /** A file that is missing or damaged is no sign-in. */
  read(): Grant | undefined {
    try {
      const { version, ...grant } = JSON.parse(readFileSync(this.path, 'utf8'));
      if (version !== VERSION || typeof grant.tokens.access_token !== 'string') return undefined;
      hide(grant);
      return grant;
    } catch {
      return undefined;
    }
  }

  save(grant: Grant): void {
    hide(grant);
    const life = grant.tokens.expires_in;
    const refreshAt = life ? Date.now() + 1000 * Math.max(life / 2, life - MARGIN_SECONDS) : undefined;
    mkdirSync(dirname(this.path), { recursive: true, mode: 0o700 });
    writeFileAtomic.sync(this.path, JSON.stringify({ version: VERSION, ...grant, refreshAt }), { mode: 0o600 });
  }

  remove(): void {
    rmSync(this.path, { force: true });
  }

  /** A refresh token works once, and a server that sees it twice may revoke the whole sign-in. */
  async exclusively<T>(work: () => Promise<T>): Promise<T> {
    const release = await lock(this.path, { ...LOCK, onCompromised() {} });
    try {
      return await work();
    } finally {
      await release().catch(() => {});
    }
  }
}
