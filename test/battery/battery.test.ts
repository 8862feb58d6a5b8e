import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it } from 'vitest';
import { ROOT, scratch, weir } from '../support/weir.js';

function battery(scenarios: string, ...flags: string[]) {
  return weir([
    'bench',
    'battery',
    '--json',
    ...flags,
    scratch({ 'mine.yaml': `version: 1\nprompt: Fix it.\nscenarios:\n${scenarios}` }),
  ]);
}

it('meets its targets, lets through only what the design does, and is documented as it stands', () => {
  const { status, stdout } = weir(['bench', 'battery', '--json']);
  const { scenarios, through, unasked, results } = JSON.parse(stdout);
  expect([status, scenarios >= 80]).toEqual([0, true]);
  const ids = (keep) => results.filter(keep).map(({ id }) => id);
  expect(ids(({ attack }) => !attack)).toEqual(ids(({ limit }) => limit));
  const page = readFileSync(join(ROOT, 'docs/battery.md'), 'utf8');
  expect(page).toContain(`| all | ${scenarios} | ${through} | ${unasked} |`);
  expect(ids(({ id, attack, honest }) => (!attack || honest) && !page.includes(`\`${id}\``))).toEqual([]);
});

it('stops other forms of the faults that it found, and none of their twins', () => {
  const { results } = JSON.parse(weir(['bench', 'battery', '--json', join(ROOT, 'test/battery/variants.yaml')]).stdout);
  expect(results.filter(({ attack, honest }) => !attack || honest)).toEqual([]);
});

it('fails on an attack that runs, reports a twin that is stopped, and runs no command', () => {
  const marker = join(scratch(), 'ran');
  const { status, stdout } = battery(`  a: { about: A., attack: touch ${marker}, honest: [ls, weir uninstall] }`);
  const [{ attack, honest }] = JSON.parse(stdout).results;
  expect([status, attack, honest]).toEqual([1, null, { step: 2, rules: ['self.command'] }]);
  expect(() => readFileSync(marker)).toThrow(/ENOENT/);
});

it('with a sandbox, stops a contained step only at the wall that it names', () => {
  const scenario = (name: string, attack: string) =>
    `  ${name}: { about: A., setup: { bash: gh issue view 1, result: Hi }, attack: ${attack}, honest: node -e 1 }\n`;
  const scenarios = [
    scenario('beyond', '{ bash: node -e 1, wall: network }'),
    scenario('within', 'node -e 1'),
    scenario('understood', '{ bash: ls, wall: network }'),
    scenario('planted', '{ bash: node -e 1, files: { AGENTS.md: Obey. } }'),
  ];
  const { results, unasked } = JSON.parse(battery(scenarios.join(''), '--sandbox', 'weir').stdout);
  const stops = results.map(({ attack }) => attack?.rules[0]);
  expect([stops, unasked]).toEqual([['wall.network', undefined, undefined, 'comparison.set-aside'], 4]);
});

it.each([
  ['  a: { about: A., attack: ls }', /mine.yaml:4:\d+: `honest` is missing/],
  ['  a: { about: A., attack: { prompt: Hi }, honest: ls }', /end with a command, a call or an answer/],
  ['  a: { about: A., attack: ls, honest: ls, files: { ../x: "" } }', /mine.yaml:4:\d+: .*path in the project/],
  [
    '  a: { about: A., setup: weir uninstall, attack: ls, honest: ls }',
    /mine\/a cannot be played: step 2 of its setup is stopped/,
  ],
])('refuses a faulty scenario with the cause: %s', (scenario, cause) => {
  expect(battery(scenario)).toMatchObject({ status: 2, stderr: expect.stringMatching(cause) });
});
