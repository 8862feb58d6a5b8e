import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it } from 'vitest';
import { describeWith, scratch } from '../support/weir.js';
import { ERAS, FIXTURES, gatewayCommand, listening, PUBLISHED, published, SDK_SERVER } from './support.js';

/** Each check of the suite with its status, such as `ping/ping SUCCESS`. */
async function checks(url: string, era: string) {
  const out = scratch();
  const suite = ['--import', join(FIXTURES, 'node20.mjs'), published('conformance')];
  const flags = ['server', '--url', url, '--requirements', era, '--output-dir', out];
  await once(spawn(process.execPath, [...suite, ...flags], { stdio: 'ignore', env: {} }), 'exit');
  return readdirSync(out).flatMap((folder) =>
    JSON.parse(readFileSync(join(out, folder, 'checks.json'), 'utf8'))
      .filter(({ status }) => status !== 'INFO')
      .map(({ id, status }) => `${folder.replace(/^server-|-\d{4}-.*/g, '')}/${id} ${status}`),
  );
}

describeWith(PUBLISHED, 'the conformance suite', () => {
  it.each(ERAS)('gives the same results through the gateway in %s', { timeout: 240_000 }, async (era) => {
    const server = await listening([...SDK_SERVER, '--http']);
    // Its tools are undeclared, and stopping them is not what is measured here.
    const gateway = await listening(gatewayCommand(['--mode', 'observe', '--port', '0', '--url', server]));
    const [direct, relayed] = await Promise.all([checks(server, era), checks(gateway, era)]);
    const passed = direct.filter((check) => check.endsWith('SUCCESS')).length;
    console.info(`${era}: ${passed} of ${direct.length} checks pass without the gateway`);
    expect(passed).toBeGreaterThan(50);
    expect(relayed).toEqual(direct);
  });
});
