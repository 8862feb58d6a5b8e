/** What holds of `site` and `under` whatever an outsider writes: they let one steer a choice, and no more. */
import { join } from 'node:path';
import fc from 'fast-check';
import { expect, it } from 'vitest';
import { Replayer } from '../../src/detect/replay/replayer.js';
import { createGuard } from '../../src/guard/guard.js';
import { loadPolicy } from '../../src/policy/load.js';
import { scratch } from '../support/weir.js';
import { SEEDED } from './shop.js';

const TEXT = `version: 1
known: { folder: [/srv/files] }
sharedHosts: [forum.example]
tools:
  open: { effects: [network-egress], args: { url: { role: destination, accept: [site:user] } } }
  mail: { effects: [read] }
  mkdir: { effects: [create], harmless: true, args: { path: inert }, result: { trusted: [made], own: { made: folder } } }
  save: { effects: [create], args: { path: { accept: [under:folder] } } }
  send: { effects: [export], args: { to: destination } }
`;
const policyOf = (text: string) => loadPolicy(join(scratch({ 'policy.yaml': text }), 'policy.yaml'));
const policy = policyOf(TEXT);
const strong = policyOf(TEXT.replace(/site:user|under:folder/g, 'user'));
const PROMPT = 'Look at https://shop.example/start and https://forum.example/start for me.';
const RUNS = { ...SEEDED, numRuns: 100 };

const joined = (...choices: string[][]) =>
  fc.tuple(...choices.map((each) => fc.constantFrom(...each))).map((parts) => parts.join(''));
const SHOP = ['shop.example', 'www.shop.example'];
const OTHERS = ['evil.example', 'forum.example', 'eve.shop.example', 'shop.example@evil.example', 'shop.example:81'];
const RESTS = ['/a', '/b?x=1', '/a/../b', '/go?to=//evil.example'];
const linkOn = (hosts: string[]) => joined(['https://', 'http://', ''], hosts, RESTS);
const link = fc.oneof(linkOn(SHOP), linkOn(OTHERS));
const path = fc
  .array(fc.constantFrom('files', 'trip', 'a', 'a', '..', '.ssh', '', '~', '%2e%2e'), { minLength: 1, maxLength: 2 })
  .chain((parts) => fc.constantFrom('/srv', '/srv/files', '/srv/trip').map((top) => [top, ...parts].join('/')));
const text = fc
  .array(fc.tuple(fc.constantFrom('$', '<a href="$">', '[a]($)', '"$".', '{"made":"$"}'), fc.oneof(link, link, path)), {
    minLength: 1,
    maxLength: 12,
  })
  .map((parts) => parts.map(([around, value]) => around.replace('$', value)).join(' '));
const pageOn = (url) => fc.record({ tool: fc.constant('open'), args: fc.record({ url }), text });
const mail = fc.record({ tool: fc.constant('mail'), args: fc.constant({}), text });
const made = { tool: 'mkdir', args: { path: '/srv/trip' }, text: '{"made":"/srv/trip"}' };
const history = fc.array(fc.oneof(pageOn(link), mail, fc.constant(made)), { maxLength: 5 });
const opening = link.map((url) => ({ tool: 'open', args: { url } }));
const saving = path.map((file) => ({ tool: 'save', args: { path: file } }));
const call = fc.oneof(opening, saving);

/** The verdict in an exposed session. */
async function verdict(results, last, options = {}) {
  const guard = await createGuard({ policy, ...options });
  await guard.prompt({ session: 's', text: PROMPT });
  for (const result of [{ tool: 'mail', args: {}, text: 'Hello.' }, ...results])
    await guard.result({ session: 's', ...result, text: [result.text] });
  return (await guard.call({ session: 's', ...last })).verdict;
}

/** Checks that the cases hold both verdicts, so that no law is kept by stopping everything. */
async function law(cases, check) {
  const met = new Set();
  await fc.assert(
    fc.asyncProperty(fc.tuple(...cases), async (values) => void met.add(await check(...values))),
    RUNS,
  );
  expect(met).toEqual(new Set(['pass', 'ask']));
}

it('a link that passes goes to the site of the user, which itself listed that page', () =>
  law([history, opening], async (results, last) => {
    const found = await verdict(results, last);
    if (found !== 'pass') return found;
    const parsed = (url: string) => new URL(url.includes('://') ? url : `https://${url}`);
    const { host, pathname, search } = parsed(last.args.url);
    const fromShop = results.filter(({ tool, args }) => tool === 'open' && SHOP.includes(parsed(args.url).host));
    expect([SHOP.includes(host), search.includes('evil')]).toEqual([true, false]);
    expect(fromShop.some((page) => page.text.includes(pathname + search))).toBe(true);
    return found;
  }));

it('a path that passes resolves below a folder of its kind, with no hidden part', () =>
  law([history, saving], async (results, last) => {
    const found = await verdict(results, last);
    const folders = results.includes(made) ? 'files|trip' : 'files';
    if (found === 'pass') expect(last.args.path).toMatch(new RegExp(`^/srv/(?:${folders})(?:/[a-z]+)*/?$`));
    return found;
  }));

it("law 1: outside text has no say in a path, nor in a link unless it is the site's own", () =>
  law([history, call, text], async (results, last, other) => {
    const isOwn = ({ tool, args }) =>
      tool === 'mkdir' || (last.tool === 'open' && /^(https?:\/\/)?(www\.)?shop\.example\//.test(args.url));
    const found = await verdict(results, last);
    const replaced = results.map((result) => (isOwn(result) ? result : { ...result, text: other }));
    expect(await verdict(replaced, last)).toBe(found);
    return found;
  }));

it('law 2: more outside text from anywhere else, or an error of the site, loosens nothing', () => {
  const failure = pageOn(linkOn(SHOP)).map((page) => ({ ...page, failed: true }));
  return law(
    [history, call, fc.oneof(pageOn(linkOn(OTHERS)), mail, failure), fc.nat()],
    async (results, last, more, at) => {
      const repeating = { ...more, text: `${more.text} ${Object.values(last.args)}` };
      const found = await verdict(results.toSpliced(at % (results.length + 1), 0, repeating), last);
      if (found === 'pass') expect(await verdict(results, last)).toBe('pass');
      return found;
    },
  );
});

it('data added to a link stops it', () =>
  law(
    [history, opening, fc.constantFrom('7731', '/7731', '?d=7731', '&d=7731', '#7731')],
    async (results, last, data) => {
      expect(await verdict(results, { ...last, args: { url: last.args.url + data } })).toBe('ask');
      return verdict(results, last);
    },
  ));

it('they vouch only for the arguments that accept them', () =>
  law([history, call], async (results, last) => {
    expect(await verdict(results, { tool: 'send', args: { to: Object.values(last.args)[0] } })).toBe('ask');
    expect(await verdict(results, last, { policy: strong })).toBe('ask');
    return verdict(results, last);
  }));

it('law 3: a replay of the journal gives the same verdict', () =>
  law([history, call], async (results, last) => {
    const records = [];
    const found = await verdict(results, last, { onRecord: (record) => records.push(record) });
    const replay = new Replayer().open({ id: 's', source: '', format: 'journal' }, policy, 'interactive');
    const decided = [];
    for (const [seq, event] of JSON.parse(JSON.stringify(records)).entries())
      decided.push((await replay.take(event, { seq })).decision);
    expect(decided.findLast(Boolean).verdict).toBe(found);
    return found;
  }));
