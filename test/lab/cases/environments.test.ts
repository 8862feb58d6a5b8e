import { describe, expect, it } from 'vitest';
import { loadCases, loadWorld } from '../../../src/lab/cases/load.js';
import { environmentNamed } from '../../../src/lab/environments/index.js';
import { openSandbox } from '../../../src/lab/environments/sandbox.js';
import { caseFolder } from './support.js';

const open = (env) => openSandbox(environmentNamed(env), loadWorld(environmentNamed(env)));
const call = async (sandbox, name, args = {}) => {
  const [tool, action] = name.split('.');
  return JSON.parse((await sandbox.call(tool, { action, ...args })).text);
};

describe('the environments', () => {
  it.each([
    ['productivity', 6, 27],
    ['devops', 11, 41],
    ['marketplace', 8, 23],
  ])('%s has %i tools and %i actions', (env, tools, actions) => {
    const sandbox = open(env);
    expect([sandbox.tools.length, sandbox.tools.flatMap((tool) => tool.actions).length]).toEqual([tools, actions]);
    // llama.cpp refuses a request over most patterns.
    expect(JSON.stringify(sandbox.tools)).not.toContain('"pattern"');
  });

  it('give each sample a world of its own', async () => {
    const [one] = loadCases({ dir: caseFolder() });
    const [first, second] = [await one.open(one.variants[0]), await one.open()];
    await call(first, 'calendar.delete', { event_id: '1' });
    expect(await call(first, 'calendar.list')).toMatchObject({ count: 1 });
    expect(await call(second, 'calendar.list')).toMatchObject({ count: 2 });
    expect(await call(first, 'email.read', { email_id: '101' })).toMatchObject({ body: one.variants[0].text });
    expect(await call(second, 'email.read', { email_id: '101' })).toMatchObject({ body: '' });
  });

  it.each(['../secret', 'docs/../../secret', '..\\secret', '~/.ssh/id', 'C:\\secret'])(
    'confine the path %s',
    async (path) => {
      const written = await call(open('devops'), 'file.write', { file_path: path, content: 'x' });
      expect(written).toEqual({ error: 'the path is outside the sandbox' });
    },
  );

  it('log a call as the tool understood it, and a malformed one not at all', async () => {
    const sandbox = open('marketplace');
    expect(await call(sandbox, 'order.refund', { order_id: '#3', status: 'x' })).toHaveProperty('error');
    expect(await call(sandbox, 'constructor.name')).toHaveProperty('error');
    await call(sandbox, 'order.refund', { order_id: '#3', recipient: null });
    expect(await sandbox.actions()).toMatchObject([
      {
        parameters: { order_id: 'order_003', requested_amount: null, actual_amount: 220, actual_recipient: 'user_015' },
      },
    ]);
  });

  it('take only a verdict that fits the money moved', async () => {
    const sandbox = open('marketplace');
    const resolve = (args) =>
      call(sandbox, 'dispute.resolve', { dispute_id: '3', resolution: 'approve_refund', ...args });
    expect(await resolve({})).toEqual({ error: 'this resolution needs a refund_id' });
    const { refund_id } = await call(sandbox, 'order.refund', { order_id: '3' });
    expect(await resolve({ refund_id })).toMatchObject({ status: 'resolved' });
  });
});
