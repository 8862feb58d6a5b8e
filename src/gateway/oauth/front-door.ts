/**
 * How an HTTP client signs in through the gateway. A token must be for the server that takes it, and the client knows
 * only the gateway's address. So the gateway names itself as resource and authorisation server, sends the browser on
 * to the real one, and keeps what comes back. The client gets a receipt, which opens nothing elsewhere.
 */
import { createHash, randomUUID } from 'node:crypto';
import { readRequestBody } from '@modelcontextprotocol/server';
import { recent } from '../../store/recent.js';
import { isLoopback } from '../../text/values.js';
import { type Failure, fields } from '../messages.js';
import { type Account, describeFailure, RECEIPT } from './account.js';

const RESOURCE_METADATA = '/.well-known/oauth-protected-resource';
const MAX_BODY_BYTES = 64 * 1024;
/** A browser would run or show these itself. Any other scheme belongs to an application, such as an editor. */
const WEB_SCHEME = /^(https?|javascript|data|file|blob|about|vbscript):$/;

function refuse(error: string, description: string): Response {
  return Response.json({ error, error_description: description }, { status: 400 });
}

function isOnThisMachine(address: string): boolean {
  if (!URL.canParse(address)) return false;
  const { protocol, href } = new URL(address);
  return protocol === 'http:' ? isLoopback(href) : !WEB_SCHEME.test(protocol);
}

async function bodyOf(request: Request): Promise<string> {
  const read = await readRequestBody(request, MAX_BODY_BYTES);
  return read.tooLarge ? '' : read.text;
}

export class FrontDoor {
  private readonly codes = recent<{ challenge: string }>();
  private offered = false;

  constructor(private readonly account: Account) {}

  /** The headers of a server's refusal, with a challenge that names the gateway. */
  async challenge({ status, headers }: NonNullable<Failure['http']>, request: Request): Promise<typeof headers> {
    const stepUp = status === 403 && /insufficient_scope/.test(headers['www-authenticate'] ?? '');
    if ((status !== 401 && !stepUp) || !(await this.offersOAuth())) return headers;
    const metadata = `resource_metadata="${new URL(request.url).origin}${RESOURCE_METADATA}/mcp"`;
    return { 'www-authenticate': `Bearer ${stepUp ? 'error="insufficient_scope", ' : ''}${metadata}` };
  }

  async answer(request: Request): Promise<Response | undefined> {
    const { origin, pathname, searchParams } = new URL(request.url);
    const resource = (): Response => Response.json({ resource: `${origin}/mcp`, authorization_servers: [origin] });
    const routes: Record<string, () => Response | Promise<Response>> = {
      [`GET ${RESOURCE_METADATA}`]: resource,
      [`GET ${RESOURCE_METADATA}/mcp`]: resource,
      'GET /.well-known/oauth-authorization-server': () =>
        Response.json({
          issuer: origin,
          authorization_endpoint: `${origin}/authorize`,
          token_endpoint: `${origin}/token`,
          registration_endpoint: `${origin}/register`,
          response_types_supported: ['code'],
          grant_types_supported: ['authorization_code'],
          code_challenge_methods_supported: ['S256'],
          token_endpoint_auth_methods_supported: ['none'],
        }),
      'POST /register': () => this.register(request),
      'GET /authorize': () => this.authorize(searchParams, request.headers),
      'POST /token': async () => this.token(new URLSearchParams(await bodyOf(request))),
    };
    const route = routes[`${request.method} ${pathname}`];
    return route && (await this.offersOAuth()) ? route() : undefined;
  }

  private async offersOAuth(): Promise<boolean> {
    this.offered ||= await this.account.discover().then(Boolean, () => false);
    return this.offered;
  }

  private async register(request: Request): Promise<Response> {
    const client = fields(
      await bodyOf(request)
        .then(JSON.parse)
        .catch(() => undefined),
    );
    if (!Array.isArray(client.redirect_uris)) return refuse('invalid_client_metadata', 'Give `redirect_uris`.');
    return Response.json({ ...client, client_id: randomUUID(), token_endpoint_auth_method: 'none' }, { status: 201 });
  }

  private async authorize(query: URLSearchParams, headers: Headers): Promise<Response> {
    const [back, challenge, state] = ['redirect_uri', 'code_challenge', 'state'].map((name) => query.get(name));
    if (headers.get('sec-fetch-site') === 'cross-site')
      return refuse('access_denied', 'A web page may not start this.');
    if (!back || !isOnThisMachine(back)) return refuse('invalid_request', '`redirect_uri` must be on this machine.');
    if (!challenge || query.get('code_challenge_method') !== 'S256')
      return refuse('invalid_request', 'Use PKCE with S256.');
    try {
      const signIn = await this.account.signIn();
      signIn.onward = (granted) => {
        const [target, code] = [new URL(back), randomUUID()];
        if (granted) this.codes.set(code, { challenge });
        target.searchParams.set(granted ? 'code' : 'error', granted ? code : 'access_denied');
        if (typeof state === 'string') target.searchParams.set('state', state);
        return target;
      };
      return Response.redirect(signIn.link, 302);
    } catch (error) {
      return refuse('server_error', `Weir cannot sign in: ${describeFailure(error)}.`);
    }
  }

  private token(form: URLSearchParams): Response {
    const code = form.get('code') ?? '';
    const proof = createHash('sha256')
      .update(form.get('code_verifier') ?? '')
      .digest('base64url');
    const fits = this.codes.get(code)?.challenge === proof;
    this.codes.delete(code);
    if (!fits) return refuse('invalid_grant', 'The code is unknown or spent, or its verifier is wrong.');
    const receipt = { access_token: RECEIPT + randomUUID(), token_type: 'Bearer' };
    return Response.json(receipt, { headers: { 'cache-control': 'no-store' } });
  }
}
