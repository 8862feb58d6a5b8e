import { createHash, createHmac } from 'node:crypto';
import { rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { Webhook } from 'standardwebhooks';
import { beforeAll, describe, expect, it } from 'vitest';
import { scratch, weir } from '../support/weir.js';
import { AGENT, eventually, POLICY, receiver, type Served, STRANGER, serve } from './service.js';

const [BILLING, SUPPORT, DANA] = ['made-up-billing', 'made-up-support', 'made-up-dana'];
const sha256 = (text: string) => createHash('sha256').update(text).digest('hex');
const TOKENS = `version: 1
agents:
  billing: { sha256: "${sha256(BILLING)}" }
  support: { env: SUPPORT_TOKEN }
reviewers:
  dana: { sha256: "${sha256(DANA)}" }
`;
const tokensFile = (text = TOKENS) => join(scratch({ 'tokens.yaml': text }), 'tokens.yaml');
const env = { SUPPORT_TOKEN: SUPPORT };
const WAIT = '?wait=40';

let service: Served;
beforeAll(async () => {
  service = await serve(['--tokens', tokensFile()], { env });
});

describe("an agent's token", () => {
  it('can neither approve nor reload', async () => {
    await service.expose('own');
    const { id } = await service.mail('own');
    const attempts = [
      service.send(`/v1/approvals/${id}`, { approved: true }),
      service.send('/v1/events', { type: 'approval', session: 'own', decision: id, approved: true, by: 'me' }),
      service.send('/v1/policy/reload', {}),
    ];
    expect((await Promise.all(attempts)).map(({ status }) => status)).toEqual([403, 403, 403]);
    expect((await service.mail('own')).outcome).toBe('deny');
  });

  it("reaches none of another agent's sessions or questions", async () => {
    await service.expose('shared', BILLING);
    const { id } = await service.mail('shared', STRANGER, BILLING);
    for (const token of [SUPPORT, undefined]) {
      const get = (path: string) => service.send(path, undefined, { token });
      for (const path of ['sessions/shared', `sessions/${encodeURIComponent('@billing/shared')}`, `approvals/${id}`])
        expect((await get(`/v1/${path}`)).status).toBe(404);
      for (const list of ['sessions', 'approvals', 'alerts'])
        expect((await get(`/v1/${list}`)).text).not.toContain('billing');
    }
    const own = await service.send('/v1/sessions/shared', undefined, { token: BILLING });
    expect(own.body.records.map(({ type }) => type)).toEqual(['prompt', 'result', 'call', 'decision']);
  });

  it("cannot vouch in, clear or fork another agent's session", async () => {
    await service.expose('target', BILLING);
    await service.prompt('clean', `Mail ${STRANGER}`, BILLING);
    for (const token of [SUPPORT, undefined]) {
      for (const session of ['target', '@billing/target']) {
        await service.event({ type: 'start', session, source: 'clear' }, token);
        await service.prompt(session, `Mail ${STRANGER}`, token);
      }
      await service.event({ type: 'start', session: 'copy', source: 'fork', parent: '@billing/clean' }, token);
      expect((await service.mail('copy', STRANGER, token)).outcome).toBe('deny');
    }
    expect((await service.mail('target', STRANGER, BILLING)).outcome).toBe('deny');
  });

  it.each([
    ['agents:\n  a: { sha256: abc }', /tokens.yaml:3:8: .*64 hexadecimal/],
    ['agents:\n  a/b: { env: SUPPORT_TOKEN }', /tokens.yaml:3:3: .*is not a name/],
    ['agents:\n  a: { env: MISSING }', /not set/],
    ['agents:\n  a: { env: SUPPORT_TOKEN }\nreviewers:\n  b: { env: SUPPORT_TOKEN }', /same token as the agent `a`/],
    ['agent: {}', /did you mean `agents`/],
  ])('is refused in a file like %j', (text, reason) => {
    const { status, stderr } = weir(['serve', '--port', '0', '--tokens', tokensFile(`version: 1\n${text}`)], { env });
    expect([status, stderr]).toEqual([2, expect.stringMatching(reason)]);
  });
});

describe('a call that waits', () => {
  it('runs once a reviewer approves, and only that once', async () => {
    await service.expose('yes');
    const waiting = service.mail('yes', STRANGER, undefined, WAIT);
    const { id, findings } = await service.question('yes');
    expect(findings[0]).toMatchObject({ arg: 'to', seen: { tool: 'mcp__mail__read', field: '$[0].body' } });
    const answer = () => service.send(`/v1/approvals/${id}`, { approved: true }, { token: DANA });
    expect((await answer()).body).toMatchObject({ status: 'approved', by: 'dana' });
    expect((await waiting).outcome).toBe('pass');
    expect((await answer()).status).toBe(409);
    expect((await service.review(`/v1/approvals/${id}`)).status).toBe('used');
  });

  it('is refused once a reviewer declines', async () => {
    await service.expose('no');
    const waiting = service.mail('no', STRANGER, undefined, WAIT);
    await service.review(`/v1/approvals/${(await service.question('no')).id}`, { approved: false });
    expect(await waiting).toMatchObject({ outcome: 'deny', message: expect.stringContaining('declined') });
    await eventually(async () => {
      const [top] = (await service.review('/v1/interruptions')).interruptions;
      expect(top).toMatchObject({ rule: 'origin.unvouched', tool: 'mcp__mail__send', declined: 1 });
    });
  });

  it('takes an answer from `weir approve`', async () => {
    await service.expose('cli');
    const waiting = service.mail('cli', STRANGER, undefined, WAIT);
    expect(weir(['approve', (await service.question('cli')).id, '--home', service.home]).status).toBe(0);
    expect((await waiting).outcome).toBe('pass');
  });

  it("is refused ahead of the host's timeout, and can be approved later", async () => {
    const call = { session_id: 'late', hook_event_name: 'PreToolUse', tool_name: 'mcp__mail__send' };
    const options = { headers: { 'weir-timeout': '2.5' } };
    const ask = () =>
      service.send('/v1/hooks/claude-code?wait=3600', { ...call, tool_input: { to: STRANGER } }, options);
    expect((await ask()).body.hookSpecificOutput).toMatchObject({
      permissionDecision: 'deny',
      permissionDecisionReason: expect.stringContaining('No reviewer answered in time'),
    });
    await service.review(`/v1/approvals/${(await service.question('claude-code:late')).id}`, { approved: true });
    expect((await ask()).body).toEqual({});
  });

  it('is refused when the service stops, which keeps its state', async () => {
    const first = await serve(['--wait', '40']);
    await first.expose('kept');
    const waiting = first.mail('kept');
    const { id } = await first.question('kept');
    expect(await first.stop()).toBe(0);
    expect((await waiting).outcome).toBe('deny');
    const second = await serve([], { home: first.home });
    expect(await second.mail('kept')).toMatchObject({ id, outcome: 'deny' });
  });
});

it('exposes a session whose result was due while the service was down', async () => {
  const first = await serve();
  for (const session of ['idle', 'reading']) await first.prompt(session);
  await first.event({ type: 'call', session: 'reading', tool: 'mcp__mail__read', args: {} });
  await first.stop('SIGKILL');
  const second = await serve([], { home: first.home });
  expect([(await second.mail('idle')).outcome, (await second.mail('reading')).outcome]).toEqual(['pass', 'deny']);
});

describe('reloading', () => {
  it('follows the policy, what it extends and the tokens, and keeps the last good ones', async () => {
    const home = scratch({ 'policy.yaml': 'version: 1\nextends: [./base.yaml]\n', 'base.yaml': POLICY });
    const tokens = tokensFile();
    const live = await serve(['--tokens', tokens], { home, env });
    await live.expose('s');
    const outcome = async (to: string) => (await live.mail('s', to)).outcome;
    expect(await outcome('lee@partner.example')).toBe('deny');

    writeFileSync(join(home, 'base.yaml'), POLICY.replace('acme.example', 'partner.example'));
    await eventually(async () => expect(await outcome('lee@partner.example')).toBe('pass'));

    for (const spoil of [() => writeFileSync(live.policyFile, 'version: 1\ntols: {}'), () => rmSync(live.policyFile)]) {
      spoil();
      expect((await live.review('/v1/policy/reload', {})).error.message).toContain('policy.yaml');
      expect([await outcome('lee@partner.example'), await outcome(STRANGER)]).toEqual(['pass', 'deny']);
      expect((await live.review('/v1/status')).policyError).toContain('policy.yaml');
      expect((await live.send('/metrics')).text).toContain('weir_policy_stale 1');
    }

    writeFileSync(live.policyFile, POLICY);
    writeFileSync(tokens, TOKENS.replace(/ {2}billing.*\n/, ''));
    live.child.kill('SIGHUP');
    await eventually(async () =>
      expect((await live.send('/v1/status', undefined, { token: BILLING })).status).toBe(401),
    );
    expect(await live.review('/v1/status')).not.toHaveProperty('policyError');
    expect(await outcome('lee@partner.example')).toBe('deny');
  });
});

describe('an application', () => {
  const answer = { approved: false, reason: 'Not a customer of ours.' };

  it("waits for a question's answer, and learns who gave it and why", async () => {
    await service.expose('polled', BILLING);
    const { id } = await service.mail('polled', STRANGER, BILLING);
    const read = (query: string, token = BILLING) => service.send(`/v1/approvals/${id}${query}`, undefined, { token });
    expect((await read('?wait=0.05')).body).toMatchObject({ status: 'pending', waiting: false });
    expect([(await read('?wait=600', SUPPORT)).status, (await read('?wait=soon')).status]).toEqual([404, 400]);
    const waiting = read(WAIT);
    await eventually(async () => expect((await service.question('polled')).waiting).toBe(true));
    await service.send(`/v1/approvals/${id}`, answer, { token: DANA });
    const answered = { status: 'declined', by: 'dana', reason: answer.reason, via: 'api', waiting: false };
    expect([(await waiting).body, (await read(WAIT)).body]).toMatchObject([answered, answered]);
  });

  it('gets the answer by a webhook that the Standard Webhooks library verifies', async () => {
    const hook = await receiver();
    const secret = Buffer.from('a made-up secret of some length').toString('base64');
    for (const WEIR_WEBHOOK_SECRET of [`whsec_${secret}`, secret]) {
      const own = await serve(['--webhook', hook.url], { env: { WEIR_WEBHOOK_SECRET } });
      await own.expose('s');
      const call = { type: 'call', session: 's', id: 'c1', tool: 'mcp__mail__send', args: { to: STRANGER } };
      const { id } = await own.event(call);
      await own.review(`/v1/approvals/${id}`, answer);
      await own.stop();
      const messages = hook.received.splice(0).map(({ text, headers }) => new Webhook(secret).verify(text, headers));
      expect(messages.filter(({ type }) => type === 'answer')).toMatchObject([
        { question: { id, session: 's', call: 'c1' }, answer: { ...answer, by: 'reviewer' } },
      ]);
      expect(JSON.stringify(messages)).not.toContain(STRANGER);
    }
  });

  it('hears by webhook that a yes was revoked', async () => {
    const hook = await receiver();
    const own = await serve(['--webhook', hook.url]);
    await own.expose('s');
    const { id } = await own.event({ type: 'call', session: 's', tool: 'mcp__mail__send', args: { to: STRANGER } });
    const heard = (wanted: string) =>
      hook.received.map(({ text }) => JSON.parse(text)).filter(({ type }) => type === wanted);
    await own.review(`/v1/approvals/${id}`, { approved: true });
    await eventually(async () => expect(heard('answer')).toHaveLength(1));
    await own.review(`/v1/standing/${id}/revoke`, {});
    await own.stop();
    expect(heard('revocation')).toMatchObject([{ question: { id }, revocation: { by: 'reviewer' } }]);
    expect(heard('answer')).toMatchObject([{ answer: { approved: true } }]);
  });
});

describe('the command line, against a service', () => {
  const run = (args: string[], env: object = { WEIR_REVIEWER_TOKEN: DANA }) =>
    weir([...args, '--server', service.url], { env });

  it('lists, explains and answers', async () => {
    await service.expose('remote', SUPPORT);
    const waiting = service.mail('remote', STRANGER, SUPPORT, WAIT);
    const { id, covers } = await service.question('remote');
    expect(run(['log', '--session', 'remote']).stdout).toMatch(new RegExp(`${id} .*@support/remote .*refused`));
    expect(run(['why', id], { WEIR_TOKEN: SUPPORT }).stdout).toContain(`weir approve ${id} --server ${service.url}`);
    expect(run(['approve']).stdout).toContain(covers[0]);
    const { stdout } = run(['approve', id, '--once', '--reason', 'A known partner.']);
    expect([stdout.includes('this call only'), stdout.includes(covers[0])]).toEqual([true, false]);
    expect((await waiting).outcome).toBe('pass');
    const answered = { by: 'dana', via: 'cli', once: true, reason: 'A known partner.' };
    expect(await service.review(`/v1/approvals/${id}`)).toMatchObject(answered);
    expect((await service.mail('remote', STRANGER, SUPPORT)).outcome).toBe('deny');
  });

  it('approves a call that it cannot show whole only when told to', async () => {
    await service.expose('large');
    const args = { to: STRANGER, body: 'Some words. '.repeat(90_000) };
    const { id } = await service.event({ type: 'call', session: 'large', tool: 'mcp__mail__send', args });
    expect(run(['approve', id])).toMatchObject({ status: 2, stderr: expect.stringContaining('--unseen') });
    expect(run(['approve', id, '--unseen']).stdout).toContain('only a part of them is shown');
  });

  it("cannot answer with an agent's token", async () => {
    await service.expose('self');
    const { id } = await service.mail('self');
    const refused = { status: 2, stderr: expect.stringContaining("needs a reviewer's token") };
    expect(run(['approve', id], { WEIR_TOKEN: AGENT })).toMatchObject(refused);
  });
});

describe('the webhook', () => {
  it('announces a question until it is taken, across a restart, signed and without its values', async () => {
    let up = false;
    const hook = await receiver(() => [up ? 200 : 503]);
    const args = ['--webhook', `${hook.url}/made-up-secret-path`, '--url', 'https://weir.acme.example'];
    const options = { env: { WEIR_WEBHOOK_SECRET: 'made-up-secret' } };
    const first = await serve(args, options);
    await first.expose('announced');
    const { id } = await first.mail('announced');
    const questions = () => hook.received.filter(({ text }) => JSON.parse(text).type === 'question');
    await eventually(() => expect(questions().length).toBeGreaterThan(1));
    await first.stop();
    expect(first.log()).not.toContain('made-up-secret');

    up = true;
    hook.received.length = 0;
    await serve(args, { ...options, home: first.home });
    await eventually(() => expect(questions()).toHaveLength(1));
    const { headers, text } = questions()[0]!;
    expect(JSON.parse(text)).toMatchObject({ url: 'https://weir.acme.example/#/questions', question: { id } });
    expect(text).not.toContain(STRANGER);
    const signed = `${headers['webhook-id']}.${headers['webhook-timestamp']}.${text}`;
    expect(headers['webhook-signature']).toBe(
      `v1,${createHmac('sha256', 'made-up-secret').update(signed).digest('base64')}`,
    );
  });
});
