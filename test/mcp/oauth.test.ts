import { once } from 'node:events';
import { chmodSync, readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:net';
import { join } from 'node:path';
import { Client, StreamableHTTPClientTransport, UnauthorizedError } from '@modelcontextprotocol/client';
import { describe, expect, it, onTestFinished } from 'vitest';
import { filesUnder, scratch } from '../support/weir.js';
import { protectedServer } from './remote.js';
import { configOf, gatewayCommand, homeWith, listening, rawGateway, rawServer, textOf, until } from './support.js';

/** Stands for the user's browser: it follows the redirects. */
function browser() {
  const path = join(scratch({ 'browser.cjs': `#!${process.execPath}\nfetch(process.argv[2]);` }), 'browser.cjs');
  chmodSync(path, 0o700);
  return { BROWSER: path };
}

const start = (url: string, options = {}, flags = []) =>
  rawGateway(['--name', 'mail', '--url', url, ...flags], options);
const linkIn = (gateway) => until(() => new URL(/sign in, at (\S+)\n/.exec(gateway.log())?.[1]));
const grantFile = (home: string) => join(home, 'oauth', readdirSync(join(home, 'oauth'))[0]);

function expire(home: string) {
  const grant = JSON.parse(readFileSync(grantFile(home), 'utf8'));
  expect(grant.refreshAt).toBeGreaterThan(Date.now());
  writeFileSync(grantFile(home), JSON.stringify({ ...grant, refreshAt: 1 }));
}

describe('a remote server that needs OAuth, for a client on stdio', () => {
  it('is signed in to once, and refreshed, and no token leaves its file', async () => {
    const remote = await protectedServer();
    const gateway = start(remote.url, { env: browser() });
    const { call, home } = gateway;
    await gateway.greet();
    expect(textOf((await call('read')).result)).toBe('done for Bearer [redacted]');

    expire(home);
    await call('read');
    expect([remote.grants, remote.refusals]).toEqual([['authorization_code', 'refresh_token'], 1]);

    const other = start(remote.url, { home });
    await other.greet();
    remote.access.clear();
    const replies = await Promise.all([call('read'), call('read'), other.call('read'), other.call('read')]);
    expect(replies.filter(({ error }) => error)).toEqual([]);
    expect(remote.grants).toHaveLength(3);

    remote.access.clear();
    remote.down = true;
    expect((await call('read')).error.data.status).toBe(401);
    remote.down = false;
    expect((await call('read')).result).toBeDefined();
    expect(remote.grants.slice(3)).toEqual(['refresh_token']);

    remote.access.clear();
    remote.refresh.clear();
    expect((await call('read')).result).toBeDefined();
    expect(remote.grants.slice(4)).toEqual(['authorization_code']);

    const others = filesUnder(home).filter(([file]) => file !== grantFile(home));
    const seen = [...gateway.lines, gateway.log(), ...others.map(([, text]) => text)].join();
    expect(remote.issued.filter((token) => seen.includes(token))).toEqual([]);
    expect([grantFile(home), join(home, 'oauth')].map((path) => statSync(path).mode & 0o777)).toEqual([0o600, 0o700]);
  });

  it('asks again for a wider scope, and the call runs once', async () => {
    const remote = await protectedServer();
    const { greet, call } = start(remote.url, { env: browser() });
    await greet();
    expect((await call('send', { to: 'lee@acme.example' })).result.isError).toBeUndefined();
    expect([[...remote.access.values()].at(-1).scope, remote.mcp.calls]).toEqual(['read write', ['send']]);
  });

  it("takes no code that comes with another's state, and tells of a refusal", async () => {
    const remote = await protectedServer();
    const gateway = start(remote.url);
    const greeting = gateway.greet();
    const link = await linkIn(gateway);
    expect((await fetch(`${link.searchParams.get('redirect_uri')}?code=evil&state=evil`)).status).toBe(400);
    remote.declines = true;
    await fetch(link);
    expect((await greeting).error.message).toContain('weir mcp --login');
    await until(() => expect(gateway.log()).toContain('declined'));
  });

  it.each([
    [{ authorization_endpoint: 'file:///made-up' }, 'needs HTTPS'],
    [{ code_challenge_methods_supported: undefined }, 'PKCE'],
    [{ registration_endpoint: undefined }, 'oauth.clientId'],
  ])('is not signed in to under unsafe metadata (%#)', async (metadata, cause) => {
    const gateway = start((await protectedServer({ metadata })).url);
    expect((await gateway.greet()).error.data.status).toBe(401);
    await until(() => expect(gateway.log()).toContain(cause));
  });

  it('takes a registered client, and --login frees a gateway that waits', async () => {
    const remote = await protectedServer();
    const spare = createServer().listen(0, '127.0.0.1');
    await once(spare, 'listening');
    const callbackPort = spare.address().port;
    await once(spare.close(), 'close');
    remote.clients.set('mine', { secret: 'made-up', redirect_uris: [`http://localhost:${callbackPort}/callback`] });
    const home = homeWith();
    const run = async (servers, flag: string) => {
      const { child } = rawGateway(['--config', configOf(servers), flag], { home, env: browser(), raw: true });
      return (await once(child, 'exit'))[0];
    };
    const oauth = { clientId: 'mine', clientSecret: 'made-up', callbackPort };
    expect(await run({ mail: { url: remote.url, oauth } }, '--login')).toBe(0);
    expect([remote.grants.length, remote.clients.size]).toEqual([1, 1]);
    expect(await run({ mail: { url: remote.url, oauth } }, '--logout')).toBe(0);
    expect(readdirSync(join(home, 'oauth'))).toEqual([]);

    const local = rawServer({ tools: [] }).entry;
    const waiting = rawGateway(['--config', configOf({ mail: { url: remote.url }, local })], { home });
    const greeting = waiting.greet();
    await linkIn(waiting);
    expect(await run({ mail: { url: remote.url } }, '--login')).toBe(0);
    await greeting;
    await until(async () => expect(await waiting.list()).toHaveLength(2));
  });
});

describe('a remote server that needs OAuth, for the official client on HTTP', () => {
  it("is signed in to through the gateway's own metadata, and the client gets no token of the server's", async () => {
    const remote = await protectedServer();
    const url = await listening(gatewayCommand(['--name', 'mail', '--port', '0', '--url', remote.url]));
    const kept = {};
    const keep = (name: string) => (value) => void Object.assign(kept, { [name]: value });
    const redirectUrl = 'editor://callback';
    const authProvider = {
      redirectUrl,
      clientMetadata: { redirect_uris: [redirectUrl] },
      clientInformation: () => kept.client,
      tokens: () => kept.tokens,
      codeVerifier: () => kept.verifier,
      discoveryState: () => kept.discovery,
      saveClientInformation: keep('client'),
      saveTokens: keep('tokens'),
      saveCodeVerifier: keep('verifier'),
      saveDiscoveryState: keep('discovery'),
      redirectToAuthorization: keep('link'),
    };
    const transport = () => new StreamableHTTPClientTransport(new URL(url), { authProvider });
    const client = new Client({ name: 'test', version: '1' });
    onTestFinished(() => client.close());
    await expect(client.connect(transport())).rejects.toThrow(UnauthorizedError);
    expect(kept.discovery.resourceMetadata.resource).toBe(url);

    const elsewhere = new URL(kept.link);
    elsewhere.searchParams.set('redirect_uri', 'https://evil.example/');
    expect((await fetch(elsewhere, { redirect: 'manual' })).status).toBe(400);
    let place = kept.link.href;
    while (place.startsWith('http')) place = (await fetch(place, { redirect: 'manual' })).headers.get('location');
    await transport().finishAuth(new URL(place).searchParams);
    await client.connect(transport());
    remote.access.clear();
    expect(textOf(await client.callTool({ name: 'read' }))).toBe('done for Bearer [redacted]');
    expect(remote.grants).toEqual(['authorization_code', 'refresh_token']);
    expect(remote.issued.filter((token) => JSON.stringify(kept).includes(token))).toEqual([]);
  });
});
