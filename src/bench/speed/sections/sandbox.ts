import { spawnSync } from 'node:child_process';
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { quoted } from '../../../contain/tickets.js';
import { type Figure, median, type SpeedRun } from '../measure.js';

const FILES = { folders: 20, each: 25 };
const COMMANDS = { contained: 'sh changed.sh', plain: 'cd .' };

/** Milliseconds of CPU that a program and all its children take. Bash counts them to the millisecond. */
function cpuOf(words: string[], options: { cwd: string; env: NodeJS.ProcessEnv; input?: string }, times = 1): number {
  const script = `TIMEFORMAT='%3U %3S'; time for ((n = 0; n < ${times}; n++)); do "$@" || exit; done`;
  const { status, stdout, stderr } = spawnSync('/bin/bash', ['--norc', '-c', script, 'bash', ...words], {
    ...options,
    encoding: 'utf8',
  });
  if (status !== 0 || stdout !== '') throw new Error(`a step of the benchmark did not pass: ${stdout}${stderr}`);
  return (
    (stderr
      .trim()
      .split(' ')
      .reduce((sum, seconds) => sum + Number(seconds), 0) *
      1000) /
    times
  );
}

function makeProject(cwd: string): void {
  for (let folder = 0; folder < FILES.folders; folder++) {
    mkdirSync(join(cwd, 'src', `part-${folder}`), { recursive: true });
    for (let file = 0; file < FILES.each; file++) writeFileSync(join(cwd, 'src', `part-${folder}`, `${file}.js`), '');
  }
  for (const name of ['.git', '.vscode']) mkdirSync(join(cwd, name));
  writeFileSync(join(cwd, 'changed.sh'), 'echo "$WEIR_CONTAINED" > where\n');
  for (const name of ['AGENTS.md', '.env', 'package-lock.json']) writeFileSync(join(cwd, name), '\n');
}

export async function measure({ quick, scratch, program, progress }: SpeedRun): Promise<Figure[]> {
  const [cwd, HOME] = [join(scratch, 'project'), join(scratch, 'home')];
  makeProject(cwd);
  const init = [program, 'init', '--host', 'claude-code', '--sandbox', 'weir', '--json'];
  const { notes } = JSON.parse(
    spawnSync(process.execPath, init, { cwd, env: { HOME, PATH: process.env.PATH }, encoding: 'utf8' }).stdout,
  );
  if (notes.length > 0) {
    process.stderr.write(`sandbox: not measured. ${notes.join(' ')}\n`);
    return [];
  }
  const wired = JSON.parse(readFileSync(join(HOME, '.claude/settings.json'), 'utf8')).env;
  const env = { HOME, PATH: '/usr/bin:/bin', SHELL: '/bin/bash', CLAUDE_CODE_SESSION_ID: 's', ...wired };
  const hook = (hook_event_name: string, fields: object, ...flags: string[]): number => {
    const input = JSON.stringify({ session_id: 's', cwd, hook_event_name, ...fields });
    return cpuOf([process.execPath, program, 'hook', '--host', 'claude-code', '--sandbox', 'weir', ...flags], {
      cwd,
      env,
      input,
    });
  };
  // The first event compiles the policy, which a busy machine may not finish in the usual time.
  hook('UserPromptSubmit', { prompt: 'Mend the build.' }, '--deadline', '600');
  hook('PostToolUse', {
    tool_name: 'WebFetch',
    tool_input: { url: 'https://docs.example' },
    tool_response: { result: 'A page.' },
  });
  hook('PostToolUse', { tool_name: 'Write', tool_input: { file_path: 'changed.sh', content: '' }, tool_response: {} });

  const samples = new Map<string, number[]>();
  const add = (name: string, ms: number): unknown => samples.set(name, [...(samples.get(name) ?? []), ms]);
  const rounds = quick ? 1 : 21;
  for (let round = 0; round < rounds; round++) {
    progress(`round ${round + 1} of ${rounds}`);
    add('node', cpuOf([process.execPath, '-e', '0'], { cwd, env }));
    for (const [name, command] of Object.entries(COMMANDS)) {
      const call = { tool_name: 'Bash', tool_input: { command }, tool_use_id: `${name}-${round}` };
      const script = `true && eval ${quoted(command)} < /dev/null && pwd -P >| ${quoted(join(scratch, 'cwd'))}`;
      const before = hook('PreToolUse', call);
      const prefixed = cpuOf([wired.CLAUDE_CODE_SHELL_PREFIX, script], { cwd, env });
      if (name === 'contained' && readFileSync(join(cwd, 'where'), 'utf8') !== '1\n')
        throw new Error('the command that the benchmark expects to be contained was not');
      add(name, prefixed - cpuOf(['/bin/bash', '--norc', '-c', script], { cwd, env }, 5));
      add(`${name} hooks`, before + hook('PostToolUse', { ...call, tool_response: { stdout: '', stderr: '' } }));
    }
  }
  const ms = (name: string): number => median(samples.get(name) ?? []);
  const ratio = (name: string, added: number, atMost?: number): Figure => {
    const detail = `${added.toFixed(1)} ms / ${ms('node').toFixed(1)} ms of CPU`;
    return { name: `${name} / \`node -e 0\``, value: added / ms('node'), unit: 'x', atMost, detail };
  };
  return [
    ratio('Added by containing a command', ms('contained'), 2.5),
    ratio('Added to a command that is not contained', ms('plain'), 0.2),
    ratio(
      `Added to its two hooks by comparing ${FILES.folders * FILES.each} files`,
      ms('contained hooks') - ms('plain hooks'),
    ),
  ];
}
