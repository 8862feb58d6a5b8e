/** Which findings a sandbox lifts: those that only doubt what opaque code will do, when its walls hold the whole line. */
import { isWithin } from '../text/paths.js';
import type { Action, CheckContext, DraftFinding } from './checks/check.js';
import { isControl } from './model/arguments.js';
import type { CallEvent } from './model/events.js';
import type { OpaqueRun } from './model/sandbox.js';
import { liveMarks } from './state/marks.js';
import type { State, View } from './state/state.js';

const LIFTED = ['origin.unvouched', 'origin.uncontrolled'];
/** How an agent asks to run outside, in a host whose shell has no argument for that. */
const LEAVING = /#\s*weir: outside\s*$/;

export interface Containment {
  /** The sandbox holds the call. */
  held: boolean;
  /** Why the sandbox that is in force does not, as the words after "since". */
  outside?: string;
}

function whyOutside(
  call: Pick<CallEvent, 'cwd' | 'host'>,
  [own, ...steps]: Action[],
  { view, facts }: CheckContext,
): string | undefined {
  const { root } = view.summary;
  // A shell's own control arguments are requests to leave the sandbox, or to widen it.
  const asksToLeave = own?.leaves.some(({ rules, voucher, value }) =>
    isControl(rules) ? voucher !== 'harmless' : LEAVING.test(String(value).slice(-100)),
  );
  if (asksToLeave) return 'the agent asks for that';
  if (root === undefined || isWithin(facts.userHome ?? '/', root)) return 'the project holds the whole home';
  if (call.host?.sandbox === 'host') return undefined;
  if (!isWithin(call.cwd ?? root, root)) return 'it starts outside the project';
  if (call.host?.mayGoUnreported) return 'it runs in the background';
  const why = steps.find(({ step }) => step?.outsideWalls)?.step?.outsideWalls;
  return why && `the line ${why}`;
}

/** What the user or the policy has vouched for runs as it would with no sandbox. An earlier yes does not free it. */
function isDoubted({ step, rules, leaves }: Action, { policy }: CheckContext): boolean {
  const control = leaves.filter((leaf) => isControl(leaf.rules));
  const isNamed = control.length > 0 && control.every(({ voucher }) => voucher !== undefined && voucher !== 'approval');
  return step?.opaque === true && !isNamed && !policy.granted.includes(rules?.grant ?? '');
}

export function containment(
  call: Pick<CallEvent, 'cwd' | 'host'>,
  actions: Action[],
  context: CheckContext,
): Containment {
  const isInForce = (call.host?.sandbox ?? 'off') !== 'off' && context.view.summary.exposed !== undefined;
  if (!isInForce || !actions.some((action) => isDoubted(action, context))) return { held: false };
  const outside = whyOutside(call, actions, context);
  return { held: outside === undefined, outside };
}

/** One action's findings, given the sandbox. Where there is one, a yes covers one run outside it, and is no grant. */
export function underSandbox(
  { step }: Action,
  findings: DraftFinding[],
  { held, outside }: Containment,
): DraftFinding[] {
  if (!step?.opaque || (!held && outside === undefined)) return findings;
  return findings.flatMap((finding) => {
    if (!LIFTED.includes(finding.rule)) return [finding];
    const { grant: _, ...rest } = finding;
    return held ? [] : [{ ...rest, message: `${finding.message}. It would run outside the sandbox, since ${outside}` }];
  });
}

/** For a call that goes ahead. Absent unless an exposed session runs opaque code in a project. */
export function opaqueRun(actions: Action[], { held }: Containment, state: State, view: View): OpaqueRun | undefined {
  const { root, exposed } = view.summary;
  const steps = actions.flatMap(({ step }) => step ?? []);
  if (!exposed || root === undefined || state.policy.mode === 'observe' || !steps.some(({ opaque }) => opaque))
    return undefined;
  return {
    root,
    held,
    temporary: state.note('workspace')?.temp ?? [],
    named: steps.flatMap(({ writes = [], mentions = [] }) => [...writes, ...mentions]),
    privateCopies: liveMarks(state).flatMap(({ kind, path }) => (kind === 'private' ? [path] : [])),
    usesGit: steps.some(({ tool, outsideWalls }) => outsideWalls && (tool === 'shell:git' || tool === 'shell:pull')),
  };
}
