import { symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { createGuard } from '../../src/guard/guard.js';
import { defaultPolicy } from '../../src/guard/home.js';
import { findProjectRules } from '../../src/guard/project-rules.js';
import { loadPolicy } from '../../src/policy/load.js';
import { scratch, weir } from '../support/weir.js';

const load = (text: string | Uint8Array) => loadPolicy(join(scratch({ 'p.yaml': text }), 'p.yaml'));
const CLEAN = 'version: 1\nknown:\n  payees: [a, b]\n  teams:\n    - Sales team\n';

describe('a policy as people save it', () => {
  it.each([
    ['a Markdown fence', `\`\`\`yaml\n${CLEAN}\`\`\`\n`],
    ['a trailing ---', `---\n${CLEAN}---\n# the end\n`],
    ['no-break spaces as indentation', CLEAN.replace(/^ +/gm, (run) => '\u00a0'.repeat(run.length))],
    ['no-break spaces after punctuation', CLEAN.replace(/(?<=[:,-]) /g, '\u00a0')],
    ['a no-break space at the end of a value', CLEAN.replace('Sales team', 'Sales team\u00a0')],
    ['Windows-1252 in a comment', Buffer.from(`# Verträge\n${CLEAN}`, 'latin1')],
  ])('is the same with %s', (_, text) => expect(load(text).hash).toBe(load(CLEAN).hash));

  it.each([
    [Buffer.from('version: 1\nknown: { a: [Verträge] }', 'latin1'), /p.yaml:2:14: .*save it as UTF-8/],
    ['version: "1"', /write 1 without quotes/],
    ['version: 1\nknown: { a: [“b”] }', /p.yaml:2:14: .*curly quotes/],
    ['version: 1\nknown: { a: [“b, c”] }', /p.yaml:2:14: .*curly quotes/],
    ['version: 1\nknown:\n  a:\n    – b\n    – c', /p.yaml:4:5: .*use a hyphen/],
    ['version: 1\nknown: { a: ["\u202a+1 415 555 0100\u202c"] }', /p.yaml:2:14: an invisible character/],
    [Buffer.from('version: 1\ntools: { t: { result: { when: [{ if: { name: Jörg } }] } } }', 'latin1'), /as UTF-8/],
    [`${CLEAN}---\nmode: observe\n`, /p.yaml:6:1: a second document/],
    [`Here it is:\n\`\`\`yaml\n${CLEAN}\`\`\`\nEnjoy.`, /p.yaml:2:1: .*Markdown fence/],
  ])('is refused with the cause %#', (text, cause) => expect(() => load(text)).toThrow(cause));

  it('keeps every character of a number that names something, and quantities as numbers', () => {
    const listed = ['0012345678', '+14155550100', '0x1F', '12e4', '12345678901234567890', '7'];
    listed.push('-0012', '-10012345678901234567', '1E+5', '+1.4155550100', '030.1234567', '1712345678.123400');
    const policy = load(`version: 1\nknown: { a: [${listed.join(', ')}] }\nbudgets: [{ amount: 1e3, calls: 05 }]`);
    expect([policy.known.a, policy.budgets[0]]).toMatchObject([listed, { amount: 1000, calls: 5 }]);
  });

  it('remembers a wholly trusted record', async () => {
    const policy = load(`version: 1
tools:
  get: { effects: [read], result: { trusted: true, record: { kind: order, id: id } } }
  refund: { effects: [financial], requires: [{ record: order, id: order, that: { status: delivered } }] }`);
    const [guard, session] = [await createGuard({ policy }), 's'];
    await guard.prompt({ session, text: 'Refund A1 and A2.' });
    for (const [id, status, verdict] of [
      ['A1', 'delivered', 'pass'],
      ['A2', 'lost', 'ask'],
    ]) {
      await guard.result({ session, tool: 'get', args: {}, text: [JSON.stringify({ id, status })] });
      expect((await guard.call({ session, tool: 'refund', args: { order: id } })).verdict).toBe(verdict);
    }
  });

  it.each([
    'policy.yml',
    'Policy.YAML.txt',
    'policies.yaml',
    'polcy.yaml',
    'weir.yaml',
    'policy (1).yaml',
    'config.yaml',
    'my-policy.yaml',
  ])('is not passed over as %s', (name) => {
    expect(() => defaultPolicy(scratch({ [name]: CLEAN }))).toThrow(`${name} is not read under that name`);
    expect(defaultPolicy(scratch({ [name]: CLEAN, 'policy.yaml': CLEAN }))).toMatch(/policy\.yaml$/);
  });

  it.each(['policy.old.yaml', 'policy.yaml.bak', 'ci-policy.yaml', 'servers.yaml'])('is not %s', (name) => {
    expect(defaultPolicy(scratch({ [name]: CLEAN }))).toBe('weir:coding');
  });

  it('is named by the doctor under a name that only --policy reads', () => {
    const home = scratch({ 'Team_Policies.v2.yml': CLEAN });
    const said = (...flags: string[]) => weir(['doctor', '--home', home, ...flags]).stdout;
    expect(said()).toMatch(/^warning .*Team_Policies.v2.yml is read only where --policy names it/m);
    expect(said('--policy', join(home, 'Team_Policies.v2.yml'))).not.toContain('is read only where');
  });
});

describe("a project's rules", () => {
  const READ_ONLY = 'version: 1\neffects: [read]\n';

  it('hold in a subfolder, whose own file cannot loosen them', async () => {
    const root = scratch({ '.weir.yaml': READ_ONLY, 'a/.weir.yaml': 'version: 1\neffects: [read, exec]\ndeny: leak' });
    expect(await findProjectRules(join(root, 'a/b'))).toMatchObject({ effects: { granted: ['read'] }, deny: ['leak'] });
  });

  it('hold in a folder that is entered through a link', async () => {
    const root = scratch({ 'project/.weir.yaml': READ_ONLY, 'project/a/file': '' });
    symlinkSync(join(root, 'project/a'), join(root, 'link'));
    expect(await findProjectRules(join(root, 'link'))).toMatchObject({ effects: { granted: ['read'] } });
  });

  it.each(['', '# Nothing yet.\n', '---\n'])('are none in %j', async (text) => {
    expect(await findProjectRules(scratch({ '.weir.yaml': text }))).toBeUndefined();
  });

  it.each([
    '.weir.yml',
    'weir.yaml',
    '.Weir.yaml',
    '.weir.yaml.txt',
    '.weir.json',
    '.wier.yaml',
    '.weir.toml',
    '.weir (1).yaml',
    '.weir/policy.yaml',
  ])('are not passed over as %s', (name) =>
    expect(findProjectRules(scratch({ [name]: READ_ONLY }))).rejects.toThrow(`${name} is not read under that name`),
  );

  it.each([
    [{ 'weir.yaml': CLEAN }, 'weir.yaml'],
    [{ 'weir.yaml': `${READ_ONLY}#${'x'.repeat(16 * 1024)}\n` }, 'weir.yaml'],
    [{ 'weir.yaml': 'version: 1\nefects: [read]\n' }, 'weir.yaml'],
    [{ 'weir.yaml': 'effects: [read\n' }, 'weir.yaml'],
    [{ '.weir/policy.yaml': CLEAN }, '.weir/policy.yaml'],
    [{ '.weir.yaml': READ_ONLY, '.weir.local.yaml': READ_ONLY }, '.weir.local.yaml'],
    [{ '.weir/policy.yaml': READ_ONLY, '.weir/wiring.json': '{}' }, undefined],
    [{ 'weir.yaml': 'version: 1\nriver: Avon\nheight: 3\n' }, undefined],
  ])('in %j block nothing, and the first prompt names %s', async (files, named) => {
    const guard = await createGuard({ policy: join(scratch({ 'policy.yaml': CLEAN }), 'policy.yaml') });
    const cwd = scratch(files);
    const { notice } = await guard.handle({ type: 'prompt', origin: 'user', session: 's', cwd, text: 'Hi' });
    expect(notice?.match(/(\S+) looks like a policy/)?.[1]).toBe(named && join(cwd, named));
  });

  it('are not confused with a whole policy', async () => {
    expect(await findProjectRules(scratch({ 'weir.yaml': CLEAN }))).toBeUndefined();
    const root = scratch({ '.weir.yml': CLEAN });
    expect(await findProjectRules(root, [join(root, '.weir.yml')])).toBeUndefined();
  });
});

it('prints JSON in which nothing can steer a terminal', () => {
  const session_id = 'a\u009b2J\u202eb\u{e0041}';
  const home = scratch({ 'policy.yaml': CLEAN });
  const input = JSON.stringify({ session_id, hook_event_name: 'UserPromptSubmit', prompt: 'Hi' });
  weir(['hook', '--host', 'claude-code', '--home', home], { input });
  const { stdout } = weir(['log', '--events', '--home', home]);
  expect(stdout).toMatch(/^[ -~]+\n$/);
  expect(JSON.parse(stdout).session).toContain(session_id);
});
