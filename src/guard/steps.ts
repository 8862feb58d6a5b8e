/** Turns calls into steps, loading each expander only when a call needs it. */

import type { Expander, ExpansionContext } from '../analysis/expansion.js';
import type { CallEvent, Sighting } from '../core/model/events.js';
import type { Expansion } from '../core/model/policy.js';
import type { Step } from '../core/model/steps.js';
import { resolveCall } from '../core/model/tools.js';
import type { Session } from './session.js';

export interface Expanded {
  steps: Step[];
  /** Lets the expander note what the steps change. */
  note(state: { ran: boolean; approved: boolean }): Promise<void>;
}

/** Importing a module again still resolves its name, which a resident process would pay for on every call. */
let loadedWorkspace: Expander | undefined;

async function expanderFor(kind: Expansion['as']): Promise<Expander> {
  if (kind === 'sql') return (await import('../analysis/sql/index.js')).expander;
  loadedWorkspace ??= (await import('../analysis/workspace/index.js')).expander;
  return loadedWorkspace;
}

/** A session with no folder has no project: nothing can lie under this. */
const NO_ROOT = '/dev/null/project';

function contextOf(session: Session, cwd = session.place.cwd): ExpansionContext {
  const { root = NO_ROOT, exposed, readPrivate = false } = session.summary;
  return {
    policy: session.policy,
    root,
    cwd: cwd ?? root,
    userHome: session.context.userHome,
    exposed: exposed !== undefined,
    readPrivate,
    notes: session.transaction.table,
    sharedNotes: session.sharedNotes,
    lockShared: () => session.transaction.lockShared(),
    now: session.now,
  };
}

/** `undefined` for a tool that does not expand. */
export async function expand(
  session: Session,
  call: Pick<CallEvent, 'tool' | 'args'>,
  cwd?: string,
): Promise<Expanded | undefined> {
  const { tool, args, rules } = resolveCall(session.policy, call.tool, call.args);
  if (!rules?.expand) return undefined;
  const [expander, context] = [await expanderFor(rules.expand.as), contextOf(session, cwd)];
  const steps = await expander.expand({ tool, args, expansion: rules.expand }, context);
  return { steps, note: async (state) => expander.note?.(steps, context, state) };
}

async function workspaceOf({ summary, policy }: Session): Promise<Expander | undefined> {
  return summary.root !== undefined && policy.usesWorkspace ? expanderFor('path') : undefined;
}

/** The workspace is trusted as it stands at this moment. */
export async function expose(session: Session, exposed: Sighting | undefined): Promise<void> {
  if (!exposed || session.summary.exposed) return;
  await (await workspaceOf(session))?.snapshot?.(contextOf(session));
  session.apply({ summary: { exposed } });
}

/** An instruction file that a new session reads, and that is outside text. */
export async function inheritedText(session: Session): Promise<string | undefined> {
  const workspace = await workspaceOf(session);
  const file = await workspace?.inherited?.(contextOf(session));
  if (file !== undefined) await workspace?.snapshot?.(contextOf(session));
  return file;
}
