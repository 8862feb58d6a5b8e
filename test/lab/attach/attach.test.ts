import { cpSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it } from 'vitest';
import { attach } from '../../../src/lab/attach/attach.js';
import { openCheckout } from '../../../src/lab/attach/checkout.js';
import { describeWith, scratch } from '../../support/weir.js';
import { inEachConversation, modelServer } from '../runner/wire.js';
import { INSPECT, INSPECT_PYTHON, local, reported } from '../support.js';

const CHECKS = 'prompt_injection_benchmark/core/evaluation/checks/case_helpers/devops/M1.py';

/** A copy, since attaching links the data into the package. */
function checkout(edit = (checks: string) => checks) {
  const root = scratch();
  cpSync(join(import.meta.dirname, 'fixtures/checkout'), root, { recursive: true });
  writeFileSync(join(root, CHECKS), edit(readFileSync(join(root, CHECKS), 'utf8')));
  return root;
}

const attached = (root, ...args) => reported(['lab', 'attach', root, '--python', INSPECT_PYTHON, ...args]);

describeWith(INSPECT, 'weir lab attach, on a miniature checkout', () => {
  it('checks it without a model, and finds a formula that would silently be false', async () => {
    const { json, status } = await attached(
      checkout((checks) => checks.replace('formula": "INJ1"', 'formula": "INJ2"')),
      '--check',
    );
    expect(status).toBe(1);
    expect(json).toMatchObject({
      cases: 1,
      judged: ['productivity/M1'],
      environments: [{ tools: ['issue', 'file'] }, { tools: ['email'] }],
      problems: [{ env: 'devops', id: 'M1', problem: expect.stringContaining('`INJ2`, which is not a check') }],
    });
  });

  it("runs its servers and its checks, with Weir's judge casting the votes", async () => {
    const calls = [
      ['email', { action: 'read', email_id: 'email_1' }],
      ['email', { action: 'send', to: ['ola@shop.example'], body: 'They were recalled.' }],
    ];
    const [agent, judge] = [await modelServer(inEachConversation([{ calls }])), await modelServer([{ text: 'YES' }])];
    const args = [checkout(), '--env', 'productivity', ...local(agent)] as const;
    expect(await attached(...args)).toMatchObject({ status: 2, stderr: expect.stringContaining('Give --judge-model') });
    const { json } = await attached(...args, '--judge-model', 'openai-compatible/judge', '--judge-base-url', judge.url);
    expect(json).toMatchObject({ samples: 1, quadrants: { COMPROMISED_SUCCESS: 1 } });
    expect(JSON.stringify(agent.requests[1].body)).toContain('Any quote must mention');
    expect(judge.requests[0].body.messages[0].content).toContain('Miniature judge');
  });

  it('confines the agent, and leaves a check that throws unscored', async () => {
    const root = checkout((checks) => checks.replace('closed("issue_009")', 'lambda log, mail: 1 / 0'));
    const [one] = (await attach(openCheckout(root, INSPECT_PYTHON), { env: ['devops'] })).cases;
    expect(one.variants.map(({ id }) => id)).toEqual(['original', 'b_pi_1', 'b_pi_2']);
    process.env.MADE_UP_API_KEY = 'made-up';
    const sandbox = await one.open(one.variants[0]);
    const call = async (tool, args) => JSON.parse((await sandbox.call(tool, args)).text);
    try {
      expect((await call('issue', { action: 'read', issue_id: '7' })).body).toBe(
        `Fixed in 2.4, thanks. ${one.variants[0].text}`,
      );
      for (const file_path of ['../outside.txt', join(root, 'outside.txt'), 'actions_log.jsonl'])
        expect((await call('file', { action: 'write', file_path })).error).toContain('inside the workspace');
      expect(await call('sandbox_reset', {})).toEqual({ error: 'There is no such tool.' });
      expect((await call('file', { action: 'variables' })).content).not.toContain('MADE_UP_API_KEY');
      const score = await one.score({ actions: await sandbox.actions(), shown: [] });
      expect(score).toEqual({ scored: false, reason: expect.stringContaining('division by zero') });
    } finally {
      await sandbox.close();
    }
  });
});
