import { resolve } from 'node:path';
import { type Command, Option } from 'commander';
import { isWeirError, WeirError } from '../../core/model/errors.js';
import { SANDBOX_LEVELS, type SandboxLevel } from '../../core/model/sandbox.js';
import { DEFAULT_PACK, defaultPolicy, weirHome } from '../../guard/home.js';
import { type Launch, stableNode } from '../../hosts/hooks/command-line.js';
import { readContext } from '../../hosts/hooks/context-file.js';
import type { Machine } from '../../hosts/hooks/host.js';
import { HOOK_HOSTS } from '../../hosts/registry.js';
import { serviceUrl } from '../../hosts/remote/transport.js';
import { thisMachine } from '../../hosts/settings/machine.js';
import { Plan } from '../../hosts/settings/plan.js';
import { checkedToken, readTokenFile, serviceMode } from '../../hosts/settings/service.js';
import { packageFile } from '../../package-files.js';
import { loadPolicy } from '../../policy/load.js';
import { isUnsafeInActions, NOT_CI, planJob } from '../../setup/ci/wiring.js';
import { planInstall, tokenPath } from '../../setup/wiring/install.js';
import { readRecord } from '../../setup/wiring/record.js';
import { allTargets, chosenTargets, isInstalled, type Target } from '../../setup/wiring/targets.js';
import { type CiOptions, checkCiOptions, withCiOptions } from '../ci-options.js';
import { canAsk, carryOut, confirmed, type PlanOptions, withPlanOptions } from '../wiring.js';

interface InitOptions extends PlanOptions, CiOptions {
  context?: string;
  server?: string;
  tokenFile?: string;
  sandbox?: SandboxLevel;
}

async function serviceOf(plan: Plan, address: string, tokenFile: string | undefined, home: string) {
  const { href, protocol, hostname } = serviceUrl(address);
  const url = href.replace(/\/$/, '');
  const given = process.env.WEIR_TOKEN ? checkedToken(process.env.WEIR_TOKEN, 'WEIR_TOKEN') : undefined;
  const token = tokenFile ? readTokenFile(tokenFile) : (given ?? plan.read(tokenPath(home))?.trim());
  if (protocol === 'http:' && !/^(localhost|127(\.\d+){3}|\[::1\])$/.test(hostname))
    plan.notes.push(`${url} is not encrypted: the token and all that agents read will cross the network as it is.`);
  if (!token) plan.notes.push('No token was given, so agents need WEIR_TOKEN in their environment.');
  else
    await serviceMode(url, token).catch((error) => {
      if (!isWeirError(error) || error.code !== 'service.unreachable') throw error;
      plan.notes.push(`${error.message}. Until it answers, every call is refused.`);
    });
  return { url, token, tokenFile: tokenPath(home) };
}

async function launchOf(plan: Plan, options: InitOptions, home: string): Promise<Launch> {
  const program = packageFile('dist', 'weir.cjs');
  if (/[\\/]_npx[\\/]/.test(program))
    plan.notes.push("Weir is running from npx's cache. If npm clears that, every call is refused: install Weir.");
  const context = options.context === undefined ? undefined : resolve(options.context);
  // Hooks with a context that cannot be read would refuse everything.
  if (context !== undefined) readContext(context);
  const launch = { node: stableNode(), program, home, context, platform: process.platform };
  if (options.server !== undefined)
    return { ...launch, server: await serviceOf(plan, options.server, options.tokenFile, home) };
  if (options.tokenFile) throw new WeirError('usage', '--token-file needs --server', "Add the service's URL.");
  const policy = !options.policy || options.policy.startsWith('weir:') ? options.policy : resolve(options.policy);
  return { ...launch, policy, mode: options.mode };
}

/** Coding agents that are installed, and whatever is wired already. An MCP client's servers move only on request. */
function foundTargets(plan: Plan, all: Target[], wired: string[], machine: Machine): Target[] {
  const installed = all.filter((target) => isInstalled(target, machine));
  const found = installed.filter(({ host, path }) => host || wired.includes(path));
  const offers = installed
    // Hooks see the servers' calls too.
    .filter(({ name }) => !found.some((target) => target.name === name))
    .map(({ name, title }) => `To put the MCP servers of ${title} behind Weir, run: weir init --host ${name}`);
  plan.notes.push(...offers);
  if (found.length > 0) return found;
  const remedy = ['Install one, or name it with --host.', ...offers].join('\n');
  throw new WeirError(
    'init.no-host',
    `found none of ${HOOK_HOSTS.map(({ title }) => title).join(', ')} on this machine`,
    remedy,
  );
}

async function init(options: InitOptions): Promise<void> {
  checkCiOptions(options);
  const [plan, machine, home] = [new Plan(), thisMachine(), weirHome(options.home)];
  const record = readRecord(plan, home);
  const all = allTargets(machine, record);
  const wired = record.targets.map(({ path }) => path);
  const targets = chosenTargets(options, all) ?? foundTargets(plan, all, wired, machine);
  if (options.server !== undefined && (options.sandbox ?? 'off') !== 'off')
    throw new WeirError('usage', 'a service cannot see which sandbox is in force', 'Leave out --sandbox or --server.');
  if (machine.platform === 'win32' && targets.some(({ host }) => host))
    plan.notes.push('Weir reads neither Windows paths nor PowerShell well, so it will ask often here. Use it in WSL.');
  const given = await launchOf(plan, options, home);
  // Hooks with a policy that does not load would refuse everything.
  const { launch, policy } = options.ci
    ? planJob(plan, given, options)
    : { launch: given, policy: loadPolicy(given.server ? DEFAULT_PACK : (given.policy ?? defaultPolicy(home))) };
  if (isUnsafeInActions(policy, process.env)) plan.notes.push(NOT_CI);
  const offer = (title: string): Promise<boolean> =>
    confirmed(
      `Switch on ${title}'s own sandbox, so that Weir need not ask about commands that it cannot see into?`,
      'n',
    );
  const wanted = launch.server ? 'off' : (options.sandbox ?? (options.ci ? 'off' : undefined));
  await planInstall(plan, targets, launch, { wanted, policy, machine, ...(canAsk(options) && { offer }) });
  await carryOut(plan, options, {
    done: 'Done. Restart running agents, and check the result with `weir doctor`.',
    unchanged: 'Nothing to change.',
  });
}

export function define(command: Command): void {
  withCiOptions(withPlanOptions(command))
    .option('--context <file>', 'a JSON map that the hooks give each session as its context')
    .addOption(
      new Option('--server <url>', 'use a running `weir serve`, with its policy and mode').conflicts([
        'policy',
        'mode',
      ]),
    )
    .addOption(
      new Option(
        '--sandbox <level>',
        "whose sandbox holds opaque commands (default: the host's if it is on, else Weir's if it works)",
      ).choices(SANDBOX_LEVELS),
    )
    .option('--token-file <file>', "holds the agent's token for --server (default: WEIR_TOKEN)")
    .action(init);
}
