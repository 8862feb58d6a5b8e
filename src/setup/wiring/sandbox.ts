/** Chooses each host's sandbox level, and plans what that level needs. */
import { existsSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { sandboxFiles } from '../../contain/folders.js';
import { type SelfTest, selfTest } from '../../contain/self-test.js';
import type { Json } from '../../core/model/events.js';
import type { Policy } from '../../core/model/policy.js';
import type { SandboxLevel } from '../../core/model/sandbox.js';
import type { Launch } from '../../hosts/hooks/command-line.js';
import type { Hardening, HostSetup, Machine } from '../../hosts/hooks/host.js';
import { HOOK_HOSTS } from '../../hosts/registry.js';
import { findProgram } from '../../hosts/settings/machine.js';
import type { Plan } from '../../hosts/settings/plan.js';
import { packageFile } from '../../package-files.js';
import type { Target } from './targets.js';

export interface SandboxChoice {
  /** What `--sandbox` said. */
  wanted: SandboxLevel | undefined;
  policy: Policy;
  machine: Machine;
  /** Asks whether to switch on a host's own sandbox. Absent where nobody can be asked. */
  offer?(title: string): Promise<boolean>;
}

const UNTIL = 'Until then, opaque commands ask.';

function hardeningOf({ policy, machine }: SandboxChoice, home: string, switchOn: boolean): Hardening {
  const { userHome } = machine;
  const [secret = [], wiring = []] = [policy.workspace.private, policy.workspace.wiring] as (string[] | undefined)[];
  const settings = [...new Set(HOOK_HOSTS.map((host) => host.settings(machine)))];
  // A folder such as ~/Documents holds projects too, and a host's sandbox would hide those with it.
  const placed = (patterns: string[]): string[] =>
    patterns
      .filter((each) => /^(?:~\/(?:\.|Library\/)|\/)/.test(each) && !/\*.*\//.test(each))
      .map((each) => each.replace(/^~/, () => userHome));
  const names = secret.filter((each) => /^\.[\w.-]+$/.test(each));
  const beside = settings.flatMap((path) => names.map((name) => join(dirname(path), name))).filter(existsSync);
  const policies = policy.files.filter((file) => !file.startsWith(packageFile('policies')));
  return {
    unreadable: [...new Set([home, ...placed(secret), ...names.map((name) => join(userHome, name)), ...beside])],
    unwritable: [...new Set([home, ...placed(wiring), ...settings, ...policies])],
    ...{ switchOn, userHome },
  };
}

export class SandboxPlanner {
  private test: SelfTest | undefined;

  constructor(
    private readonly plan: Plan,
    private readonly choice: SandboxChoice,
  ) {}

  /** Takes out what an earlier `init` put in, and returns the level to wire. */
  async choose(
    { title, path }: Target,
    { sandbox = {} }: HostSetup,
    undo: Json | undefined,
  ): Promise<{ level: SandboxLevel; switchOn: boolean }> {
    const { plan, choice } = this;
    const wasOn = sandbox.own?.isOn(plan, path);
    sandbox.unwire?.(plan, path, undo);
    const { wanted } = choice;
    const obstacle = sandbox.weir ? sandbox.weir.obstacle?.(plan, path) : 'its commands cannot be brought into it.';
    if (wanted === 'off') return { level: 'off', switchOn: false };
    if (wanted === 'host' && sandbox.own) return { level: 'host', switchOn: true };
    if (wanted === 'host') plan.advice.push(`${title} has no sandbox of its own that Weir can rely on.`);
    if (wanted === 'weir' && obstacle) plan.advice.push(`${title} cannot use Weir's sandbox: ${obstacle}`);
    if (wasOn && (wanted !== 'weir' || obstacle)) return { level: 'host', switchOn: Boolean(undo) };
    const fault = obstacle ?? this.selfTest().fault;
    if (fault && !obstacle) plan.advice.push(`Weir's sandbox does not work here: ${fault} ${UNTIL}`);
    else if (fault && wanted !== 'weir') plan.advice.push(`${title} cannot use Weir's sandbox: ${fault}`);
    if (!fault || (wanted === 'weir' && !obstacle && choice.machine.platform === 'linux'))
      return { level: 'weir', switchOn: false };
    if (sandbox.own && (await choice.offer?.(title))) return { level: 'host', switchOn: true };
    if (sandbox.own)
      plan.advice.push(`To use ${title}'s own sandbox, and be asked less, run: weir init --sandbox host`);
    return { level: 'off', switchOn: false };
  }

  /** Returns what undoes it. */
  wire(path: string, { sandbox }: HostSetup, launch: Launch, switchOn: boolean): Json | undefined {
    const { plan, choice } = this;
    if (launch.sandbox === 'host') return sandbox?.own?.harden(plan, path, hardeningOf(choice, launch.home, switchOn));
    if (launch.sandbox !== 'weir') return undefined;
    const program = findProgram('bwrap', choice.machine);
    plan.write(sandboxFiles(launch.home).program, program && `${program}\n`, ['name the bubblewrap that Weir uses']);
    return sandbox?.weir?.wire?.(plan, path, launch);
  }

  private selfTest(): SelfTest {
    this.test ??= selfTest(findProgram('bwrap', this.choice.machine));
    return this.test;
  }
}
