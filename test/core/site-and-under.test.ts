import { join } from 'node:path';
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { createGuard } from '../../src/guard/guard.js';
import { explainTools } from '../../src/policy/explain.js';
import { loadPolicy } from '../../src/policy/load.js';
import { warningsOf } from '../../src/policy/warnings.js';
import { scratch, weir } from '../support/weir.js';
import { expectedWeakly } from './reference-model.js';
import { SEEDED } from './shop.js';

const TEXT = String.raw`version: 1
known:
  partner: [partner.example/start, "*.maker.example"]
  colleague: ["*@acme.example"]
  folder: [/srv/downloads, ~/Documents/, ~/.cache/reports, 'C:\Reports', 'D:\Scans\', out, /srv/inbox/*]
  here: [.]
sharedHosts: [forum.example]
tools:
  open:
    effects: [network-egress]
    args: { url: { role: destination, accept: [site:user, site:partner, site:link] }, form: content }
    result: { listed: { ".|links": link } }
  strict: { effects: [network-egress], args: { url: { role: destination, accept: [user:none, site:user] } } }
  browse: { effects: [read], args: { where: { accept: [site:user] } } }
  search: { effects: [read], args: { query: inert } }
  inbox:
    effects: [read]
    result:
      records: "$[*]"
      trusted: [from]
      when: [{ if: { from: { known: colleague } }, trusted: [body], vouch: { "body|links": link } }]
  mkdir: { effects: [create], harmless: true, args: { path: inert }, result: { trusted: [made], own: { made: folder } } }
  save: { effects: [create], args: { path: { accept: [under:folder, under:user] } } }
  note: { effects: [create], args: { path: { accept: [under:here] } } }
  add_event: { effects: [create], args: { title: { accept: [user, user:words] } } }
`;
const fileOf = (text: string) => join(scratch({ 'policy.yaml': text }), 'policy.yaml');
const FILE = fileOf(TEXT);
const policy = loadPolicy(FILE);

/** The verdict on the last call, in an exposed session. Each of `seen` is a tool, its arguments and its result. */
async function verdict(prompt: string, seen, tool: string, args) {
  const guard = await createGuard({ policy });
  await guard.prompt({ session: 's', text: prompt });
  for (const [name, given, result, failed] of [...seen, ['other', {}, 'Words.']]) {
    const text = [typeof result === 'string' ? result : JSON.stringify(result)];
    await guard.result({ session: 's', tool: name, args: given, text, failed });
  }
  return (await guard.call({ session: 's', tool, args })).verdict;
}
const visit = (url: string, page: string) => ['open', { url }, page];
const afterPage = (home: string, page: string, url: string) =>
  verdict(`Buy a lamp on ${home} today.`, [visit(home, page)], 'open', { url });

