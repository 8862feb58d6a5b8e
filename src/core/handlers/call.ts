import { redactSecrets } from '../../text/secrets.js';
import { canonical } from '../../text/values.js';
import { flatten } from '../../text/words.js';
import { spend } from '../checks/budget.js';
import { type Action, type DraftFinding, quoted } from '../checks/check.js';
import { opaqueRun } from '../containment.js';
import { decide, type Judgement } from '../decide.js';
import { Redactor } from '../label/redact.js';
import { type Leaf, leavesOfCall } from '../model/arguments.js';
import type { Args, CallEvent, Finding, Json } from '../model/events.js';
import type { ToolRules } from '../model/policy.js';
import type { Reply } from '../model/replies.js';
import type { Step } from '../model/steps.js';
import { acts } from '../model/tools.js';
import { isWeak } from '../origins/index.js';
import { noteConfined } from '../state/confinement.js';
import { exposureBy } from '../state/exposure.js';
import { noteWritten, sharedStoreOf } from '../state/laundering.js';
import { noteWorkspace } from '../state/marks.js';
import { addPending, atWorst, digestOf, riskOf } from '../state/pending.js';
import { asAnswered, questionFor, resumed, type StoredQuestion } from '../state/questions.js';
import { forgetChanged } from '../state/records.js';
import type { State, View } from '../state/state.js';
import { takeYes } from '../state/yeses.js';
import { deliver } from './delivery.js';
import { noteScheduled } from './prompt.js';

const SHORTEST_SIGHTING = 5;
const MAX_SIGHTINGS = 25;
const MAX_FINDINGS = 100;
const MAX_STOPPED = 50;
/** Longer steps wait in a note, so that the summary stays small. */
const INLINE_CHARACTERS = 400;

