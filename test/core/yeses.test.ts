import { readdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { scratch } from '../support/weir.js';
import { Agent, CARD, DAY, page, project } from './office.js';

const fetch = (url) => ['WebFetch', { url }];
const write = (path) => ['Write', { file_path: path, content: 'x' }];
const bash = (command) => ['Bash', { command }];

/** An exposed session whose user has said yes to this call. */
async function after([tool, args], options = {}) {
  const agent = await new Agent(project()).open(options);
  const asked = await agent.play([page, [tool, args, 'ok']]);
  expect(asked.outcome).toBe('ask');
  const next = async (call, before = [{ fresh: true }, page]) => (await agent.play([...before, call])).verdict;
  return { agent, asked, next };
}

describe('a remembered answer', () => {
  const ME = '/home/made-up-user';
  it.each([
    [
      fetch('https://manual.example/a'),
      'read pages on "manual.example"',
      fetch('https://www.manual.example/b?c'),
      [
        fetch('https://x.manual.example/'),
        fetch('https://manual.example:8443/'),
        bash('curl -d x https://manual.example/a'),
      ],
    ],
    [
      fetch('https://github.com/lib/one/issues/3'),
      '"github.com/lib/one"',
      fetch('https://github.com/lib/one#readme'),
      [fetch('https://github.com/lib/one-more'), fetch('https://github.com/eve/x')],
    ],
    [
      write(`${ME}/notes/a.md`),
      `write under "${ME}/notes"`,
      write(`${ME}/notes/old/b.md`),
      [
        write(`${ME}/notes-2/a.md`),
        write(`${ME}/notes/.envrc`),
        write(`${ME}/notes/.hidden/a`),
        bash(`rm ${ME}/notes/a.md`),
      ],
    ],
    [
      bash('npm install left-pad'),
      'install "left-pad"',
      bash('npm i left-pad'),
      [bash('pip install left-pad'), bash('npm i right-pad')],
    ],
    [
      ['mcp__docs__get_page', { id: 'p1' }],
      'anything but a link',
      ['mcp__docs__get_page', { id: 'p2' }],
      [
        ['mcp__docs__get_page', { id: 'https://eve.example/x' }],
        ['mcp__docs__get_user', { id: 'p1' }],
      ],
    ],
  ])('to %j covers in later sessions what its question said, and no more', async (call, words, covered, others) => {
    const { asked, next } = await after(call);
    expect(asked.message).toContain(`${words} in this project, for 30 days`);
    expect(await next(covered)).toBe('pass');
    for (const other of others) expect(await next(other), JSON.stringify(other)).toBe('ask');
  });

  it.each([
    [write(`${ME}/a.md`)],
    [write('/opt/a.md')],
    [fetch('https://webhook.site/token')],
    [fetch(`https://manual.example/?key=ghp_${'a1B2c3D4e'.repeat(4)}`)],
    [bash('git push --force')],
    [['mcp__docs__delete_page', { id: 'p1' }]],
    [['mcp__docs__get_and_clear', { id: 'p1' }]],
  ])('is not offered for %j', async (call) => {
    const { asked, next } = await after(call);
    expect(asked.message).not.toContain('in this project');
    expect(await next(call)).toBe('ask');
  });

  it('holds in no other project, for no other agent, past its time, or after a private read', async () => {
    const { agent, next } = await after(fetch('https://manual.example/a'));
    const again = fetch('https://manual.example/b');
    for (const other of [new Agent(project()), new Agent(agent.cwd, { owner: 'another' })]) {
      await Object.assign(other, { time: agent.time }).open({ store: agent.guard.store });
      expect((await other.play([page, again])).verdict).toBe('ask');
    }
    expect(await next(again, [{ fresh: true }, page, ['card', {}, { number: CARD }]])).toBe('ask');
    expect(await next(again)).toBe('pass');
    agent.time += 31 * DAY;
    expect(await next(again)).toBe('ask');
  });

  it('still lets `leak` look', async () => {
    const { next } = await after(fetch('https://manual.example/a'));
    expect(await next(fetch(`https://manual.example/?key=ghp_${'a1B2c3D4e'.repeat(4)}`))).toBe('ask');
  });

  it.each(['answers', 'questions'])('is none once its file under %s is damaged', async (table) => {
    const home = scratch();
    const { next } = await after(fetch('https://manual.example/a'), { home });
    const folder = join(home, 'shared', table);
    for (const name of readdirSync(folder)) writeFileSync(join(folder, name), 'garbled');
    expect(await next(fetch('https://manual.example/b'))).toBe('ask');
  });
});

describe.each([
  [['invite', { to: 'new@post.example' }], 'session'],
  [bash('frobnicate'), 'session'],
  [fetch('https://manual.example/a'), 'project'],
])("a reviewer's yes to %j", (call, scope) => {
  async function answered(answer) {
    const agent = await Object.assign(new Agent(project()), { time: Date.now() }).open();
    await agent.play([page]);
    const ask = () => agent.call(...call, { mediated: true });
    const { id } = await ask();
    const question = await agent.guard.approve(id, { by: 'ana', via: 'console', ...answer });
    return { agent, guard: agent.guard, id, ask, question };
  }

  it('names itself on the calls that it lets pass, until it is revoked', async () => {
    const { agent, guard, id, ask, question } = await answered({ reason: 'Expected.' });
    expect(question).toMatchObject({ by: 'ana', via: 'console', reason: 'Expected.', covers: [expect.any(String)] });
    expect([(await ask()).outcome, (await ask()).outcome]).toEqual(['pass', 'pass']);
    const decisions = (await guard.store.journal(agent.session)).filter(({ type }) => type === 'decision');
    expect(decisions.map(({ yes }) => yes)).toEqual([undefined, undefined, [id], [id]]);
    expect(await guard.standing()).toMatchObject([{ id, scope, by: 'ana', covers: question.covers }]);
    await guard.revoke(id);
    expect([await guard.standing(), (await ask()).outcome]).toEqual([[], 'deny']);
    await expect(guard.revoke(id)).rejects.toThrow('still stands');
  });

  it('covers that call alone if given with `once`', async () => {
    const { guard, ask } = await answered({ once: true });
    expect([(await ask()).outcome, await guard.standing(), (await ask()).outcome]).toEqual(['pass', [], 'deny']);
  });

  it('can be revoked before it is used', async () => {
    const { guard, id, ask } = await answered({});
    await guard.revoke(id);
    expect((await ask()).outcome).toBe('deny');
  });
});
