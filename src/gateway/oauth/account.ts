/** The gateway as one remote server's OAuth client. The tokens go to that server, and to nobody else. */
import { setTimeout as sleep } from 'node:timers/promises';
import {
  computeScopeUnion,
  discoverOAuthServerInfo,
  extractWWWAuthenticateParams,
  type OAuthDiscoveryState,
  OAuthError,
  refreshAuthorization,
} from '@modelcontextprotocol/client';
import { printable } from '../../text/printable.js';
import { isLoopback } from '../../text/values.js';
import type { RemoteServer } from '../link.js';
import { type Fetch, networkFetch, unreachable } from '../network.js';
import { redact, report } from '../report.js';
import { openInBrowser } from './browser.js';
import { type Grant, GrantFile } from './grant-file.js';
import { beginSignIn, type SignIn } from './sign-in.js';

const REQUEST_MS = 15_000;
const MAX_RESPONSE_BYTES = 1024 * 1024;
const POLL_MS = 500;
/** After a sign-in that did not help, no other opens a browser for the same scope so soon. */
const QUIET_MS = 60_000;
const SPENT = ['invalid_grant', 'invalid_client', 'unauthorized_client'];

/** Begins the token with which an HTTP client shows that it has signed in through the gateway. No server gets it. */
export const RECEIPT = 'weir_';

type Challenge = ReturnType<typeof extractWWWAuthenticateParams>;

export function describeFailure(error: unknown): string {
  if (error instanceof TypeError) return `its authorisation server ${unreachable(error)}`;
  return printable(redact((error as Error).message), 300);
}

export class Account {
  /** Requests wait for the user to sign in. */
  awaitsUser = false;
  readonly file: GrantFile;
  private readonly network = networkFetch();
  private challenge: Challenge = {};
  private refreshing: Promise<void> | undefined;
  private signingIn: Promise<SignIn> | undefined;
  private prompting: Promise<void> | undefined;
  private quiet: { scope: string | undefined; until: number } | undefined;

  /** `prompts`: the gateway opens the browser itself. Otherwise it refuses, and its client does. */
  constructor(
    readonly server: RemoteServer,
    home: string,
    private readonly prompts: boolean,
  ) {
    this.file = new GrantFile(home, server.url, server.oauth?.clientId);
  }

  /** A 401 or a 403 says that the request did not run, so it is sent again with each better token. */
  readonly fetch: Fetch = async (url, init) => {
    const headers = new Headers(init?.headers);
    if (headers.get('authorization')?.includes(` ${RECEIPT}`)) headers.delete('authorization');
    const clientsOwn = headers.has('authorization');
    let token: string | undefined;
    const send = async (): Promise<Response> => {
      token = clientsOwn ? undefined : this.file.read()?.tokens.access_token;
      if (token) headers.set('authorization', `Bearer ${token}`);
      else if (!clientsOwn) headers.delete('authorization');
      return this.network(url, { ...init, headers });
    };
    const again = async (refusal: Response): Promise<Response> => {
      const current = this.file.read()?.tokens.access_token;
      if (current === undefined || current === token) return refusal;
      await refusal.body?.cancel();
      return send();
    };
    const stored = clientsOwn ? undefined : this.file.read();
    if (stored?.refreshAt && stored.refreshAt <= Date.now()) await this.refresh(stored.tokens.access_token);
    let response = await send();
    if (!this.isChallenge(response) || clientsOwn) return response;
    if (response.status === 401 && token) {
      const reached = await this.refresh(token);
      response = await again(response);
      if (!reached || !this.isChallenge(response)) return response;
    }
    if (!this.prompts || init?.method !== 'POST') return response;
    await this.prompt(token);
    response = await again(response);
    if (response.ok) this.quiet = undefined;
    return response;
  };

  /** Where and how to sign in. Rejects if the server offers no OAuth that is safe to use. */
  async discover(): Promise<OAuthDiscoveryState> {
    this.requireSafe(this.server.url);
    const { resourceMetadataUrl } = this.challenge;
    const found = await discoverOAuthServerInfo(this.server.url, { resourceMetadataUrl, fetchFn: this.fetchSafely });
    const metadata = found.authorizationServerMetadata;
    if (!metadata) throw new Error('it names no authorisation server that publishes its metadata');
    if (!metadata.code_challenge_methods_supported?.includes('S256'))
      throw new Error('its authorisation server does not offer PKCE');
    if (!metadata.registration_endpoint && !this.server.oauth?.clientId)
      throw new Error('its authorisation server registers no clients, so give it `oauth.clientId` in a --config file');
    this.requireSafe(metadata.authorization_endpoint);
    return found;
  }