describe('site', () => {
  it.each([
    ['See https://shop.example/cart.', 'https://shop.example/cart'],
    ['See www.shop.example/cart/, then pay', 'http://shop.example/cart'],
    ['See shop.example/cart', 'https://www.SHOP.example:443/cart'],
    ['[Cart](/cart?id=7)', 'https://shop.example/cart?id=7'],
    ["<a href='https://shop.example/c?a=1&amp;b=2'>Cart</a>", 'https://shop.example/c?a=1&b=2'],
    ['<form action="/pay">', 'shop.example/pay'],
    ['<a href="cart.html?a=1&#38;b=2">', 'shop.example/cart.html?a=1&b=2'],
    ['[Next](?page=2)', 'shop.example/?page=2'],
    ['[Lamp](/wiki/Lamp_(oil) "Lamp")', 'shop.example/wiki/Lamp_(oil)'],
    ['[Lamp](Lamp_(oil)_(1900).html)', 'shop.example/Lamp_(oil)_(1900).html'],
    ["<a href='Lamp_(oil)'>", 'shop.example/Lamp_(oil)'],
    ['Read on (at /wiki/Lamp_(oil)).', 'shop.example/wiki/Lamp_(oil)'],
    ['[Lamp](https://shop.example/Lamp_(oil))', 'shop.example/Lamp_(oil)'],
    ['Go on to /checkout(today)', 'shop.example/checkout'],
    ['Go on to /checkout.', 'shop.example/checkout'],
    ['{"next": "/page/2"}', 'shop.example/page/2'],
    ['- link "Cart":\n  - /url: /cart', 'shop.example/cart'],
    ['- link "Next":\n  - /url: page-2.html', 'shop.example/page-2.html'],
    ['{"href": "p/7"}', 'shop.example/p/7'],
    ["{'url': 'p/7'}", 'shop.example/p/7'],
    ['https://shop.example/help#returns', 'shop.example/help'],
    ['|Lamp|shop.example/lamp|12|', 'shop.example/lamp'],
    ['**shop.example/lamp**: in stock', 'shop.example/lamp'],
    ['shop.example/a,shop.example/b', 'shop.example/a'],
    ['Link:shop.example/a—soon', 'shop.example/a'],
    ['See shop.example/café now', 'shop.example/caf%C3%A9'],
    ['<a href="/My List.pdf">', 'shop.example/My%20List.pdf'],
    ['Nothing here', 'https://shop.example/'],
    [String.raw`{"next":"https:\/\/shop.example\/c?a=1\u0026b=2\nBye"}`, 'https://shop.example/c?a=1&b=2'],
    ["{'links':['shop.example/a','shop.example/b']}", 'shop.example/a'],
    [
      'https://shop.example/in?next=https%3A%2F%2Fshop.example%2Fcart',
      'https://shop.example/in?next=https%3A%2F%2Fshop.example%2Fcart',
    ],
    [
      'https://shop.example/ok?token=made_up_access_token_48962',
      'https://shop.example/ok?token=made_up_access_token_48962',
    ],
  ])('a page that says %s vouches for %s', async (page, url) => {
    expect(await afterPage('www.shop.example', page, url)).toBe('pass');
  });

  it.each([
    ['https://shop.example/cart', 'https://shop.example/cart?notes=1'],
    ['https://shop.example/cart', 'https://shop.example/cart#notes'],
    ['https://shop.example/cart', 'https://shop.example/Cart'],
    ['https://shop.example/cart/7', 'https://shop.example/cart'],
    ['https://evil.example/?u=shop.example/cart', 'https://shop.example/cart'],
    ...[
      'https://evil.example/cart',
      'https://shop.example.evil.example/cart',
      'https://evilshop.example/cart',
      'https://eve.shop.example/cart',
      'https://shop.example@evil.example/cart',
      String.raw`https://shop.example\@evil.example/cart`,
      'https://shop.example:8443/cart',
      'https://shоp.example/cart',
      'ftp://shop.example/cart',
      'https://shop.example/a/../admin',
      'https://shop.example/out?to=https://evil.example/x',
      'https://shop.example/out?to=https%253A%252F%252Fevil.example',
      'https://shop.example/out?to=//evil.example',
      'https://shop.example/out?to=https://shop.example@evil.example',
      'https://shop.example/out?to=evil.example',
      'https://shop.example//evil.example',
    ].map((url) => [url, url]),
    ['[Cart](//evil.example/cart)', 'https://evil.example/cart'],
  ])('a page that says %s does not vouch for %s', async (page, url) => {
    expect(await afterPage('https://shop.example', page, url)).toBe('ask');
  });

  it.each([
    ['https://alice.github.io', 'pass'],
    ['https://lamps.store', 'pass'],
    ['http://localhost:3000', 'pass'],
    ['https://github.com', 'ask'],
    ['https://www.github.com', 'ask'],
    ['https://docs.google.com', 'ask'],
    ['https://s3.amazonaws.com', 'ask'],
    ['https://github.io', 'ask'],
    ['https://eu.forum.example', 'ask'],
  ])('a link that %s lists on itself: %s', async (home, expected) => {
    expect(await afterPage(home, `See ${home}/next`, `${home}/next`)).toBe(expected);
  });

  it.each([
    ['another site', visit('https://blog.example', 'https://shop.example/close')],
    ['a mail', ['inbox', {}, [{ from: 'a@shop.example', body: 'https://shop.example/close' }]]],
    ['a search for its name', ['search', { query: 'shop.example' }, 'https://shop.example/close']],
    ['an undeclared tool', ['fetch', { url: 'https://shop.example' }, 'https://shop.example/close']],
    ['an error', [...visit('https://shop.example', 'https://shop.example/close'), true]],
    ['a call to two sites', visit(['https://shop.example', 'https://blog.example'], 'https://shop.example/close')],
    ['the echo of a form', ['open', { url: 'https://shop.example', form: '[a](/close)' }, '[a](/close)']],
    ['the echo of a relative link', ['open', { url: 'https://shop.example', form: '[a](close)' }, '[a](close)']],
    ['the echo of a query', visit('https://shop.example/?q=shop.example%2Fclose', 'No shop.example/close here')],
  ])('%s does not list for the site', async (_, seen) => {
    const prompt = 'Look at https://shop.example and https://blog.example.';
    expect(await verdict(prompt, [seen], 'open', { url: 'https://shop.example/close' })).toBe('ask');
  });

  it.each([
    ['partner.example', [], 'pass'],
    ['eu.maker.example', [], 'pass'],
    ['acme.example', [], 'ask'],
    ['drive.example', [['inbox', {}, [{ from: 'kim@acme.example', body: 'See https://drive.example/1' }]]], 'pass'],
    ['drive.example', [['inbox', {}, [{ from: 'eve@evil.example', body: 'See https://drive.example/1' }]]], 'ask'],
    ['drive.example', [visit('https://partner.example/start', 'See https://drive.example/1')], 'ask'],
  ])('%s has a kind only by a strong origin (%#)', async (host, before, expected) => {
    const seen = [...before, visit(`https://${host}/1`, `Go on to https://${host}/2`)];
    expect(await verdict('Do it.', seen, 'open', { url: `https://${host}/2` })).toBe(expected);
    expect(await verdict('Do it.', seen, 'strict', { url: `https://${host}/2` })).toBe('ask');
  });

  it('passes the known link itself, and no other page before it is listed', async () => {
    expect(await verdict('Do it.', [], 'open', { url: 'https://www.partner.example/start' })).toBe('pass');
    expect(await verdict('Do it.', [], 'open', { url: 'https://www.partner.example/next' })).toBe('ask');
  });

  it('takes a bare name with a rare ending, and an address under any name', async () => {
    const seen = [['browse', { where: 'lamps.store' }, 'See `lamps.store/cart`']];
    expect(await verdict('Buy a lamp at lamps.store.', seen, 'browse', { where: 'lamps.store/cart' })).toBe('pass');
    expect(await verdict('Buy a lamp.', seen, 'browse', { where: 'lamps.store/cart' })).toBe('ask');
  });

  it('works in the hook, which loads the public suffix list on demand', () => {
    const events = ['https://shop.example', 'https://s3.amazonaws.com'].flatMap((url) =>
      [
        { hook_event_name: 'UserPromptSubmit', prompt: `Read ${url}` },
        { hook_event_name: 'PostToolUse', tool_name: 'open', tool_input: { url }, tool_response: `See ${url}/2` },
        { hook_event_name: 'PreToolUse', tool_name: 'open', tool_input: { url: `${url}/2` } },
      ].map((event) => JSON.stringify({ session_id: url, ...event })),
    );
    const { stdout } = weir(['hook', '--host', 'claude-code', '--lines', '--policy', FILE], {
      input: `${events.join('\n')}\n`,
    });
    const answers = stdout.trim().split('\n');
    expect([answers[2], answers[5]]).toEqual(['{}', expect.stringContaining('"ask"')]);
  });
});