/** What to search outside text for, to say where a value was seen. */
export function soughtFor(value: string): string | undefined {
  const flat = flatten(redactSecrets(value.slice(0, 500)).replace(/^\w+:\/\//, ''));
  return flat.length >= SHORTEST_SIGHTING ? flat : undefined;
}

function explained(view: View, redactor: Redactor, drafts: DraftFinding[]): Finding[] {
  return drafts.map(({ whole, approval: _, remembered: __, ...finding }, index) => {
    const sought = whole && index < MAX_SIGHTINGS && soughtFor(whole);
    const found = sought && view.find(sought, 'recent');
    const place = found && found.seq !== undefined && view.note('place', String(found.seq));
    const seen = place ? { ...found, place } : found;
    // Another argument may repeat a secret one.
    const value = finding.value && redactor.within(finding.value);
    // A yes is not offered for a value that the question hides.
    const hidden = value !== finding.value && { value, reusable: undefined, remember: undefined };
    // Quoting may respell it.
    const message = hidden
      ? finding.message.replace(quoted(finding.value ?? ''), () => quoted(value ?? ''))
      : finding.message;
    return { ...finding, message: redactor.within(message), ...hidden, ...(seen && { seen }) };
  });
}

function contentOf(leaves: Leaf[]): string[] {
  return leaves.flatMap(({ value, rules }) => (rules.role === 'content' && typeof value === 'string' ? [value] : []));
}

/** Without options and short names, such as a branch's, which would make each listing outside text. */
function sentencesIn(leaves: Leaf[]): string[] {
  const lines = contentOf(leaves).flatMap((text) => text.replace(/^--[\w-]+=/gm, '').split('\n'));
  return lines.filter((line) => / |.{40}/.test(line));
}

/** What later sessions must know of a call that runs: the prompt that it schedules, and the text that it writes. */
export function noteRunning(
  state: State,
  view: View,
  { actions: [call, ...steps], args }: Judgement,
  approved: boolean,
): void {
  noteScheduled(state, view, call);
  if (!view.summary.exposed) return;
  // A yes to one step of a line is none to the text that another leaves.
  for (const action of approved ? steps : [call, ...steps])
    for (const shared of sharedStoreOf(action)) noteWritten(state, shared, sentencesIn(action.leaves), []);
  const stored = steps.flatMap(({ step }) => step?.storedTexts ?? []);
  // Files are followed by path, in the workspace.
  if (approved || stored.length > 0 || !acts(call.rules) || (steps.length > 0 && call.rules?.expand?.as !== 'sql')) {
    noteWritten(state, call, stored, []);
    return;
  }
  const texts = contentOf(args ? leavesOfCall({ ...call, args }) : call.leaves);
  const steered = call.leaves.filter(
    ({ value, voucher }) => voucher && isWeak(voucher) && canonical(value).type !== 'text',
  );
  noteWritten(
    state,
    call,
    texts,
    steered.map(({ value }) => value),
  );
}

/** Steps as they may be stored. Cut short, they might lose what makes them strict. */
function storable(steps: Step[] | undefined): Step[] | undefined {
  const redactor = new Redactor();
  const copyOf = <T>(value: T): T => redactor.json(JSON.parse(JSON.stringify(value)) as Json) as T;
  const kept = steps && copyOf(steps);
  // A file is marked under its true name, however much that looks like a password.
  redactor.hides = String;
  for (const [index, step] of (steps ?? []).entries())
    if ('fileChanges' in step) Object.assign(kept?.[index] ?? {}, copyOf({ fileChanges: step.fileChanges }));
  return redactor.truncated ? undefined : kept;
}

/** What a result needs of them. */
function slim(steps: Step[], rules: ToolRules | undefined): Step[] {
  const readsArgs = rules?.result.sets.some(({ within }) => Object.values(within).flat(2).includes('$steps'));
  const each = steps.map(
    ({ args, label, does, workspace, spellings, unasked, writes, mentions, storedTexts, folder, ...rest }) =>
      JSON.stringify({ label: rest.output === 'local' ? undefined : label, args: readsArgs ? args : {}, ...rest }),
  );
  return [...new Set(each)].map((step) => JSON.parse(step));
}

/** What follows from a call that has passed, or that will run if the host's user says yes. */
function letThrough(
  state: State,
  view: View,
  call: CallEvent,
  judgement: Judgement,
  question: StoredQuestion | undefined,
): void {
  const { policy, facts } = state;
  const [{ actions, shares }, { id, tool, agent, host = {} }] = [judgement, call];
  const asking = question?.status === 'pending';
  spend(state, shares, 1);
  noteConfined(state, actions[0], { policy, view, facts });
  for (const action of actions) forgetChanged(state, action);
  noteRunning(state, view, judgement, question !== undefined);
  facts.handles?.noteFilled(state, call, judgement);
  noteWorkspace(state, facts.workspace, question?.findings);

  const risk = host.mediated ? {} : riskOf(actions[0], facts.steps);
  const exposes = (!asking && facts.steps?.some((step) => step.exposes)) || (host.mayGoUnreported && risk.exposed);
  state.needsBaseline ||= !view.summary.exposed && Boolean(exposes || risk.exposed);
  if (exposes) state.restrict({ exposed: exposureBy(tool, facts.steps) });
  if (host.mayGoUnreported) state.restrict({ readPrivate: facts.steps?.some((step) => step.private) });

  if (Object.keys(risk).length + shares.length === 0 && !facts.steps && !question) return;
  const digest = digestOf(state, policy.mode !== 'observe' && judgement.args ? { tool, args: judgement.args } : call);
  const steps = storable(asking ? facts.steps : facts.steps && slim(facts.steps, judgement.actions[0]?.rules));
  const noted = steps && (asking || JSON.stringify(steps).length > INLINE_CHARACTERS);
  // Without an id, no result can be told to be this call's, and so none means yes.
  const findings = asking && id !== undefined ? question.findings : undefined;
  if (noted || question)
    state.set('awaited', `${digest}:${id}`, {
      question: asking && !findings ? undefined : question?.id,
      findings,
      steps: noted ? steps : undefined,
    });
  addPending(state, {
    id,
    tool,
    digest,
    agent,
    seq: state.summary.seq,
    risk,
    steps: noted ? 'noted' : steps,
    shares: shares.length > 0 ? shares : undefined,
    question: asking ? question.id : undefined,
  });
}

function yesesOf(actions: Action[], own: string | undefined): string[] | undefined {
  const all = actions.flatMap(({ yes, leaves }) => [yes, ...leaves.map((leaf) => leaf.yes)]);
  const ids = [...new Set([own, ...all])].flatMap((id) => id || []);
  return ids.length > 0 ? ids : undefined;
}

export function onCall(state: State, call: CallEvent): Reply {
  const { policy, facts } = state;
  const [{ mode }, { tool, host }] = [policy, call];
  if (facts.steps?.some(({ exposes }) => exposes === 'before')) {
    state.needsBaseline ||= !atWorst(state).summary.exposed;
    state.restrict({ exposed: { tool: "a download or a stranger's checkout", field: '' } });
  }
  const view = atWorst(state);
  const judgement = (facts.handles?.decideFilled ?? decide)(policy, view, call, facts);
  const resumes = call.resumes === undefined ? undefined : resumed(state, call, call.resumes);
  if (resumes && 'rule' in resumes) Object.assign(judgement, { verdict: 'deny', findings: [resumes] });
  const [{ verdict, actions }, redactor] = [judgement, new Redactor()];
  const redacted = (): Args => redactor.args(policy, tool, call.args);
  // A call that passes needs them only for its record, which replay never makes.
  const args = judgement.findings.length > 0 ? redacted() : undefined;
  const findings = explained(view, redactor, judgement.findings);
  const asked = asAnswered(state, call, findings);
  // A reviewer must see what would be sent, and not its handle.
  const toReview = (): Args =>
    judgement.filled && judgement.args ? redactor.args(policy, tool, judgement.args) : (args ?? redacted());
  const question =
    verdict === 'ask' && mode !== 'observe'
      ? questionFor(
          state,
          asked,
          { args: toReview(), truncated: redactor.truncated || undefined },
          findings,
          view.summary.exposed,
        )
      : // A yes is spent even by a call that no longer needs it.
        verdict === 'pass' && resumes && 'id' in resumes
        ? resumes
        : undefined;
  const decision = deliver(state, asked, verdict, findings, question);
  const { id, outcome } = decision;

  // A later decision on the same call replaces the question: a result after a refusal approves nothing.
  const awaited = state.summary.asked && `${digestOf(state, call)}:${call.id}`;
  if (awaited && state.note('awaited', awaited)) state.set('awaited', awaited, undefined);
  const isApproved = question?.status === 'approved';
  if (isApproved) takeYes(state, question, question.findings, judgement.findings);
  if (outcome === 'deny') state.update({ refusals: (state.summary.refusals ?? 0) + 1 });
  else letThrough(state, view, call, judgement, question);
  if (outcome !== 'pass' && state.summary.root !== undefined)
    state.update({ stopped: [...new Set([...(state.summary.stopped ?? []), id])].slice(-MAX_STOPPED) });

  const effects = actions.every(({ rules }) => rules)
    ? [...new Set(actions.flatMap(({ rules }) => rules?.effects ?? []))]
    : undefined;
  const steps = facts.steps && [...new Set(facts.steps.map((step) => step.tool))];
  state.record(() => ({
    type: 'call',
    id: call.id,
    tool,
    args: args ?? redacted(),
    host,
    resumes: call.resumes,
    truncated: redactor.truncated || undefined,
  }));
  state.record(() => ({
    type: 'decision',
    id,
    call: call.id,
    tool,
    verdict,
    outcome,
    findings: findings.slice(0, MAX_FINDINGS),
    mode,
    policy: policy.hash,
    effects,
    steps,
    yes: outcome === 'deny' ? undefined : yesesOf(actions, isApproved ? id : undefined),
  }));
  if (outcome !== 'deny' && judgement.args && mode !== 'observe') decision.args = judgement.args;
  const notice = outcome !== 'deny' && facts.handles?.passedOn(view, judgement);
  if (notice) decision.notice = notice;
  const opaque = outcome === 'deny' ? undefined : opaqueRun(actions, judgement.sandbox, state, view);
  return { decision, effects, steps, opaque };
}
