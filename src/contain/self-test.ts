/** Finds out whether the walls hold on this machine, by running a command against them. */
import { spawnSync } from 'node:child_process';
import { existsSync, mkdirSync, mkdtempSync, readlinkSync, realpathSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import type { Bubblewrap } from './bubblewrap.js';
import { textOf } from './paths.js';
import { runContained } from './run.js';
import { wallsAround } from './walls.js';

/** `fault` names the cause, and what to install or change. */
export type SelfTest = { bubblewrap: Bubblewrap; fault?: undefined } | { bubblewrap?: undefined; fault: string };

const INSTALL =
  'Install it (`apt-get install bubblewrap`, `dnf install bubblewrap` or `conda install -c conda-forge bubblewrap`), ' +
  'and run `weir init` again.';

/** Prints the name of each wall that does not hold. */
const PROBES = `
echo x > made || echo project
(echo x >> rules/fixed || mv rules moved) 2>/dev/null && echo read-only
(read -r line < secret) 2>/dev/null && echo hidden
(test -e "$HOME/key" || echo x > "$HOME/planted") 2>/dev/null && echo home
test "$(readlink /proc/self/ns/net)" = "$1" && echo network
test "$(readlink /proc/self/ns/pid)" = "$2" && echo processes
test -w /proc/sys/kernel/core_pattern && echo kernel
test -n "$SECRET" && echo environment
echo x > "$HOME/.cache/pip/thrown-away" || echo cache
echo done`;
const FILES = ['project/rules/fixed', 'project/secret', 'home/key', 'home/.cache/pip/kept'];

function remedyFor(output: string): string {
  const setting = (name: string): string | undefined => textOf(`/proc/sys/${name}`)?.trim();
  if (setting('kernel/apparmor_restrict_unprivileged_userns') === '1' || /RTM_NEWADDR/.test(output))
    return (
      'AppArmor keeps it from using namespaces, as on Ubuntu 24.04 and later. Load a profile for bubblewrap that has ' +
      'the rule `userns,`, such as `bwrap-userns-restrict` of the package apparmor-profiles.'
    );
  if (setting('kernel/unprivileged_userns_clone') === '0')
    return 'Allow user namespaces: `sysctl kernel.unprivileged_userns_clone=1`.';
  return (
    'It needs user namespaces: `sysctl user.max_user_namespaces` must not be 0, and a container must allow them ' +
    '(for Docker, `--security-opt seccomp=unconfined --security-opt systempaths=unconfined`).'
  );
}

function faultOf(bubblewrap: Bubblewrap): string | undefined {
  const folder = realpathSync(mkdtempSync(join(tmpdir(), 'weir-self-test-')));
  const [project, home] = [join(folder, 'project'), join(folder, 'home')];
  try {
    for (const file of FILES) {
      mkdirSync(dirname(join(folder, file)), { recursive: true });
      writeFileSync(join(folder, file), 'x\n');
    }
    const walls = wallsAround(project, home, { readOnly: [`${project}/rules/fixed`], hidden: [`${project}/secret`] });
    const outside = ['net', 'pid'].map((name) => readlinkSync(`/proc/self/ns/${name}`));
    const env = { PATH: '/usr/bin:/bin:/run/current-system/sw/bin', HOME: home, SECRET: 'x' };
    const command = { words: ['/bin/sh', '-c', PROBES, 'sh', ...outside], cwd: project, env, capture: true };
    const { status, output } = runContained(bubblewrap, walls, command, folder);
    const said = output.trim().replaceAll('\n', ', ').slice(0, 300);
    if (status === undefined)
      return `bubblewrap cannot start a sandbox (${said || 'it said nothing'}). ${remedyFor(output)}`;
    const holds = said === 'done' && existsSync(`${project}/made`) && !existsSync(`${home}/.cache/pip/thrown-away`);
    return holds ? undefined : `the walls that ${bubblewrap.program} puts up do not hold (${said}). ${INSTALL}`;
  } finally {
    rmSync(folder, { recursive: true, force: true });
  }
}

export function selfTest(program: string | undefined): SelfTest {
  if (process.platform !== 'linux')
    return { fault: "Weir's own sandbox needs Linux. Use the host's: `weir init --sandbox host`." };
  if (program === undefined || !existsSync(program)) return { fault: `bubblewrap is not installed. ${INSTALL}` };
  const { stdout, stderr } = spawnSync(program, ['--help'], { env: {}, encoding: 'utf8', timeout: 10_000 });
  const has = (option: string): boolean => Boolean(stdout?.includes(`${option} `));
  if (has('--ro-bind') && !has('--ro-bind-fd'))
    return { fault: `${program} is too old: Weir needs bubblewrap 0.10, or a build with \`--bind-fd\`. ${INSTALL}` };
  if (!has('--ro-bind'))
    return { fault: `${program} does not run (${stderr?.trim().slice(0, 300)}). ${remedyFor(stderr ?? '')}` };
  let fault = '';
  // The kernel or the file system may lack what bubblewrap offers.
  for (const overlays of new Set([has('--tmp-overlay'), false])) {
    for (const disablesNesting of new Set([has('--disable-userns'), false])) {
      const bubblewrap = { program, overlays, disablesNesting };
      fault = faultOf(bubblewrap) ?? '';
      if (!fault) return { bubblewrap };
    }
  }
  return { fault };
}