  /** The sign-in that is under way, or a new one. */
  signIn(): Promise<SignIn> {
    if (this.signingIn) return this.signingIn;
    const configured = this.server.oauth?.scope;
    const scope = computeScopeUnion(configured, this.file.read()?.tokens.scope, this.challenge.scope);
    const save = (grant: Grant): void => this.file.save(grant);
    this.signingIn = this.discover().then((discovery) =>
      beginSignIn({ server: this.server, discovery, scope, fetch: this.fetchSafely, save }),
    );
    void this.signingIn
      .then(({ done }) => done)
      .catch((error: unknown) => report(`cannot sign in to the server ${this.server.name}: ${describeFailure(error)}`))
      .then(() => {
        this.signingIn = undefined;
      });
    return this.signingIn;
  }

  /** Sends the user to sign in, and resolves once they have, here or with `weir mcp --login`. */
  async askUser(refused: string | undefined): Promise<void> {
    const { link, done } = await this.signIn();
    // The link is no secret, and `report` would take parts of it for some.
    process.stderr.write(`weir: the server ${this.server.name} needs you to sign in, at ${link.href}\n`);
    openInBrowser(link);
    const over = done.then(() => true);
    this.awaitsUser = true;
    try {
      while (!(await Promise.race([over, sleep(POLL_MS)])))
        if ((this.file.read()?.tokens.access_token ?? refused) !== refused) return;
    } finally {
      this.awaitsUser = false;
    }
  }

  private prompt(refused: string | undefined): Promise<void> | undefined {
    const { scope } = this.challenge;
    const renewed = (this.file.read()?.tokens.access_token ?? refused) !== refused;
    if (renewed || (this.quiet && this.quiet.scope === scope && Date.now() < this.quiet.until)) return undefined;
    this.prompting ??= this.askUser(refused)
      .catch(() => {})
      .then(() => {
        this.prompting = undefined;
        this.quiet = { scope, until: Date.now() + QUIET_MS };
      });
    return this.prompting;
  }

  private isChallenge(response: Response): boolean {
    if (response.status !== 401 && response.status !== 403) return false;
    const challenge = extractWWWAuthenticateParams(response);
    if (response.status === 403 && challenge.error !== 'insufficient_scope') return false;
    this.challenge = {
      ...challenge,
      resourceMetadataUrl: challenge.resourceMetadataUrl ?? this.challenge.resourceMetadataUrl,
    };
    return true;
  }

  /** Resolves to false if the authorisation server could not say: the sign-in is then kept for another try. */
  private refresh(stale: string): Promise<boolean> {
    this.refreshing ??= this.file
      .exclusively(() => this.exchangeRefreshToken(stale))
      .finally(() => {
        this.refreshing = undefined;
      });
    return this.refreshing.then(
      () => true,
      (error: unknown) => {
        report(`cannot refresh the token of the server ${this.server.name}: ${describeFailure(error)}`);
        return false;
      },
    );
  }

  private async exchangeRefreshToken(stale: string): Promise<void> {
    const grant = this.file.read();
    // Another gateway may have been first.
    if (grant?.tokens.access_token !== stale || !grant.tokens.refresh_token) return;
    const { discovery, client } = grant;
    try {
      const tokens = await refreshAuthorization(discovery.authorizationServerUrl, {
        metadata: discovery.authorizationServerMetadata,
        resource: discovery.resourceMetadata?.resource,
        clientInformation: client,
        refreshToken: grant.tokens.refresh_token,
        fetchFn: this.fetchSafely,
      });
      this.file.save({ discovery, client, tokens: { ...tokens, scope: tokens.scope ?? grant.tokens.scope } });
    } catch (error) {
      if (!(error instanceof OAuthError && SPENT.includes(error.code))) throw error;
      this.file.remove();
      this.quiet = undefined;
    }
  }

  /** A remote server must not point the gateway or the browser at this machine, at plain HTTP, or at a program. */
  private requireSafe(address: string): void {
    const { protocol, href } = new URL(address);
    const safe = isLoopback(href) ? isLoopback(this.server.url) && /^https?:$/.test(protocol) : protocol === 'https:';
    if (!safe) throw new Error('OAuth needs HTTPS, and only a server on loopback may name an address there');
  }

  private readonly fetchSafely: Fetch = async (url, init) => {
    this.requireSafe(String(url));
    const response = await this.network(url, { ...init, redirect: 'manual', signal: AbortSignal.timeout(REQUEST_MS) });
    let size = 0;
    const limit = new TransformStream<Uint8Array, Uint8Array>({
      transform(chunk, stream) {
        size += chunk.length;
        if (size > MAX_RESPONSE_BYTES) throw new RangeError('its authorisation server sent more than 1 MB');
        stream.enqueue(chunk);
      },
    });
    return new Response(response.body?.pipeThrough(limit), response);
  };
}
