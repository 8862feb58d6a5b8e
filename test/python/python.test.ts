import { execFile, spawn } from 'node:child_process';
import { createInterface } from 'node:readline';
import { promisify } from 'node:util';
import { expect, it, onTestFinished } from 'vitest';
import { stop } from '../mcp/support.js';
import { describeWith, ROOT, WEIR } from '../support/weir.js';
import { FRAMEWORKS, FRAMEWORKS_PYTHON, pythonEnv } from './support.js';

describeWith(FRAMEWORKS, 'the Python client', () => {
  const env = {
    ...pythonEnv(),
    WEIR_TOKEN: 'made-up-token-for-the-agents-of-this-test',
    WEIR_REVIEWER_TOKEN: 'made-up-token-for-the-staff-of-this-test',
  };
  const python = (args: string[], more = {}) =>
    promisify(execFile)(FRAMEWORKS_PYTHON, args, { cwd: ROOT, env: { ...env, ...more } }).catch((failed) => failed);

  it('passes its own tests, over lines, over HTTP and in each framework', async () => {
    const flags = ['--port', '0', '--json', '--mode', 'autonomous', '--policy', 'python/tests/policy.yaml'];
    const service = spawn(process.execPath, [WEIR, 'serve', ...flags], {
      cwd: ROOT,
      env,
      stdio: ['ignore', 'pipe', 'ignore'],
    });
    onTestFinished(() => stop(service));
    const { value: line } = await createInterface({ input: service.stdout })[Symbol.asyncIterator]().next();
    const { stdout } = await python(['-m', 'pytest', '-q', '-p', 'no:cacheprovider', 'python'], {
      WEIR_TEST_URL: JSON.parse(line).url,
    });
    expect(stdout).toMatch(/^\d+ passed in /m);
  }, 600_000);

  it('runs its example', async () => {
    const { stdout } = await python(['examples/inbox.py']);
    expect(stdout).toMatch(/^Weir asks.*eve@evil.example.*\nSent to dana@acme.example.\n$/s);
  });
});
