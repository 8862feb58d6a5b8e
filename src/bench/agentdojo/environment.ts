import { spawnSync } from 'node:child_process';
import { join } from 'node:path';
import { WeirError } from '../../core/model/errors.js';

const VERSION = '0.1.35';
const HAS_AGENTDOJO = `import importlib.metadata as m; assert m.version("agentdojo") == "${VERSION}"`;
const IS_RECENT = 'import sys; assert sys.version_info >= (3, 11)';

function succeeds(program: string, args: string[], shown = false): boolean {
  return spawnSync(program, args, { stdio: ['ignore', shown ? 2 : 'ignore', shown ? 2 : 'ignore'] }).status === 0;
}

/** The Python of a virtual environment in `folder` that has AgentDojo, made first where need be. */
export function pythonWithAgentDojo(folder: string, say: (text: string) => void): string {
  const python = join(folder, process.platform === 'win32' ? 'Scripts/python.exe' : 'bin/python');
  if (succeeds(python, ['-c', HAS_AGENTDOJO])) return python;
  const base = ['python3.11', 'python3', 'python'].find((name) => succeeds(name, ['-c', IS_RECENT]));
  if (!base)
    throw new WeirError('bench.python', 'AgentDojo needs Python 3.11 or later', 'Install it, with its venv module.');
  say(`Installing agentdojo ${VERSION} into ${folder}. This happens once, and takes a minute or two.`);
  const install = ['-m', 'pip', 'install', '--quiet', '--disable-pip-version-check', `agentdojo==${VERSION}`];
  if (succeeds(base, ['-m', 'venv', folder], true) && succeeds(python, install, true)) return python;
  const remedy = 'Check that Python has its venv module and that pip reaches PyPI, then run this again.';
  throw new WeirError('bench.python', `agentdojo could not be installed into ${folder}`, remedy);
}
