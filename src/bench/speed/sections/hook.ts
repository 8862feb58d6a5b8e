import { spawnSync } from 'node:child_process';
import { cpSync, mkdirSync, readdirSync, rmSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { readCacheFile, writeCacheFile } from '../../../guard/cache-file.js';
import { packageFile } from '../../../package-files.js';
import { LONG_SESSION_RESULTS, mailPage, writeMailPolicy } from '../long-session.js';
import { type Figure, median, memoryProbe, type SpeedRun } from '../measure.js';

const SEND = {
  tool_name: 'mcp__mail__send',
  tool_input: { to: 'dana@acme.example', body: 'The shipment is on time.' },
};
const BASH = { tool_name: 'Bash', tool_input: { command: 'git status --short && grep -rn TODO src | head -20' } };
const BASH_RESULT = { ...BASH, tool_response: { stdout: ' M src/cart.ts', stderr: '', interrupted: false } };
/** Past the cache's own header, and V8's magic number. */
const V8_VERSION_AT = 36;

/** An emptied environment: `NODE_EXTRA_CA_CERTS` alone doubles Node's start-up, which would flatter the ratio. */
function node(args: string[], input: string, home: string): { ms: number; stdout: string; stderr: string } {
  const start = performance.now();
  const run = spawnSync(process.execPath, args, { input, env: { HOME: home }, encoding: 'utf8', maxBuffer: 2 ** 28 });
  return { ms: performance.now() - start, stdout: run.stdout, stderr: run.stderr };
}

/** A copy of the package whose compiled code V8 rejects, as it does when another Node built it. */
function builtElsewhere(folder: string): string {
  for (const name of ['dist', 'policies', 'package.json'])
    cpSync(packageFile(name), join(folder, name), { recursive: true });
  symlinkSync(packageFile('node_modules'), join(folder, 'node_modules'), 'junction');
  for (const name of readdirSync(join(folder, 'dist/hook')).filter((each) => each.endsWith('.v8'))) {
    const file = join(folder, 'dist/hook', name);
    const code = name.endsWith('.cjs.v8') && readCacheFile(file, false);
    if (code) writeCacheFile(file, code.fill(0, V8_VERSION_AT, V8_VERSION_AT + 4));
    else rmSync(file);
  }
  return join(folder, 'dist/weir.cjs');
}

export async function measure({ quick, scratch, program, progress }: SpeedRun): Promise<Figure[]> {
  const cwd = join(scratch, 'project');
  mkdirSync(cwd);
  const hook = [program, 'hook', '--host', 'claude-code', '--home', join(scratch, 'home')];
  const mailHook = [...hook, '--policy', writeMailPolicy(scratch)];
  const event = (session_id: string, hook_event_name: string, fields: object): string =>
    JSON.stringify({ session_id, cwd, hook_event_name, ...fields });
  const session = (id: string, results: number): string[] => [
    event(id, 'UserPromptSubmit', { prompt: 'Tell dana@acme.example about the shipment.' }),
    ...Array.from({ length: results }, (_, page) =>
      event(id, 'PostToolUse', { tool_name: 'mcp__mail__read', tool_input: { page }, tool_response: mailPage(page) }),
    ),
  ];
  const results = quick ? 20 : LONG_SESSION_RESULTS;
  progress(`filling a session with ${results} results`);
  const history = [
    ...session('fresh', 1),
    ...['shell', 'whole', 'moved'].flatMap((id) => session(id, 1)),
    ...session('long', results),
  ];
  node([...mailHook, '--lines'], `${history.join('\n')}\n`, scratch);

  const moved = [builtElsewhere(join(scratch, 'package')), ...hook.slice(1)];
  const subjects = {
    bare: { args: ['-e', '0'], input: '' },
    fresh: { args: mailHook, input: event('fresh', 'PreToolUse', SEND) },
    long: { args: mailHook, input: event('long', 'PreToolUse', SEND) },
    shell: { args: hook, input: event('shell', 'PreToolUse', BASH) },
    longShell: { args: hook, input: event('long', 'PreToolUse', BASH) },
    wholeBefore: { args: hook, input: event('whole', 'PreToolUse', BASH) },
    wholeAfter: { args: hook, input: event('whole', 'PostToolUse', BASH_RESULT) },
    movedBefore: { args: moved, input: event('moved', 'PreToolUse', BASH) },
    movedAfter: { args: moved, input: event('moved', 'PostToolUse', BASH_RESULT) },
  };
  const times = new Map<string, number[]>(Object.keys(subjects).map((name) => [name, []]));
  const rounds = quick ? 2 : 61;
  for (let round = 0; round < rounds; round++) {
    progress(`round ${round + 1} of ${rounds}`);
    for (const [name, { args, input }] of Object.entries(subjects)) {
      const { ms, stdout } = node(args, input, scratch);
      if (stdout) throw new Error(`the hook stopped a call that the benchmark expects to pass: ${stdout}`);
      times.get(name)?.push(ms);
    }
  }
  for (const name of ['whole', 'moved']) {
    const [before = [], after = []] = [times.get(`${name}Before`), times.get(`${name}After`)];
    times.set(
      name,
      before.map((ms, round) => ms + (after[round] ?? 0)),
    );
  }
  const ratio = (name: string, over: string, under: string, atMost: number): Figure => {
    const [a, b] = [median(times.get(over) ?? []), median(times.get(under) ?? [])];
    return { name, value: a / b, unit: 'x', atMost, detail: `${a.toFixed(1)} ms / ${b.toFixed(1)} ms` };
  };
  const kilobytes = Number(node(['-r', memoryProbe(scratch), ...mailHook], subjects.long.input, scratch).stderr);
  return [
    ratio('One-shot hook / `node -e 0`', 'fresh', 'bare', 2),
    ratio('The same, a Bash call under weir:coding', 'shell', 'bare', 2),
    ratio('A whole Bash call, both hooks / `node -e 0`', 'whole', 'bare', 3.2),
    ratio('The same, built on another Node', 'moved', 'bare', 3.2),
    ratio(`After ${results} results / fresh`, 'long', 'fresh', 1.2),
    ratio('The same, a Bash call', 'longShell', 'shell', 1.2),
    { name: 'Peak memory in the long session', value: kilobytes / 1024, unit: 'MB', atMost: 120 },
  ];
}
