import { createHash, randomUUID } from 'node:crypto';
import { once } from 'node:events';
import { createServer } from 'node:http';
import { text } from 'node:stream/consumers';
import { onTestFinished } from 'vitest';
import { tool } from './support.js';

/** A listener on loopback. `answer` returns `[status, body, headers]`. */
export async function listen(answer) {
  const server = createServer(async (request, response) => {
    const url = new URL(request.url, `http://${request.headers.host}`);
    const [status, body, headers] = await answer({ url, request, body: await text(request) });
    response.writeHead(status, { 'content-type': 'application/json', ...headers }).end(JSON.stringify(body));
  }).listen(0, '127.0.0.1');
  await once(server, 'listening');
  onTestFinished(() => void server.close().closeAllConnections());
  return `http://127.0.0.1:${server.address().port}`;
}

/** A small MCP server with a session. `lost` is its answer to any other session. */
export function mcpEndpoint(lost = [404]) {
  const state = { session: 'one', tools: [tool('read'), tool('send')], calls: [], handshakes: 0, answer };
  function answer({ request, body }) {
    if (request.method !== 'POST') return [405];
    const { id, method, params } = JSON.parse(body);
    if (method === 'initialize') state.handshakes++;
    else if (request.headers['mcp-session-id'] !== state.session) return lost;
    if (id === undefined) return [202];
    if (params?.arguments?.bad) return [400, { jsonrpc: '2.0', id, error: { code: -32602, message: 'Bad' } }];
    if (method === 'tools/call') state.calls.push(params.name);
    const results = {
      initialize: {
        protocolVersion: '2025-11-25',
        capabilities: { tools: {} },
        serverInfo: { name: 'r', version: '1' },
      },
      'tools/list': { tools: state.tools },
      'tools/call': { content: [{ type: 'text', text: `done for ${request.headers.authorization}` }] },
    };
    return [200, { jsonrpc: '2.0', id, result: results[method] ?? {} }, { 'mcp-session-id': state.session }];
  }
  return state;
}

/**
 * An MCP server and its authorisation server, as strict as the specification allows: PKCE, exact redirects, tokens
 * bound to the resource, and refresh tokens that work once. Its user consents at once. `send` needs a wider scope.
 */
export async function protectedServer({ metadata = {}, life = 3600 } = {}) {
  const mcp = mcpEndpoint();
  const [clients, codes, access, refresh] = [new Map(), new Map(), new Map(), new Map()];
  const state = { mcp, clients, access, refresh, grants: [], issued: [], refusals: 0, down: false, declines: false };
  const refuse = (error: string) => [400, { error }];
  function token(form) {
    if (state.down) return [503];
    const refreshing = form.grant_type === 'refresh_token';
    const [store, key] = refreshing ? [refresh, form.refresh_token] : [codes, form.code];
    const granted = store.get(key);
    const proof = createHash('sha256')
      .update(form.code_verifier ?? '')
      .digest('base64url');
    if (!store.delete(key) || (!refreshing && proof !== granted.code_challenge)) return refuse('invalid_grant');
    if (form.resource !== url) return refuse('invalid_target');
    if (clients.get(form.client_id)?.secret !== form.client_secret) return refuse('invalid_client');
    const [access_token, refresh_token] = [randomUUID(), randomUUID()];
    access.set(access_token, granted);
    refresh.set(refresh_token, granted);
    state.grants.push(form.grant_type);
    state.issued.push(access_token, refresh_token);
    return [200, { access_token, refresh_token, token_type: 'Bearer', expires_in: life }];
  }
  const issuer = await listen(({ url: { pathname, searchParams }, body }) => {
    const query = Object.fromEntries(searchParams);
    if (pathname === '/token') return token(Object.fromEntries(new URLSearchParams(body)));
    if (pathname === '/register') {
      const client = { ...JSON.parse(body), client_id: randomUUID() };
      clients.set(client.client_id, client);
      return [201, client];
    }
    if (pathname === '/authorize') {
      if (!clients.get(query.client_id)?.redirect_uris.includes(query.redirect_uri)) return refuse('invalid_request');
      const code = randomUUID();
      codes.set(code, query);
      const answer = state.declines ? 'error=access_denied' : `code=${code}`;
      return [302, {}, { location: `${query.redirect_uri}?${answer}&state=${query.state}` }];
    }
    const endpoints = { authorization: 'authorize', token: 'token', registration: 'register' };
    return [
      200,
      {
        issuer,
        ...Object.fromEntries(
          Object.entries(endpoints).map(([name, path]) => [`${name}_endpoint`, `${issuer}/${path}`]),
        ),
        response_types_supported: ['code'],
        code_challenge_methods_supported: ['S256'],
        token_endpoint_auth_methods_supported: ['none', 'client_secret_post'],
        ...metadata,
      },
    ];
  });
  const origin = await listen((incoming) => {
    if (incoming.url.pathname === '/about') return [200, { resource: url, authorization_servers: [issuer] }];
    const granted = access.get(incoming.request.headers.authorization?.slice(7));
    const needed = /"name":"send"/.test(incoming.body) ? 'write' : 'read';
    if (granted?.scope.includes(needed)) return mcp.answer(incoming);
    state.refusals += Number(incoming.request.method === 'POST');
    const challenge = `Bearer resource_metadata="${origin}/about", scope="${needed}"`;
    return granted
      ? [403, {}, { 'www-authenticate': `${challenge}, error="insufficient_scope"` }]
      : [401, {}, { 'www-authenticate': challenge }];
  });
  const url = `${origin}/mcp`;
  return Object.assign(state, { url });
}
