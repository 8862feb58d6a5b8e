import { execFile, spawn } from 'node:child_process';
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { promisify } from 'node:util';
import { expect, it, onTestFinished } from 'vitest';
import { stop } from '../mcp/support.js';
import { describeWith, ROOT, scratch, TOOLS, WEIR } from '../support/weir.js';

const PYTHON = join(TOOLS, 'python/bin/python');
const PYTEST = { what: 'the Python that .ci/setup.d/10-python.sh installs', present: existsSync(PYTHON) };

describeWith(PYTEST, 'the Python client', () => {
  const env = {
    PATH: process.env.PATH,
    HOME: scratch(),
    PYTHONPATH: 'python',
    PYTHONDONTWRITEBYTECODE: '1',
    WEIR_TOKEN: 'made-up-token-for-the-agents-of-this-test',
  };
  const python = (args: string[], more = {}) =>
    promisify(execFile)(PYTHON, args, { cwd: ROOT, env: { ...env, ...more } }).catch((failed) => failed);

  it('passes its own tests, over lines and over HTTP', async () => {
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
  });

  it('runs its example', async () => {
    const { stdout } = await python(['examples/inbox.py']);
    expect(stdout).toMatch(/^Weir asks.*eve@evil.example.*\nSent to dana@acme.example.\n$/s);
  });
});
