/** Gathers from the machine what an event's step needs. Parsers and analysis load only when one does. */

import type { Expander, ExpansionContext } from '../analysis/expansion.js';
import { notedFor } from '../core/handlers/result.js';
import type { CallEvent, ResultEvent } from '../core/model/events.js';
import type { Facts, MachineFacts, TrustedFile } from '../core/model/facts.js';
import type { Expansion } from '../core/model/policy.js';
import { resolveCall } from '../core/model/tools.js';
import { visitOf } from '../core/origins/site.js';
import { userText } from '../core/origins/user.js';
import { liveMarks } from '../core/state/marks.js';
import { atWorst } from '../core/state/pending.js';
import type { State } from '../core/state/state.js';
import { findProjectRules } from './project-rules.js';
import { movedFolders, movingVariables } from './protected-paths.js';

/** Runs synchronous work on the session as the event finds it, within the event's deadline. */
export type OnSession = <T>(work: (state: State) => T) => Promise<T>;

/** A session with no folder has no project: nothing can lie under this. */
const NO_ROOT = '/dev/null/project';

/** Importing a module again still resolves its name, which a resident process would pay for on every call. */
let workspace: Expander | undefined;
let handles: Facts['handles'];

async function expanderFor(kind: Expansion['as'], inCi?: unknown): Promise<Expander> {
  if (kind === 'sql') return (await import('../analysis/sql/index.js')).expander;
  if (inCi) return (await import('../analysis/ci/index.js')).expander;
  workspace ??= (await import('../analysis/workspace/index.js')).expander;
  return workspace;
}

function contextOf(state: State): ExpansionContext {
  const view = atWorst(state);
  let trusted: TrustedFile[] | undefined;
  const { root = NO_ROOT, exposed, readPrivate = false } = view.summary;
  return {
    policy: state.policy,
    root,
    cwd: state.event.cwd ?? root,
    userHome: state.facts.userHome ?? '',
    movedFolders,
    movingVariables,
    exposed: exposed !== undefined,
    readPrivate,
    given: view.summary.context,
    history: view.note('workspace') ?? {},
    marks: liveMarks(view),
    now: state.now,
    trusted: () => (trusted ??= view.note('trusted') ?? []),
    compared: state.event.type === 'call' && state.event.host?.compares,
    userText: () => userText(view),
  };
}

export async function baselineOf(onSession: OnSession): Promise<Facts['baseline']> {
  const expander = await expanderFor('path');
  return onSession((state) => expander.baseline?.(contextOf(state)));
}

async function ofCall(
  state: State,
  event: CallEvent | ResultEvent,
  onSession: OnSession,
  recorded?: MachineFacts,
): Promise<Partial<Facts>> {
  const { tool, args, rules } = resolveCall(state.policy, event.tool, event.args);
  const isYaml = event.type === 'result' && rules?.result.format === 'yaml';
  const parser: Partial<Facts> = isYaml ? { parseYaml: (await import('../core/label/formats/yaml.js')).parseYaml } : {};
  if (event.type === 'result' && state.policy.usesSite && visitOf({ tool, args, rules }))
    parser.pagesIn = (await import('../text/site-links.js')).pagesIn;
  if (event.host?.canReveal) parser.handles = handles ??= await import('../core/handles/index.js');
  const expansion = rules?.expand;
  if (!expansion || (expansion.with && args[String(expansion.with)] === undefined)) return parser;
  const known = event.type === 'result' ? (await onSession((now) => notedFor(now, event))).steps : recorded?.steps;
  // Most commands change no file, and their results then need no analysis at all.
  if (known && (recorded || !known.some((step) => 'fileChanges' in step))) return { steps: known, ...parser };
  const expander = await expanderFor(expansion.as, state.policy.workspace.ci);
  await expander.ready?.();
  return onSession((now) => {
    const context = contextOf(now);
    const steps = known ?? expander.expand({ tool, args, expansion }, context);
    return { steps, workspace: expander.changeOf?.(steps, context, event.type === 'result'), ...parser };
  });
}

/** Opaque code's files are found at its result, which may be what was lost. */
async function leftBehind(onSession: OnSession): Promise<Facts['leftBehind']> {
  const expander = await expanderFor('path');
  return onSession((state) => {
    const steps = (state.summary.pending ?? []).flatMap(({ steps, digest, id }) =>
      steps === 'noted' ? (state.note('awaited', `${digest}:${id}`)?.steps ?? []) : (steps ?? []),
    );
    const change = expander.changeOf?.(steps, contextOf(state), true);
    // They may not have run, so they clear nothing.
    return change && { ...change, history: {}, removed: [], written: [] };
  });
}

/** `recorded` stands in for the machine. */
export async function gather(state: State, onSession: OnSession, recorded?: MachineFacts): Promise<Partial<Facts>> {
  const { event, past, policy, summary } = state;
  const facts = event.type === 'call' || event.type === 'result' ? await ofCall(state, event, onSession, recorded) : {};
  // An exposed session could have loosened the project's rules, so it keeps those that it has.
  const readsRules =
    (past !== 'kept' && !summary.tightened) || (event.type === 'prompt' && !atWorst(state).summary.exposed);
  if (recorded)
    return { ...recorded, ...facts, projectRules: readsRules ? (recorded.projectRules ?? null) : undefined };
  if (summary.root === undefined) return facts;
  if ((state.hasLost || event.type === 'lost') && policy.usesWorkspace) facts.leftBehind = await leftBehind(onSession);
  const trusted = () =>
    onSession((now) => ({ files: now.note('trusted') ?? [], before: now.note('projectRules')?.loosened }));
  if (readsRules) {
    const own = [...policy.files, `${state.facts.userHome}/.weir/policy.yaml`];
    facts.unread = [];
    facts.projectRules = (await findProjectRules(summary.root, own, { policy, trusted }, facts.unread)) ?? null;
  }
  if (past !== 'kept' && !summary.exposed && policy.usesWorkspace) {
    const expander = await expanderFor('path');
    facts.inherited = await onSession((now) => expander.inherited?.(contextOf(now)));
  }
  return facts;
}
