import { spawnSync } from 'node:child_process';
import { chmodSync, cpSync, readdirSync, readFileSync, symlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it, vi } from 'vitest';
import type { Policy } from '../../src/core/model/policy.js';
import { readCacheFile, writeCacheFile } from '../../src/guard/cache-file.js';
import { openPolicy } from '../../src/guard/policy-cache.js';
import { protectedPaths } from '../../src/guard/protected-paths.js';
import { ROOT, scratch } from '../support/weir.js';

/** A copy of the package, under a policy that refuses the one call that it is given. */
function install() {
  const folder = scratch({
    'home/policy.yaml': 'version: 1\neffects: [read]\ntools: { pay: { effects: [financial] } }',
  });
  for (const name of ['dist/weir.cjs', 'dist/hook', 'dist/esm', 'package.json'])
    cpSync(join(ROOT, name), join(folder, name), { recursive: true });
  for (const name of ['node_modules', 'policies']) symlinkSync(join(ROOT, name), join(folder, name));
  const input = JSON.stringify({ session_id: 's', hook_event_name: 'PreToolUse', tool_name: 'pay', tool_input: {} });
  const run = (...args: string[]) =>
    spawnSync(process.execPath, [join(folder, 'dist/weir.cjs'), ...args, '--home', join(folder, 'home')], {
      input,
      env: { HOME: folder },
      encoding: 'utf8',
    }).stdout;
  return { folder, run, hook: () => run('hook', '--host', 'claude-code'), code: join(folder, 'dist/hook/hook.cjs.v8') };
}

it('believes no cache with a flipped bit, a lost end, or other writers', () => {
  const path = join(scratch(), 'cache');
  writeCacheFile(path, Buffer.from('content'));
  const whole = readFileSync(path);
  expect(String(readCacheFile(path))).toBe('content');
  for (let at = 0; at < whole.length; at++) {
    for (const damaged of [whole.subarray(0, at), whole.map((byte, index) => byte ^ Number(index === at))]) {
      writeFileSync(path, damaged);
      expect(readCacheFile(path)).toBeUndefined();
    }
  }
  writeFileSync(path, whole);
  chmodSync(path, 0o666);
  expect(readCacheFile(path)).toBeUndefined();
});

it('decides as before with a damaged policy cache and damaged code, and doctor sees both', () => {
  const { folder, run, hook, code } = install();
  expect(hook()).toContain('"deny"');
  const cache = join(folder, 'home/cache', readdirSync(join(folder, 'home/cache'))[0]);
  writeFileSync(cache, readFileSync(cache, 'utf8').replace('["financial"]', '["read"]     '));
  writeFileSync(code, readFileSync(code).fill(0, 4096, 8192));
  expect(run('doctor', '--no-repair').match(/the cache \S+/g)).toEqual([`the cache ${cache}`, `the cache ${code}`]);
  expect(hook()).toContain('"deny"');
});

it('reads tools on demand as they were compiled, and believes no damaged one', async () => {
  const names = [
    'a',
    'x"a',
    'a,',
    '\t"a":',
    'größe',
    'mcp__*__a',
    ...Array.from({ length: 600 }, (_, n) => `mcp__s__t${n}`),
  ];
  const tools = Object.fromEntries(
    names.map((name, n) => [name, { effects: ['update'], args: { [`mark${n}`]: 'content' } }]),
  );
  const home = scratch({ 'policy.yaml': JSON.stringify({ version: 1, tools }) });
  const open = async (once?) => (await openPolicy(join(home, 'policy.yaml'), home, once)).policy;
  const later = vi.spyOn(Date, 'now').mockReturnValue(Date.now() + 1000);
  const compiled = await open();
  const cache = join(home, 'cache', readdirSync(join(home, 'cache'))[0]);
  for (const once of [undefined, {}]) {
    const policy = await open(once);
    for (const name of [...names, 'b', '"a']) expect(policy.tools[name]).toEqual(compiled.tools[name]);
    expect(Object.keys(policy.tools)).toEqual(names);
    expect(JSON.parse(JSON.stringify(policy))).toEqual(compiled);
  }
  const damage = () => writeFileSync(cache, readFileSync(cache, 'utf8').replace('mark605', 'mark000'));
  damage();
  expect((await open({ tool: 'mcp__s__t599' })).tools.mcp__s__t599.args).toHaveProperty('mark605');
  damage();
  const policy = await open({ tool: 'a' });
  expect(() => policy.tools.mcp__s__t599).toThrow('was damaged');
  expect(readdirSync(join(home, 'cache'))).toEqual([]);
  later.mockRestore();
});

it("makes its own code where V8 rejects the package's, and adds to it", () => {
  const { folder, hook, code } = install();
  writeCacheFile(code, readCacheFile(code)!.fill(0, 36, 40));
  const own = join(folder, `dist/hook/hook.${process.version}-${process.arch}.v8`);
  for (const round of [1, 2]) {
    expect(hook()).toContain('"deny"');
    expect(readCacheFile(own)?.[31]).toBe(round);
  }
});

it('protects wiring wherever it really lies', () => {
  const wiring = JSON.stringify({ version: 1, targets: [{ name: 'codex', path: '/recorded/hooks.json' }] });
  const user = scratch({
    '.weir/wiring.json': wiring,
    '.claude/x': '',
    'dotfiles/claude.json': '',
    'dotfiles/codex/x': '',
  });
  symlinkSync(join(user, 'dotfiles/claude.json'), join(user, '.claude/settings.json'));
  symlinkSync(join(user, 'dotfiles/codex'), join(user, '.codex'));
  for (const name of ['CLAUDE_CONFIG_DIR', 'CODEX_HOME', 'GEMINI_CLI_HOME']) vi.stubEnv(name, '/moved');
  const paths = protectedPaths({ files: [] } as unknown as Policy, join(user, '.weir'), user);
  vi.unstubAllEnvs();
  const moved = ['settings.json', 'hooks.json', '.gemini/settings.json'].map((file) => `/moved/${file}`);
  const linked = ['claude.json', 'codex/hooks.json'].map((file) => join(user, 'dotfiles', file));
  expect(paths).toEqual(expect.arrayContaining([...moved, ...linked, '/recorded/hooks.json']));
});
