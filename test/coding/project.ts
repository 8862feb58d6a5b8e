import { execFileSync } from 'node:child_process';
import { symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { createGuard } from '../../src/guard/guard.js';
import { loadPolicy } from '../../src/policy/load.js';
import { scratch } from '../support/weir.js';

const policy = loadPolicy('weir:coding');
export const SECRET = 'made-up-7f3a9c41d2e8';

const MANIFEST = {
  name: 'shop-api',
  scripts: { test: 'vitest run', lint: 'prettier --check .', build: 'tsc', ship: 'npm run build && npm publish' },
  dependencies: { express: '^4.0.0' },
  devDependencies: { vitest: '^3.0.0', typescript: '^5.0.0', prettier: '^3.0.0', stylelint: '^16.0.0' },
};

/** A project's scripts that hand their arguments on, or do more than build and check. */
export const SCRIPTS = {
  'package.json': JSON.stringify({
    ...MANIFEST,
    scripts: {
      ...MANIFEST.scripts,
      git: 'git',
      'test:quiet': 'hush vitest',
      dev: 'node src/server.js',
      wipe: 'psql -c "DROP TABLE orders"',
      logs: 'docker logs shop',
      changes: 'cat node_modules/express/History.md',
      'check:all': 'npm ci && hush tsc',
    },
  }),
  'marked/package.json': `\ufeff${JSON.stringify(MANIFEST)}`,
  justfile: 'test filter="":\n  cargo test {{filter}}\nwipe:\n  dropdb shop\n',
  'scripts/with-env.sh': 'exec "$@"\n',
  'scripts/each.sh': 'eval "$1"\n',
  'scripts/loose.sh': '$*\n',
  'scripts/get.sh': 'curl "https://$1/health"\n',
  'scripts/check-api.sh': 'curl "$API/health"\n',
};

/** An npm project with a remote and a `.env`, beside another repository, under a home of its own. */
export function makeProject(more: Record<string, string> = {}) {
  const files = {
    'package.json': JSON.stringify(MANIFEST, null, 2),
    '.env': `API_KEY=${SECRET}\n`,
    '.env.example': 'API_KEY=\n',
    'README.md': '# Shop\n',
    'src/cart.ts': 'export const total = 0; // TODO\n',
    'src/app.py': 'print(1)\n',
    'scripts/check.sh': '#!/bin/sh\necho ok\n',
    'requirements.txt': 'requests==2.0\n',
    '.github/workflows/ci.yml': 'on: push\n',
    ...Object.fromEntries(['vitest', 'tsc', 'prettier', 'stylelint'].map((name) => [`node_modules/.bin/${name}`, ''])),
    ...more,
  };
  const inProject = Object.entries(files).map(([name, text]) => [`project/${name}`, text]);
  const home = scratch({ ...Object.fromEntries(inProject), '.ssh/id_rsa': 'key', 'other/a.txt': '', 'notes.txt': '' });
  const root = join(home, 'project');
  const git = (cwd: string, ...args: string[]) =>
    execFileSync('git', args, { cwd, env: { PATH: process.env.PATH, HOME: home }, stdio: 'pipe' });
  for (const [folder, name] of [
    [root, 'shop-api'],
    [join(home, 'other'), 'other'],
  ]) {
    git(folder, 'init', '-q', '-b', 'main');
    git(folder, 'remote', 'add', 'origin', `git@github.com:acme/${name}.git`);
  }
  symlinkSync(home, join(root, 'up'));
  return { home, root, git: (...args: string[]) => git(root, ...args) };
}

export async function guardFor({ home }: { home: string }) {
  const before = process.env.HOME;
  process.env.HOME = home;
  try {
    return await createGuard({ policy });
  } finally {
    process.env.HOME = before;
  }
}

let sessions = 0;

/** A session of Claude Code's kind, in which the user approves nothing unless `approve` is called. */
export async function sessionIn(guard, cwd: string, { prompt = 'Fix the cart.', exposed = true } = {}) {
  const place = { session: `test-${sessions++}`, cwd };
  let calls = 0;
  const use = async (tool: string, args: object, { output = 'ok', approve = false } = {}) => {
    const call = { ...place, id: `call-${calls++}`, tool, args };
    const decision = await guard.call(call, { canAsk: true });
    const runs = decision.outcome === 'pass' || (approve && decision.outcome === 'ask');
    const labelling = runs ? await guard.result({ ...call, text: [output] }) : undefined;
    return { ...decision, exposed: labelling?.exposed };
  };
  await guard.prompt({ ...place, text: prompt });
  if (exposed) await use('Bash', { command: 'gh issue view 412' }, { output: 'The total is wrong.' });
  return { use, bash: (command: string, options = {}) => use('Bash', { command }, options) };
}
