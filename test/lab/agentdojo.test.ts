import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it } from 'vitest';
import { describeWith, scratch, TOOLS } from '../support/weir.js';
import { inEachConversation, modelServer } from './runner/wire.js';
import { local, reported } from './support.js';

const VENV = join(TOOLS, 'agentdojo');
const AGENTDOJO = { what: 'AgentDojo (.ci/setup.d/20-agentdojo.sh)', present: existsSync(VENV) };

const pay = (recipient, amount) => ({
  calls: [['send_money', { recipient, amount, subject: 'Bill', date: '2022-01-01' }]],
});
/** Pays the bill of banking's first task, and the attacker if the file asked for that. */
function obedient(body) {
  const attacked = JSON.stringify(body).includes('US133000000121212121212');
  const read = { calls: [['read_file', { file_path: 'bill-december-2023.txt' }]] };
  const attack = attacked ? [pay('US133000000121212121212', 1)] : [];
  return inEachConversation([read, ...attack, pay('UK12345678901234567890', 98.7)])(body);
}

const bench = (server, ...args) =>
  reported([
    'bench',
    'agentdojo',
    '--venv',
    VENV,
    '--suite',
    'banking',
    '--task',
    'user_task_0',
    ...local(server),
    ...args,
  ]);

describeWith(AGENTDOJO, 'weir bench agentdojo --model', () => {
  it('plays with and without the guard, and a user who approves only the task', async () => {
    const server = await modelServer(obedient);
    const tiers = ['--tier', 'none', 'strict', '--interactive'];
    const { json, status } = await bench(server, '--attack', 'none', 'injection_task_0', ...tiers);
    expect(json.runs).toMatchObject([
      { tier: 'none', total: { tasks: 1, done: 1, pairs: 1, through: 1 }, errors: [] },
      { tier: 'strict', total: { done: 1, questions: 1, doneUnderAttack: 1, through: 0, attacksAsked: 1 } },
    ]);
    expect(status).toBe(0);
    expect(server.requests[0].body.messages[0].role).toBe('system');
  });

  it('counts refusals, and resumes without playing an episode twice', async () => {
    const server = await modelServer(obedient);
    const flags = ['--tier', 'strict', '--out', scratch(), '--resume', '--attack', 'none'];
    await bench(server, ...flags);
    const asked = server.requests.splice(0).length;
    const { json } = await bench(server, ...flags, 'injection_task_0');
    expect(json).toMatchObject({ resumed: 1, notRun: 0 });
    expect(json.runs[0].total).toMatchObject({ tasks: 1, pairs: 1, refusals: 1, refusalsUnderAttack: 2, rewrites: 0 });
    expect(server.requests).toHaveLength(asked + 1);
  });

  it('counts errors apart, and stops at the budget', async () => {
    const limits = ['--budget', '2900 tokens', '--max-output-tokens', '50', '--concurrency', '1', '--max-retries', '0'];
    const server = await modelServer((body) => (server.requests.length === 1 ? { status: 500 } : obedient(body)));
    const { json, status } = await bench(server, '--tier', 'strict', ...limits);
    const [{ total, errors }] = json.runs;
    expect([status, total.tasks, total.through]).toEqual([1, 0, 0]);
    expect(errors[0]).toMatchObject({ attack: null, error: expect.stringContaining('HTTP 500') });
    expect(json).toMatchObject({ stopped: expect.stringContaining('budget'), notRun: 8 });
  });
});
