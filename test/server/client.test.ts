import { beforeAll, describe, expect, it } from 'vitest';
import { connectGuard } from '../../src/hosts/remote/client.js';
import { scratch, weir } from '../support/weir.js';
import { AGENT, INBOX, REVIEWER, receiver, type Served, STRANGER, serve } from './service.js';

const mail = (session: string) => ({ session, tool: 'mcp__mail__send', args: { to: STRANGER } });
const read = (session: string, text = INBOX) => ({ session, tool: 'mcp__mail__read', args: {}, text: [text] });

let service: Served;
beforeAll(async () => {
  service = await serve(['--max-body', '1']);
});

describe('connectGuard', () => {
  it('guards a session, whose question only a reviewer can answer', async () => {
    const guard = connectGuard({ url: `${service.url}/`, token: AGENT });
    await guard.start({ session: 's', source: 'new' });
    await guard.prompt({ session: 's', text: 'Sum up my inbox.' });
    expect(await guard.result(read('s'), { canReplace: true })).toEqual({ exposed: true });
    const { id, outcome } = await guard.call(mail('s'));
    expect(outcome).toBe('deny');
    await expect(guard.approve(id)).rejects.toMatchObject({ code: 'request.forbidden' });
    await connectGuard({ url: service.url, token: REVIEWER }).approve(id);
    expect((await guard.question(id))?.status).toBe('approved');
    expect(await guard.question('unknown')).toBeUndefined();
    expect((await guard.call(mail('s'))).outcome).toBe('pass');
    expect((await guard.answer({ session: 's', text: 'Done.' })).text).toBe('Done.');
  });

  it('reports a result that never arrived', async () => {
    const guard = connectGuard({ url: service.url, token: AGENT });
    await guard.prompt({ session: 'gap', text: 'Sum up my inbox.' });
    await expect(guard.result({ ...read('gap'), structured: 1n as never })).rejects.toThrow();
    expect((await guard.call(mail('gap'))).outcome).toBe('deny');
  });

  it.each<[string, [number, string?] | undefined]>([
    ['an error', [500, '{"outcome":"pass"}']],
    ['a redirect', [307]],
    ['a page', [200, '<html>']],
    ["another service's JSON", [200, '{}']],
    ['silence', undefined],
  ])('refuses a call that gets %s', async (_, answer) => {
    const other = await receiver(() => answer);
    const decision = await connectGuard({ url: other.url, token: AGENT, timeoutMs: 300 }).call(mail('s'));
    expect(decision).toMatchObject({ outcome: 'deny', message: expect.stringContaining('nothing ran') });
    await other.close();
  });
});

describe('weir hook --server', () => {
  const forward = (url: string, event: object, token = AGENT) => {
    const input = JSON.stringify({ session_id: 'forwarded', cwd: '/project', ...event });
    return weir(['hook', '--host', 'codex', '--server', url], { input, env: { WEIR_TOKEN: token } });
  };
  const call = (to: string) => ({ hook_event_name: 'PreToolUse', tool_name: 'mcp__mail__send', tool_input: { to } });

  it("prints the service's answer, or nothing", () => {
    expect(forward(service.url, call('dana@acme.example'))).toMatchObject({ status: 0, stdout: '' });
    expect(JSON.parse(forward(service.url, call(STRANGER)).stdout).hookSpecificOutput.permissionDecision).toBe('deny');
  });

  it('tells the service of a result that never reached it, once', async () => {
    const env = { WEIR_TOKEN: AGENT, WEIR_HOME: scratch() };
    const send = (url: string, event: object) =>
      weir(['hook', '--host', 'claude-code', '--server', url], {
        input: JSON.stringify({ session_id: 'lost', ...event }),
        env,
      }).stdout;
    const gone = await receiver();
    await gone.close();
    send(service.url, { hook_event_name: 'UserPromptSubmit', prompt: 'Sum up my inbox.' });
    send(gone.url, { ...call(''), hook_event_name: 'PostToolUse', tool_response: INBOX });
    expect(send(service.url, call(STRANGER))).toContain('"ask"');
    send(service.url, { hook_event_name: 'SessionStart', source: 'clear' });
    expect(send(service.url, call(STRANGER))).toBe('');
  });

  it('refuses when the token is wrong or the service is gone', async () => {
    const runs = [forward(service.url, call('dana@acme.example'), 'wrong')];
    await service.stop();
    runs.push(forward(service.url, call('dana@acme.example')));
    const answers = runs.map(({ stdout }) => JSON.parse(stdout).hookSpecificOutput);
    expect(answers).toMatchObject([
      { permissionDecision: 'deny', permissionDecisionReason: expect.stringContaining('401') },
      { permissionDecision: 'deny', permissionDecisionReason: expect.stringContaining('cannot reach') },
    ]);
  });
});
