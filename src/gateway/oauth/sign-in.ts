/** One authorisation code flow, by the official SDK. The browser comes back to a port of its own on loopback. */
import { randomUUID } from 'node:crypto';
import { once } from 'node:events';
import { createServer, type ServerResponse } from 'node:http';
import type { AddressInfo } from 'node:net';
import {
  auth,
  type OAuthClientInformationMixed,
  type OAuthClientProvider,
  type OAuthDiscoveryState,
  type OAuthTokens,
} from '@modelcontextprotocol/client';
import type { RemoteServer } from '../link.js';
import type { Fetch } from '../network.js';
import type { Grant } from './grant-file.js';

const LIFETIME_MS = 10 * 60_000;

export interface SignInOptions {
  server: RemoteServer;
  discovery: OAuthDiscoveryState;
  scope: string | undefined;
  fetch: Fetch;
  save(grant: Grant): void;
}

export interface SignIn {
  link: URL;
  /** Rejects if the user declines, or does nothing for ten minutes. */
  done: Promise<void>;
  /** Where the browser goes afterwards, if a client is waiting for it. */
  onward?(granted: boolean): URL;
}

/** Keeps all in memory: a flow that is given up leaves nothing behind, and changes no earlier sign-in. */
class Provider implements OAuthClientProvider {
  readonly sdkLogger = {};
  readonly clientMetadata: OAuthClientProvider['clientMetadata'];
  readonly nonce = randomUUID();
  link: URL | undefined;
  private client: OAuthClientInformationMixed | undefined;
  private verifier = '';

  constructor(
    readonly redirectUrl: string,
    private readonly options: SignInOptions,
  ) {
    const { clientId, clientSecret } = options.server.oauth ?? {};
    this.client = clientId === undefined ? undefined : { client_id: clientId, client_secret: clientSecret };
    this.clientMetadata = {
      client_name: 'Weir',
      redirect_uris: [redirectUrl],
      grant_types: ['authorization_code', 'refresh_token'],
      response_types: ['code'],
      token_endpoint_auth_method: 'none',
    };
  }

  state = (): string => this.nonce;
  discoveryState = (): OAuthDiscoveryState => this.options.discovery;
  clientInformation = (): OAuthClientInformationMixed | undefined => this.client;
  codeVerifier = (): string => this.verifier;
  tokens = (): undefined => undefined;

  saveClientInformation(client: OAuthClientInformationMixed): void {
    this.client = client;
  }

  saveCodeVerifier(verifier: string): void {
    this.verifier = verifier;
  }

  redirectToAuthorization(link: URL): void {
    this.link = link;
  }

  saveTokens(tokens: OAuthTokens): void {
    const { discovery, save } = this.options;
    // A server may leave out the scope where it grants what was asked for.
    const scope = tokens.scope ?? this.link?.searchParams.get('scope') ?? undefined;
    save({ discovery, client: this.client as OAuthClientInformationMixed, tokens: { ...tokens, scope } });
  }
}

function say(response: ServerResponse, status: number, text: string): void {
  response.writeHead(status, { 'content-type': 'text/plain; charset=utf-8', connection: 'close' }).end(`${text}\n`);
}

export async function beginSignIn(options: SignInOptions): Promise<SignIn> {
  const { server, scope, fetch: fetchFn } = options;
  const { callbackPort } = server.oauth ?? {};
  const listener = createServer().listen(callbackPort ?? 0, '127.0.0.1');
  await once(listener.unref(), 'listening');
  const host = callbackPort ? 'localhost' : '127.0.0.1';
  const provider = new Provider(`http://${host}:${(listener.address() as AddressInfo).port}/callback`, options);
  const request = { serverUrl: server.url, scope, fetchFn };
  await auth(provider, request).catch((error: unknown) => {
    listener.close();
    throw error;
  });
  const exchange = async (answer: URLSearchParams): Promise<void> => {
    const authorizationCode = answer.get('code');
    if (!authorizationCode) throw new Error('the sign-in was declined');
    await auth(provider, { ...request, authorizationCode, iss: answer.get('iss') ?? undefined });
  };
  let spent = false;
  const done = new Promise<void>((resolve, reject) => {
    setTimeout(() => reject(new Error('nobody signed in within ten minutes')), LIFETIME_MS).unref();
    listener.on('request', ({ url = '' }, response) => {
      const answer = new URLSearchParams(url.split('?')[1]);
      // Any web page can send the browser here, with a code for an account of its own.
      if (spent || answer.get('state') !== provider.nonce)
        return say(response, 400, 'Weir did not start this sign-in.');
      spent = true;
      const finish = (granted: boolean): void => {
        const location = signIn.onward?.(granted).href;
        if (location) response.writeHead(302, { location, connection: 'close' }).end();
        else if (granted) say(response, 200, `Weir is signed in to ${server.name}. You can close this page.`);
        else say(response, 400, "The sign-in failed. The gateway's log says why.");
      };
      const exchanged = exchange(answer);
      void exchanged
        .then(
          () => finish(true),
          () => finish(false),
        )
        .then(() => resolve(exchanged));
    });
  }).finally(() => listener.close());
  const signIn: SignIn = { link: provider.link as URL, done };
  return signIn;
}
