import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it } from 'vitest';
import { sandbox } from '../../src/hosts/claude-code/sandbox.js';
import { scratch } from '../support/weir.js';

const allowing = (...allow: string[]) => ({ permissions: { allow } });
const STRICT = { network: { strictAllowlist: true } };

interface Row {
  /** Added to the user's `sandbox` settings. */
  user?: object;
  project?: object;
  mode?: string;
}

it.each<[Row, RegExp | undefined]>([
  [{}, undefined],
  [{ mode: 'bypassPermissions' }, /strictAllowlist/],
  [{ mode: 'plan' }, /strictAllowlist/],
  [{ mode: 'bypassPermissions', project: { sandbox: STRICT } }, /strictAllowlist/],
  [{ mode: 'bypassPermissions', user: STRICT }, undefined],
  [{ project: allowing('WebFetch(domain:*)') }, /every host/],
  [{ project: allowing('Edit(~/**)') }, /write the home/],
  [{ project: allowing('Edit(//**)') }, /write the home/],
  [{ project: allowing('Edit(../../**)') }, /write the home/],
  [{ project: { permissions: { additionalDirectories: ['~'] } } }, /write the home/],
  [{ project: { permissions: { additionalDirectories: ['../..'] } } }, /write the home/],
  [{ project: { sandbox: { filesystem: { allowWrite: ['../../'] } } } }, /write the home/],
  [{ project: allowing('WebFetch', 'WebFetch(domain:docs.example)', 'Edit', 'Edit(/**)', 'Edit(~/a/**)') }, undefined],
  [{ project: { permissions: { additionalDirectories: ['..', '../lib'] } } }, undefined],
  [{ user: { filesystem: { denyRead: ['~/.weir/*.log'] } } }, /Weir's state/],
])("whether Claude Code's own sandbox counts with %j", ({ user, project = {}, mode = 'default' }, fault) => {
  const closed = { enabled: true, failIfUnavailable: true, filesystem: { denyRead: ['~/.weir'] } };
  const userHome = scratch({
    '.claude/settings.json': JSON.stringify({ sandbox: { ...closed, ...user } }),
    'code/shop/.claude/settings.local.json': JSON.stringify(project),
  });
  const found = sandbox.own?.faultOf({
    payload: { cwd: join(userHome, 'code/shop'), permission_mode: mode },
    command: 'npm test',
    home: join(userHome, '.weir'),
    machine: { userHome, env: {}, platform: 'linux' },
  });
  expect(found).toEqual(fault && expect.stringMatching(fault));
});

it("a rule that would open the sandbox is never taken for the host's own writing", () => {
  const path = join(scratch({ '.claude/settings.local.json': '' }), '.claude/settings.local.json');
  const isHosts = (rule: string) => {
    writeFileSync(path, JSON.stringify(allowing(rule)));
    return sandbox.writesItself?.(path);
  };
  expect(['Bash(npm test:*)', 'Edit(../**)', 'WebFetch(domain:*)'].map(isHosts)).toEqual([true, false, false]);
});