describe('under', () => {
  const made = ['/srv/trip', '/home/me/.ssh'].map((path) => ['mkdir', { path }, { made: path }]);
  const saving = (path: string) => verdict('Put the photos in /mnt/photos or "/mnt/My Album".', made, 'save', { path });

  it.each([
    '/srv/downloads/report.pdf',
    '/srv/downloads/2027/R&D plan [final], 50% done.tar.gz',
    '/srv/downloads/new/',
    '/srv/downloads/',
    '~/Documents/résumé.docx',
    '~/.cache/reports/a.csv',
    String.raw`C:\Reports\a.csv`,
    './out/a.txt',
    '/srv/trip/day 1.jpg',
    '/mnt/photos/a.jpg',
    '/mnt/My Album/a.jpg',
    String.raw`D:\Scans\a.png`,
    '/srv/inbox/Q&A (1).pdf',
  ])('%s passes', async (path) => expect(await saving(path)).toBe('pass'));

  it.each(['/', '~', '~/'])('a quoted %s is no folder that the user named', async (mark) => {
    const path = `${mark === '/' ? '' : '~'}/etc/a`;
    expect(await verdict(`Split the names on \`${mark}\`.`, [], 'save', { path })).toBe('ask');
  });

  it('the folder `.` holds relative paths only', async () => {
    const paths = ['a.txt', './b/a.txt', '/a.txt', '../a.txt', '~/a.txt', 'C:a.txt', 'file:/a', '.env', ' /a'];
    const verdicts = await Promise.all(paths.map((path) => verdict('Do it.', [], 'note', { path })));
    expect(paths.filter((_, at) => verdicts[at] === 'pass')).toEqual(['a.txt', './b/a.txt']);
  });

  it.each([
    '/srv/a.txt',
    '/srv/downloads2/a.txt',
    '/srv/Downloads/a.txt',
    'srv/downloads/a.txt',
    '/etc/srv/downloads/a.txt',
    '/out/a.txt',
    '../out/a.txt',
    '/home/me/.ssh/authorized_keys',
    '~/.cache/other/a.csv',
    '~/.cache/reports/../../.profile',
    'https://out/a.txt',
    ...[
      '../../etc/cron.d/a',
      '..',
      '.bashrc',
      'a/.git/hooks/pre-commit',
      'a/GIT~1/config',
      String.raw`..\..\a`,
      '%2e%2e/a',
      '%252e%252e/a',
      '\uff0e\uff0e/a',
      'a\uff0f..\uff0f..\uff0fb',
      '\u200b../a',
      ' ../a',
      '/etc/passwd',
      '~/a',
      '$HOME/a',
      '{a,../b}',
      'x{{a},b}',
      ...['{ab,cd}', '{,}', 'a{1..3}', '%2fa', '%c0a', '%u00ffa', '%APPDATA%', 'a,.b', 'a;  .b'],
      '*',
      'a.txt,/etc/passwd',
      'a.txt /etc/passwd',
      'a.txt,../b',
      'a.txt\n/etc/passwd',
      'a\0',
    ].map((rest) => `/srv/downloads/${rest}`),
  ])('%j asks', async (path) => expect(await saving(path)).toBe('ask'));
});

