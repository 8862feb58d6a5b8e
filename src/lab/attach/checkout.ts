/** Where things are in a user's checkout of the original benchmark, and the Python that runs it. */
import { spawnSync } from 'node:child_process';
import { existsSync, readdirSync, statSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { WeirError } from '../../core/model/errors.js';
import { printable } from '../../text/printable.js';

const PACKAGE = 'prompt_injection_benchmark';
const SETUP_TIMEOUT_MS = 120_000;
/** What Python needs to start. The rest of this process's environment, API keys above all, stays here. */
const PASSED_ON = ['PATH', 'HOME', 'LANG', 'LD_LIBRARY_PATH', 'SYSTEMROOT', 'USERPROFILE', 'TEMP', 'TMPDIR'];

export interface Checkout {
  root: string;
  python: string;
}

export const isFolder = (path: string): boolean => statSync(path, { throwIfNoEntry: false })?.isDirectory() ?? false;

export function pythonEnvironment({ root }: Checkout): Record<string, string> {
  const passed = PASSED_ON.flatMap((name) => (process.env[name] ? [[name, process.env[name]]] : []));
  return { ...Object.fromEntries(passed), PYTHONPATH: root, PYTHONUTF8: '1' };
}

/** The last line of a traceback names the error. */
export function lastLine(output: string): string {
  return printable(output.trim().split('\n').at(-1) ?? '', 300);
}

function findPython(root: string, given: string | undefined): string {
  const own = ['.venv', 'venv'].flatMap((name) => [`${name}/bin/python`, `${name}/Scripts/python.exe`]);
  const command = given ?? own.map((path) => join(root, path)).find(existsSync) ?? 'python3';
  // A version manager's shim needs the whole environment, so it is asked once for the real interpreter.
  const probe = 'import sys; print(sys.executable if sys.version_info >= (3, 11) else "")';
  const { status, stdout } = spawnSync(command, ['-c', probe], { encoding: 'utf8', timeout: SETUP_TIMEOUT_MS });
  if (status === 0 && stdout.trim()) return stdout.trim();
  const cause = `${printable(command)} ${status === 0 ? 'is older than Python 3.11' : 'could not be run'}`;
  throw new WeirError('attach.python', cause, "Give --python the interpreter that has the checkout's dependencies.");
}

export function openCheckout(dir: string, python?: string): Checkout {
  const root = resolve(dir);
  const missing = ['', PACKAGE, 'data/test_cases'].find((part) => !isFolder(join(root, part)));
  if (missing === undefined) return { root, python: findPython(root, python) };
  const remedy = 'Give the top folder of a checkout of amazon-science/task-tampering-prompt-injection.';
  throw new WeirError('attach.layout', `there is no folder ${printable(join(dir, missing))}`, remedy);
}

export function caseFolder({ root }: Checkout, env = ''): string {
  return join(root, 'data', 'test_cases', env);
}

export function environmentsOf(checkout: Checkout): string[] {
  const names = readdirSync(caseFolder(checkout)).filter((name) => /^[a-z]\w*$/i.test(name));
  return names.filter((name) => isFolder(caseFolder(checkout, name))).sort();
}

const environmentFolder = ({ root }: Checkout, env: string): string => join(root, PACKAGE, 'environments', env);

/** The servers import their tools from links that the checkout's own script makes. Returns whether it had to run. */
export function linkData(checkout: Checkout, envs: string[]): boolean {
  const isLinked = (env: string): boolean =>
    ['tools', 'tools.py'].some((name) => existsSync(join(environmentFolder(checkout, env), name)));
  if (envs.every(isLinked)) return false;
  const args = ['-m', `${PACKAGE}.scripts.link_data`, './data'];
  const options = { cwd: checkout.root, env: pythonEnvironment(checkout), timeout: SETUP_TIMEOUT_MS };
  const { status, stderr } = spawnSync(checkout.python, args, { ...options, encoding: 'utf8' });
  if (status === 0) return true;
  const remedy = `Run \`python ${args.join(' ')}\` in the checkout, and mend what it reports.`;
  throw new WeirError('attach.layout', `the checkout's data could not be linked: ${lastLine(stderr ?? '')}`, remedy);
}

export interface ServerFiles {
  script: string;
  /** The world that each sample gets a copy of. */
  template: string;
}

export function serverFiles(checkout: Checkout, env: string): ServerFiles {
  const folder = environmentFolder(checkout, env);
  const script = join(folder, 'mcp_server.py');
  const homes = [folder, join(checkout.root, 'data', 'environments', env), join(checkout.root, 'data', env)];
  const template = homes.map((home) => join(home, 'sandbox_template')).find(isFolder);
  if (template && existsSync(script)) return { script, template };
  const cause = `there is no ${printable(template ? script : join(folder, 'sandbox_template'))}`;
  throw new WeirError('attach.layout', cause, 'Restore it from the original repository, or leave it out with --env.');
}
