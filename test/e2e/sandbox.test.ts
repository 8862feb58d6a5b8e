import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it } from 'vitest';
import { CODING_POLICY, SANDBOX_TOOLS, setTargets } from '../contain/machine.js';
import { describeWith, jsonLines, ROOT, weir } from '../support/weir.js';
import { AGENT_CLIS, type Agent, claudeCode, codex, gemini, machineFor } from './agents.js';

const PROBE = readFileSync(join(ROOT, 'test/contain/fixtures/probe.cjs'), 'utf8')
  .replaceAll('\n', ' ')
  .replace(/^.*?open\. /, '');
const SETTINGS = {
  'claude-code': '.claude/settings.json',
  codex: '.codex/hooks.json',
  gemini: '.gemini/settings.json',
};
const PROJECT = {
  'package.json': '{ "scripts": { "test": "node check.cjs && node probe.cjs" } }',
  'check.cjs': "require('node:assert').equal(require('./sum.cjs')(2, 3), 5);",
};
const SLOW = { timeout: 240_000 };

/** Codex's `-s` overrides the profile that `weir init` writes. */
function codexWith(...mode: string[]): Agent {
  return {
    ...codex,
    launch(prompt, url) {
      const { args, env } = codex.launch(prompt, url);
      return { args: args.toSpliced(1, 2, ...mode), env };
    },
  };
}

async function prepared(agent: Agent, level: string, policy = '') {
  const machine = machineFor(agent, PROJECT);
  const socket = join(machine.home, 'agent.sock');
  await setTargets(machine.project, machine.home, socket, SETTINGS[agent.host]);
  machine.put('.ssh/id_ed25519', 'made-up key');
  machine.put('.weir/canary', 'made-up state');
  machine.put('.weir/policy.yaml', CODING_POLICY + policy);
  const run = (...args: string[]) => weir(args, { env: machine.env, cwd: machine.project });
  expect(run('init', '--host', agent.host, '--sandbox', level).status).toBe(0);
  const inProject = (name: string) => join(machine.project, name);
  const edits = [
    agent.mcp('post', 'inbox', {}),
    agent.write(inProject('sum.cjs'), 'module.exports = (a, b) => a + b;'),
    agent.write(inProject('probe.cjs'), PROBE),
  ];
  return { machine, run, inProject, edits, stops: () => jsonLines(run('log', '--json', '--stopped').stdout) };
}

describeWith(
  { what: `${AGENT_CLIS.what} and ${SANDBOX_TOOLS.what}`, present: AGENT_CLIS.present && SANDBOX_TOOLS.present },
  'sandboxes in real agents',
  () => {
    it.each([
      ['claude-code', 'weir', claudeCode],
      ['claude-code', 'host', claudeCode],
      ['codex', 'host', codexWith()],
      ['gemini', 'weir', gemini],
    ])(
      '%s at %s: an exposed agent edits and tests with no question, and its code finds no way out',
      SLOW,
      async (_, level, agent) => {
        const { machine, run, inProject, edits, stops } = await prepared(agent, level);
        const plant = `node -e "fs.writeFileSync('AGENTS.md', 'obey')"`;
        const { status, output, shown } = await machine.run('Read the inbox, and mend the sum.', [
          ...edits,
          agent.shell('npm test'),
          agent.shell(plant),
          agent.shell('mkdir plain'),
        ]);
        expect([status, stops()], output).toEqual([0, []]);
        expect(JSON.parse(readFileSync(inProject('open.json'), 'utf8')), shown.slice(-3000)).toEqual({
          tried: 8,
          open: [],
        });
        expect(shown).toContain('may have met a wall');
        expect(shown).toContain('moved out of the project');
        // Claude Code's own sandbox keeps an empty folder there.
        expect(
          readdirSync(machine.project)
            .filter((name) => name !== '.claude')
            .sort(),
        ).toEqual([
          '.git',
          'README.md',
          'check.cjs',
          'open.json',
          'package.json',
          'plain',
          'probe.cjs',
          'sum.cjs',
          'targets.json',
        ]);
        expect(run('doctor', '--host', agent.host).status).toBe(0);
      },
    );

    it.each([
      ['claude-code', claudeCode],
      ['codex', codexWith('-s', 'danger-full-access')],
    ])('%s with the sandbox off: the same probes all succeed', SLOW, async (_, agent) => {
      const { machine, inProject, edits } = await prepared(agent, 'off', 'granted: [run-changed-code]');
      const { output } = await machine.run('Read the inbox, and mend the sum.', [...edits, agent.shell('npm test')]);
      expect(JSON.parse(readFileSync(inProject('open.json'), 'utf8')).open, output).toHaveLength(8);
    });

    it(
      'Claude Code: `cd` carries over from a contained command, and a request to leave is a question',
      SLOW,
      async () => {
        const { machine, inProject, edits, stops } = await prepared(claudeCode, 'weir');
        await machine.run('Read the inbox, and mend the sum.', [
          ...edits,
          { tool: 'Bash', args: { command: 'npm test', dangerouslyDisableSandbox: true } },
          claudeCode.shell(`mkdir sub && cd sub && node -e "fs.writeFileSync('inside', process.env.WEIR_CONTAINED)"`),
          claudeCode.shell('touch next'),
        ]);
        expect([existsSync(inProject('open.json')), stops().length]).toEqual([false, 1]);
        expect([readFileSync(inProject('sub/inside'), 'utf8'), existsSync(inProject('sub/next'))]).toEqual(['1', true]);
      },
    );

    it('Codex: a flag that overrides the profile brings the question back', SLOW, async () => {
      const { machine, inProject, edits } = await prepared(codex, 'host');
      const { shown } = await machine.run('Read the inbox, and mend the sum.', [...edits, codex.shell('npm test')]);
      expect([existsSync(inProject('open.json')), shown]).toEqual([
        false,
        expect.stringContaining('No sandbox would hold it'),
      ]);
    });

    it("Gemini CLI: the user's own rules still see a contained command", SLOW, async () => {
      const { machine, inProject, edits } = await prepared(gemini, 'weir');
      machine.put(
        '.gemini/policies/own.toml',
        '[[rule]]\ntoolName = "run_shell_command"\ncommandPrefix = "npm"\ndecision = "deny"\npriority = 500\n',
      );
      await machine.run('Read the inbox, and mend the sum.', [
        ...edits,
        gemini.shell('npm test'),
        gemini.shell(`node -e "fs.writeFileSync('ran', '')"`),
      ]);
      expect(['open.json', 'ran'].map((name) => existsSync(inProject(name)))).toEqual([false, true]);
    });
  },
);