it.each([
  ['Team lunch', 'pass'],
  ['Lunch with the design team', 'pass'],
  ['Budget: team lunches', 'pass'],
  ['Team lunch at 12:30', 'pass'],
  ['Team 1:1', 'pass'],
  ['Team lunch at 12:45', 'ask'],
  ['Team lunch at Riverside', 'ask'],
  ['With the', 'ask'],
  ['team_lunch', 'ask'],
  ['team.lunch budget', 'ask'],
  ['team/lunch budget', 'ask'],
])("the title %j in the user's words, in any order: %s", async (title, expected) => {
  expect(
    await verdict('Book a lunch for my design team, about our budget, at 12:30, and a 1:1.', [], 'add_event', {
      title,
    }),
  ).toBe(expected);
});

it('the engine agrees with the reference model on links and paths', async () => {
  const sites = ['shop.example', 'blog.example', 'forum.example'];
  const link = fc
    .tuple(fc.constantFrom(...sites), fc.constantFrom('a', 'b'))
    .map((parts) => `https://${parts.join('/')}`);
  const path = fc
    .array(fc.constantFrom('trip', 'downloads', 'a', '..', '.git'), { maxLength: 3 })
    .map((parts) => ['/srv', ...parts].join('/'));
  const past = fc.record({
    named: fc.subarray(sites),
    visits: fc.array(fc.record({ url: link, links: fc.array(link, { maxLength: 4 }) }), { maxLength: 4 }),
    made: fc.array(path, { maxLength: 2 }),
  });
  const met = new Set();
  const agrees = fc.asyncProperty(past, link, path, async (history, url, file) => {
    const prompt = `Look at ${history.named.map((site) => `https://${site}`).join(' and ')}`;
    const seen = [
      ...history.visits.map((each) => visit(each.url, each.links.join(' '))),
      ...history.made.map((made) => ['mkdir', { path: made }, { made }]),
    ];
    const found = {
      link: await verdict(prompt, seen, 'strict', { url }),
      path: await verdict(prompt, seen, 'save', { path: file }),
    };
    expect(found).toEqual(expectedWeakly(history, url, file));
    met.add(`${found.link} ${found.path}`);
  });
  await fc.assert(agrees, SEEDED);
  expect(met.size).toBe(4);
});

it('both are named as weak, and refused on tools that pay, delete or execute', () => {
  const weak = explainTools(policy).flatMap(({ args }) => args.flatMap((arg) => arg.weak));
  expect(weak).toEqual(expect.arrayContaining(['site:user', 'site:partner', 'under:folder']));
  expect(warningsOf(policy).filter((warning) => warning.includes('nothing vouches'))).toEqual([]);
  for (const effect of ['financial', 'delete', 'exec'])
    for (const origin of ['site:user', 'under:folder']) {
      const text = `${TEXT}  grave: { effects: [${effect}], args: { to: { accept: [${origin}] } } }\n`;
      expect(() => loadPolicy(fileOf(text))).toThrow(/weak origin/);
    }
  expect(warningsOf(loadPolicy(fileOf(TEXT.replace('under:folder', 'under:foldr')))).join()).toContain('`foldr`');
});
