/** The state machine: what one event does to one session. */
import { onAnswer } from './handlers/answer.js';
import { onApproval } from './handlers/approval.js';
import { onCall } from './handlers/call.js';
import { onPrompt } from './handlers/prompt.js';
import { onResult } from './handlers/result.js';
import { Redactor, redactedContext } from './label/redact.js';
import { WeirError } from './model/errors.js';
import type { GuardEvent, JournalRecord, Json } from './model/events.js';
import type { Facts } from './model/facts.js';
import type { Policy } from './model/policy.js';
import type { Reply } from './model/replies.js';
import { tighten } from './model/tighten.js';
import { withContext } from './state/context.js';
import { noteFolders, noteWorkspace } from './state/marks.js';
import { assumeRan, atWorst, beginCall } from './state/pending.js';
import { type OutsideText, type Past, State, type Stored, type Writes } from './state/state.js';
import {
  damagedSummary,
  forkOf,
  isErased,
  join,
  LOST_RESULT,
  newSummary,
  readSummary,
  SERVING,
  type Summary,
  UNSEEN_PARENT,
  UNSEEN_PAST,
} from './state/summary.js';

export interface Transition {
  reply: Reply;
  change: {
    summary: Summary;
    /** First drop the session's notes and text, or replace them with its parent's. */
    notes?: 'drop' | 'copy-parent';
    writes: Writes;
    texts(): OutsideText[];
  };
  records(): JournalRecord[];
  /** The step does not stand: take it again with `facts.baseline`. */
  needsBaseline: boolean;
}

/** A session that Weir has not met is clean only if the event shows that nothing came before. */
function pastOf(stored: Stored, event: GuardEvent): [Past, Summary] {
  const [kept, source] = [readSummary(stored.summary), event.type === 'start' ? event.source : undefined];
  if (source === 'clear')
    return [
      'cleared',
      {
        ...newSummary(kept?.root ?? event.cwd, kept?.seq ?? stored.seq),
        context: (kept ?? readSummary(stored.read('tombstones', event.session)))?.context,
      },
    ];
  const found = readSummary(stored.found);
  if (found) return [found.damaged ? 'damaged' : 'swept', { ...join(found, kept ?? {}), seq: kept?.seq ?? 0 }];
  if (kept) return ['kept', kept];
  if (stored.damaged || stored.summary !== undefined) return ['damaged', damagedSummary(event.cwd, stored.seq)];
  const tombstone = stored.read('tombstones', event.session);
  if (tombstone) return ['swept', readSummary(tombstone) ?? damagedSummary(event.cwd)];
  if (stored.parent) return ['forked', forkOf(stored.parent)];
  return ['none', join(newSummary(event.cwd), event.type === 'prompt' || source === 'new' ? {} : UNSEEN_PAST)];
}

function lose(state: State): void {
  state.needsBaseline ||= !atWorst(state).summary.exposed;
  state.restrict(LOST_RESULT);
  state.hasLost = true;
  noteWorkspace(state, state.facts.leftBehind);
  assumeRan(state);
  state.record(() => ({ type: 'lost' }));
}

/** The session as the event finds it. The guard looks at this to know which facts to gather. */
export function open(policy: Policy, stored: Stored, event: GuardEvent, facts: Facts): State {
  const [past, summary] = pastOf(stored, event);
  const state = new State(policy, summary, past, stored, event, facts);
  // Only a session that is new to Weir can take over its parent's notes.
  if (event.type === 'start' && event.source === 'fork' && past !== 'forked') {
    state.restrict(UNSEEN_PARENT);
    if (stored.parent) state.restrict(forkOf(stored.parent));
    state.restrict({ assumed: stored.parent?.held });
  }
  if (stored.owesLoss && past !== 'cleared' && event.type !== 'lost') lose(state);
  if (facts.projectRules || (facts.projectRules === null && summary.tightened)) {
    state.set('projectRules', '', facts.projectRules ?? undefined);
    state.update({ tightened: facts.projectRules !== null });
  }
  const rules = state.summary.tightened && state.note('projectRules');
  if (rules) state.policy = tighten(policy, rules);
  if ((event.type === 'start' || event.type === 'prompt') && event.context)
    state.update({ context: withContext(state.summary, event.context, event.wholeContext) });
  if (policy.prompts === 'caller' && !state.summary.caller) {
    state.needsBaseline ||= !state.summary.exposed;
    state.restrict(SERVING);
  }
  // The model has read a stranger's prompt, even if that never came here.
  if (event.type === 'call' && state.policy.prompts === 'outside' && !state.summary.exposed)
    state.restrict(UNSEEN_PAST);
  if (event.type === 'call') beginCall(state, event);
  return state;
}

function handle(state: State, event: GuardEvent): Reply {
  switch (event.type) {
    case 'start':
      noteFolders(state, event.folders);
      state.record(() => ({
        type: 'start',
        source: event.source,
        parent: event.parent,
        folders: event.folders,
        context: redactedContext(event.context),
      }));
      return {};
    case 'prompt':
      return onPrompt(state, event);
    case 'call':
      return onCall(state, event);
    case 'result':
      return onResult(state, event);
    case 'lost':
      lose(state);
      return {};
    case 'answer':
      return onAnswer(state, event);
    case 'approval':
      return onApproval(state, event);
  }
}

/** The event's own record keeps what was found on the machine, so that replay needs nothing else. */
function withFacts(record: JournalRecord, { event, policy, facts, past, found: summary }: State): JournalRecord {
  if (record.type !== event.type) return record;
  const { inherited, baseline } = facts;
  const found = {
    steps: event.type === 'call' ? facts.steps : undefined,
    projectRules: facts.projectRules ?? undefined,
    inherited,
    baseline,
    found: past === 'damaged' || past === 'swept' ? summary : undefined,
  };
  if (Object.values(found).every((fact) => fact === undefined))
    return Object.assign(record, { facts: { policy: policy.hash } });
  const redactor = new Redactor();
  if ('args' in event && found.steps) redactor.args(policy, event.tool, event.args);
  const kept = redactor.json(JSON.parse(JSON.stringify(found)) as Json) as object;
  return redactor.truncated ? record : Object.assign(record, { facts: { policy: policy.hash, ...kept } });
}

export function step(policy: Policy, stored: Stored, event: GuardEvent, facts: Facts): Transition {
  // To go on would store its history again, and to start afresh would forget what its model has read.
  if (stored.summary === undefined && isErased(stored.read('tombstones', event.session)))
    throw new WeirError('session.erased', 'this conversation was erased', 'Start one under a new name.');
  const state = open(policy, stored, event, facts);
  if (facts.inherited !== undefined) {
    state.needsBaseline = true;
    state.restrict({
      exposed: { tool: facts.inherited, field: '', relayed: facts.inherited.startsWith('/') || undefined },
    });
  }
  if (facts.baseline) {
    const { values, ...found } = facts.baseline;
    state.set('workspace', '', { ...state.note('workspace'), ...found });
    for (const value of values) state.set('workspaceValue', value.toLowerCase(), 1);
  }
  const reply = handle(state, event);
  const { summary, writes, emptied, past } = state;
  const notes = emptied ? 'drop' : past === 'forked' ? 'copy-parent' : undefined;
  return {
    reply,
    change: { summary, notes, writes, texts: () => state.texts.flatMap((make) => make()) },
    records: () => state.records.map((make) => withFacts(make(), state)),
    needsBaseline: state.needsBaseline && !facts.baseline && policy.usesWorkspace && summary.root !== undefined,
  };
}
