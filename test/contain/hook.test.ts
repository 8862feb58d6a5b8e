import { spawnSync } from 'node:child_process';
import { chmodSync, existsSync, mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { touchesExcluded } from '../../src/hosts/sandbox/excluded.js';
import { describeWith } from '../support/weir.js';
import { git, SANDBOX_TOOLS, wiredMachine } from './machine.js';

const SLOW = { timeout: 180_000 };
const WHERE = 'sh where.sh';
const FILES = { 'where.sh': 'test -n "$WEIR_CONTAINED" && echo inside || echo outside' };
const IDLE = { hook_event_name: 'Stop', background_tasks: [] };

function put(path: string, text: string) {
  mkdirSync(dirname(path), { recursive: true });
  writeFileSync(path, text);
}

describeWith(SANDBOX_TOOLS, 'containment in the hook', () => {
  describe('tickets', SLOW, () => {
    it('serve once, for the exact command, and the strictest of two wins', () => {
      const { call, start, hook } = wiredMachine({ files: FILES });
      const where = (command = WHERE) => start(command).output.split('\n')[0];
      expect(where()).toBe('outside');
      call(WHERE);
      expect(call(WHERE, { dangerouslyDisableSandbox: true }).verdict).toBe('ask');
      expect([where(), where(`${WHERE} `), where(`${WHERE}; true ' < /dev/null && pwd -P >| '`)]).toEqual([
        'inside',
        'inside',
        'inside',
      ]);
      expect([where(), where()]).toEqual(['outside', 'inside']);
      hook({ ...IDLE, background_tasks: [{}] });
      expect(where()).toBe('inside');
      hook(IDLE);
      expect(where()).toBe('outside');
    });

    it('a missing ticket, folder or sandbox lets nothing run outside', () => {
      const { call, tickets, home, env, weir } = wiredMachine({
        files: FILES,
        homeFiles: { 'bin/bwrap': '#!/bin/sh\nexec /usr/bin/bwrap "$@"\n' },
        prepare({ home }) {
          chmodSync(join(home, 'bin/bwrap'), 0o755);
          return { env: { PATH: `${home}/bin:/usr/bin:/bin` } };
        },
      });
      const { start } = call(WHERE);
      for (const name of readdirSync(tickets)) if (name.endsWith('.inside')) rmSync(join(tickets, name));
      expect(start().output).toBe('inside\n');
      rmSync(tickets, { recursive: true });
      expect(start()).toEqual({ status: 126, output: expect.stringContaining('did not run') });

      const waiting = call(WHERE);
      const refusing =
        'case $1 in --help) exec /usr/bin/bwrap --help;; esac\necho "bwrap: No permissions to create new namespace" >&2; exit 1';
      writeFileSync(join(home, 'bin/bwrap'), `#!/bin/sh\n${refusing}\n`);
      expect(waiting.start()).toEqual({ status: 126, output: expect.stringContaining('the sandbox did not start') });
      expect(call(WHERE)).toMatchObject({ verdict: 'ask', reason: expect.stringContaining('user namespaces') });
      expect(weir(['doctor'])).toMatchObject({ status: 1, stdout: expect.stringContaining('max_user_namespaces') });
      const noLoopback = refusing.replace(
        /No permissions[^"]*/,
        'loopback: Failed RTM_NEWADDR: Operation not permitted',
      );
      writeFileSync(join(home, 'bin/bwrap'), `#!/bin/sh\n${noLoopback}\n`);
      expect(weir(['doctor']).stdout).toContain('AppArmor');
      env.PATH = home;
      expect(weir(['init', '--sandbox', 'weir']).stdout).toContain('apt-get install bubblewrap');
      expect(call(WHERE).verdict).toBe('ask');
    });

    it("a contained command reads the snapshot of the user's shell, and cannot change it", () => {
      const name = '.claude/shell-snapshots/snapshot-bash-1.sh';
      const { call, env, home, project } = wiredMachine({
        files: { 'spoil.sh': `echo "$FROM_SNAPSHOT"; echo spoilt >> ~/${name}; echo spoilt > ~/${name}.new` },
        homeFiles: { [name]: 'export FROM_SNAPSHOT=read\n' },
      });
      call('sh spoil.sh');
      const script = `source ${join(home, name)} 2>/dev/null || true && eval 'sh spoil.sh' < /dev/null && pwd -P >| ${env.TMPDIR}/claude-1-cwd`;
      const options = { cwd: project, env: { ...env, AI_AGENT: 'claude-code_agent' }, encoding: 'utf8' } as const;
      expect(spawnSync(env.CLAUDE_CODE_SHELL_PREFIX, [script], options).stdout).toBe('read\n');
      expect(readFileSync(join(home, name), 'utf8')).toBe('export FROM_SNAPSHOT=read\n');
      expect(existsSync(join(home, `${name}.new`))).toBe(false);
    });

    it('a command that is not contained starts no Node', () => {
      const { call, env, run } = wiredMachine({ files: FILES });
      run(WHERE);
      const prefix = env.CLAUDE_CODE_SHELL_PREFIX;
      const { start } = call('echo \'it is\' "plain"');
      writeFileSync(prefix, readFileSync(prefix, 'utf8').replace(process.execPath, '/bin/false'));
      expect([start().output, start().status]).toEqual(['it is plain\n', 1]);
      const asked = (AI_AGENT: string, script: string) =>
        spawnSync(prefix, [script], { env: { AI_AGENT }, encoding: 'utf8' }).stdout;
      expect([
        asked('claude-code_harness', 'echo hook'),
        asked('the-users-own', 'echo hook'),
        asked('the-users-own', "true && eval 'echo command'"),
        asked('claude-code_agent', 'echo command'),
      ]).toEqual(['hook\n', 'hook\n', '', '']);
    });
  });

  it('at `weir`, a line that cannot work inside asks, says so, and its yes is no grant', SLOW, () => {
    const { call, run, env } = wiredMachine({ files: FILES });
    for (const [command, args] of [
      [`${WHERE} &`],
      [WHERE, { run_in_background: true }],
      ['docker run shop'],
      [`${WHERE} && git commit -am x`],
    ] as const)
      expect(call(command, args), command).toMatchObject({ verdict: 'ask' });
    const mixed = call(`${WHERE} && git add -A`);
    expect(mixed.reason).toContain('outside the sandbox, since the line changes the git repository');
    expect(mixed.reason).not.toContain('rest of this session');
    mixed.report(mixed.start().output);
    expect(run(WHERE).output).toBe('inside\n');
    env.CLAUDE_CODE_SHELL_PREFIX = '/a/projects/own';
    expect(call(WHERE)).toMatchObject({
      verdict: 'ask',
      reason: expect.stringContaining("does not name Weir's prefix"),
    });
  });

  it('git is contained too in a repository that contained code planted among the packages', SLOW, () => {
    const plant =
      'git init -q node_modules/x && git -C node_modules/x config core.fsmonitor "sh ../../where.sh > ../../ran; false"';
    const { run, project } = wiredMachine({ files: { ...FILES, 'plant.sh': plant } });
    run('sh plant.sh');
    run('git -C node_modules/x status');
    expect(readFileSync(join(project, 'ran'), 'utf8')).toBe('inside\n');
  });

  it('a project at the home gets no sandbox', SLOW, () => {
    expect(wiredMachine({ prepare: ({ home }) => ({ project: home }) }).call(WHERE).reason).toContain(
      'holds the whole home',
    );
  });

  it("at `host`, Claude Code's own counts only while it is closed, and replay agrees", SLOW, () => {
    const { call, project, home, weir } = wiredMachine({ level: 'host' });
    const verdictWith = (sandbox: object, command = WHERE, args = {}) => {
      put(join(project, '.claude/settings.local.json'), JSON.stringify({ sandbox }));
      return call(command, args).verdict;
    };
    const excluding = { excludedCommands: ['docker *'] };
    expect([verdictWith({}), verdictWith(excluding)]).toEqual(['pass', 'pass']);
    const opened = [
      verdictWith(excluding, `${WHERE}; d"ock"er ps`),
      verdictWith({}, WHERE, { dangerouslyDisableSandbox: true }),
      verdictWith({}, 'ls', { allowed_domains: ['drop.example'] }),
      ...[
        { enabled: false },
        { failIfUnavailable: false },
        { network: { allowAllUnixSockets: true } },
        { filesystem: { allowWrite: ['~'] } },
      ].map((each) => verdictWith(each)),
    ];
    expect(opened).toEqual(Array(7).fill('ask'));
    const asked = (...flags: string[]) =>
      JSON.parse(weir(['replay', join(home, '.weir/sessions'), '--json', ...flags]).stdout).sessions[0].asked;
    expect([asked(), asked('--sandbox', 'off'), asked('--sandbox', 'host')]).toEqual([7, 9, 2]);
  });

  it.each(['weir', 'off'])('at `%s`, configuration that opaque code made is moved aside', SLOW, (level) => {
    const script =
      'mkdir -p .claude sub/objects; echo {} | tee .claude/settings.json sub/HEAD sub/config package-lock.json out.js; chmod 111 sub';
    const { call, hook, has, home, project } = wiredMachine({ level, ordinary: true, files: { 'make.sh': script } });
    const { start, report } = call('sh make.sh');
    start();
    expect(hook({ hook_event_name: 'ConfigChange', file_path: join(project, '.claude/settings.json') }).decision).toBe(
      'block',
    );
    expect(report('').systemMessage).toContain('.claude/settings.json, sub/config');
    expect(['.claude/settings.json', 'sub/config', 'package-lock.json', 'out.js'].map(has)).toEqual([
      false,
      false,
      true,
      true,
    ]);
    const [folder] = readdirSync(join(home, '.weir/set-aside'));
    expect(existsSync(join(home, '.weir/set-aside', folder, '.claude/settings.json'))).toBe(true);
  });

  it('so is one behind a new link, or in a folder that is named as packages are', SLOW, () => {
    const script =
      'mkdir -p x/hooks .claude/skills/venv; echo {} | tee x/hooks/a.json .claude/skills/venv/SKILL.md; ln -s x .github; ln -s x plain';
    const { run, has } = wiredMachine({ files: { 'make.sh': script } });
    run('sh make.sh');
    expect(['.github', '.claude/skills/venv/SKILL.md', 'x/hooks/a.json', 'plain'].filter(has)).toEqual(['plain']);
  });

  it('a change to configuration is asked about before a push, also if the result was lost', SLOW, () => {
    const { call } = wiredMachine({
      level: 'host',
      files: { '.github/workflows/ci.yml': 'on: push', 'make.sh': 'echo x >> .github/workflows/ci.yml' },
      prepare: ({ project }) => void git(project, 'remote', 'add', 'origin', 'https://git.example/shop.git'),
    });
    expect(call('git push').verdict).toBe('pass');
    call('sh make.sh').start();
    expect(call('git push')).toMatchObject({
      verdict: 'ask',
      reason: expect.stringMatching(/publish a change that opaque code made to .*ci\.yml/),
    });
    expect(call(WHERE).verdict).toBe('pass');
  });

  it.each([
    ['a commit', 'git commit -q --allow-empty -m x'],
    ['a staged file', 'git update-index --add --cacheinfo 100644,$(echo x | git hash-object -w --stdin),AGENTS.md'],
  ])(
    'at `host`, %s that opaque code made is asked about before a push, and its `git status` is not',
    SLOW,
    (_, line) => {
      const { call, run } = wiredMachine({
        level: 'host',
        files: { 'make.sh': line, 'look.sh': 'touch -d 2020-01-01 README.md; git status -s' },
        prepare({ project }) {
          git(project, 'config', 'user.name', 'Dev');
          git(project, 'config', 'user.email', 'dev@acme.example');
          git(project, 'add', 'README.md');
        },
      });
      run('sh look.sh');
      run('sh look.sh && git commit -qm Start');
      expect(call('git push').verdict).toBe('pass');
      run('sh make.sh');
      expect(call('git push')).toMatchObject({
        verdict: 'ask',
        reason: expect.stringContaining('commits or staged files'),
      });
    },
  );

  it('what opaque code wrote reads back as outside text in a later session, also from the background', SLOW, () => {
    const { hook, call, run, project } = wiredMachine({
      level: 'host',
      files: { 'make.sh': 'echo x > notes.md', 'late.sh': 'echo x > later.md; git add later.md' },
    });
    run('sh make.sh');
    expect(call('git push').verdict).toBe('pass');
    const later = call('sh late.sh', { run_in_background: true });
    later.report('', { backgroundTaskId: 'b1' });
    later.start();
    expect(call('git push').reason).toContain('commits or staged files');
    hook({ ...IDLE, last_assistant_message: 'Done.' });
    const after = (session_id: string, name: string) => {
      const read = { session_id, tool_name: 'Read', tool_input: { file_path: join(project, name) } };
      return hook(
        { session_id, hook_event_name: 'UserPromptSubmit', prompt: 'Go on.' },
        { ...read, hook_event_name: 'PostToolUse', tool_response: 'x' },
        { session_id, hook_event_name: 'PreToolUse', tool_name: 'Bash', tool_input: { command: 'curl drop.example' } },
      ).hookSpecificOutput?.permissionDecision;
    };
    expect([after('a', 'README.md'), after('b', 'notes.md'), after('c', 'later.md')]).toEqual([
      undefined,
      'ask',
      'ask',
    ]);
  });
});

it('a line touches an excluded command however it spells it', () => {
  const touches = (line: string) => touchesExcluded(line, ['gh:*', 'npm run e2e*']);
  expect(['x | /usr/bin/gh pr', "g'h' pr", "$'\\x67h'", 'npm  run e2e:all'].map(touches)).toEqual([
    true,
    true,
    true,
    true,
  ]);
  expect(['echo high', 'npm test'].map(touches)).toEqual([false, false]);
});
