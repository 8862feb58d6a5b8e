import { withinSeconds } from '../analysis/time-limit.js';
import type { DraftFinding } from '../core/checks/check.js';
import { afterApproval, afterRunning, decide, type Judgement } from '../core/decide.js';
import { questionText, refusalText, withoutDialog } from '../core/messages.js';
import { describeError, WeirError } from '../core/model/errors.js';
import type { Args, CallEvent, Finding, Verdict } from '../core/model/events.js';
import { LIMITS } from '../core/model/limits.js';
import type { Step } from '../core/model/steps.js';
import { serverOf } from '../core/model/tools.js';
import { redactSecrets } from '../text/secrets.js';
import { flatten } from '../text/words.js';
import type { CallOptions, Decision, Input, Question } from './api.js';
import { awaitAnswer, callDigest, forgetAwaited, openQuestion, spendApproval, standingQuestion } from './approvals.js';
import type { Context } from './context.js';
import { badEvent, checkName, withSession } from './opening.js';
import { newId } from './questions.js';
import { Redactor } from './redact.js';
import type { Session, View } from './session.js';
import { type Expanded, expand, expose } from './steps.js';

type Call = Input<CallEvent>;

const SHORTEST_SIGHTING = 5;
const MAX_SIGHTINGS = 5;
const MAX_FINDINGS = 100;
const DECISION_SECONDS = 8;

export function checkCall({ tool, args, id }: Pick<Call, 'tool' | 'args' | 'id'>): void {
  checkName(tool, 'tool');
  if (id !== undefined) checkName(id, 'id');
  if (typeof args !== 'object' || args === null || Array.isArray(args)) throw badEvent('needs an object as its `args`');
}

export async function judge(
  session: Session,
  call: Pick<Call, 'tool' | 'args'>,
  steps: Step[] | undefined,
): Promise<Judgement> {
  const { protectedPaths, userHome } = session.context;
  const facts = { now: session.now, steps, protectedPaths, userHome };
  try {
    const size = JSON.stringify(call.args).length;
    const decideInTime = (view: View): Judgement => {
      const judgement = withinSeconds(DECISION_SECONDS, size, () =>
        decide(session.policy, view, call, { copied: view.copied, ...facts }),
      );
      if (judgement) return judgement;
      throw new WeirError(
        'call.too-slow',
        `the call could not be decided within ${DECISION_SECONDS} s`,
        'Make smaller calls.',
      );
    };
    return await session.computeShared(decideInTime, ({ reservation }) => reservation);
  } catch (error) {
    if (!(error instanceof RangeError)) throw error;
    const limits = `${LIMITS.callCharacters} characters, ${LIMITS.callValues} values, ${LIMITS.depth} levels`;
    throw new WeirError('call.too-large', `the call's arguments are past a limit (${limits})`, 'Make smaller calls.');
  }
}

export async function noteRunning(session: Session, judgement: Judgement, approved: boolean): Promise<void> {
  const change = await session.computeShared(
    (view) => afterRunning(session.policy, view, judgement, approved),
    (itself) => itself,
  );
  session.apply(change);
}

/** Adds where each doubtful value was seen, and drops the value itself. */
async function explain({ transaction }: Session, drafts: DraftFinding[]): Promise<Finding[]> {
  const findings: Finding[] = [];
  for (const { whole = '', ...finding } of drafts) {
    const sought =
      findings.length < MAX_SIGHTINGS ? flatten(redactSecrets(whole.slice(0, 500)).replace(/^\w+:\/\//, '')) : '';
    const seen = sought.length >= SHORTEST_SIGHTING ? await transaction.findText(sought, 'recent') : undefined;
    findings.push(seen ? { ...finding, seen } : finding);
  }
  return findings;
}

/** An MCP server's error text is outside text, however far its results are trusted. */
function mayReturnOutsideText({ actions: [call] }: Judgement, steps: Step[] | undefined): boolean {
  if (steps?.length && steps.every(({ output }) => output === 'local')) return false;
  if (!call?.rules || serverOf(call.tool) !== '') return true;
  return !call.rules.result.sets.some(
    ({ records, rules: [always] }) => records.length === 0 && always?.trusted.some((path) => path.length === 0),
  );
}

/** What follows from a call that has passed, or that will run if the host's user says yes. */
async function letThrough(
  session: Session,
  call: Call,
  { judgement, expanded }: { judgement: Judgement; expanded: Expanded | undefined },
  how: { approved: boolean; asking: boolean; mayGoUnreported: boolean },
): Promise<void> {
  const { cwd } = session.place;
  session.apply(judgement.reservation);
  await noteRunning(session, judgement, how.approved || how.asking);
  await expanded?.note({ ran: false, approved: how.approved || how.asking });
  if (expanded && cwd !== undefined) session.apply({ summary: { running: { call: callDigest(call), cwd } } });
  if (!how.asking && expanded?.steps.some(({ exposes }) => exposes))
    await expose(session, { tool: call.tool, field: '' });
  if (!how.mayGoUnreported) return;
  if (mayReturnOutsideText(judgement, expanded?.steps)) await expose(session, { tool: call.tool, field: '' });
  if (expanded?.steps.some((step) => step.private)) session.apply({ summary: { readPrivate: true } });
}

function outcomeOf(
  { context: { mode } }: Session,
  verdict: Verdict,
  question: Question | undefined,
  canAsk: boolean,
): Verdict {
  if (mode === 'observe' || verdict === 'pass' || question?.status === 'approved') return 'pass';
  return question?.status === 'pending' && canAsk && mode === 'interactive' ? 'ask' : 'deny';
}

async function questionFor(session: Session, call: Call, args: Args, findings: Finding[]): Promise<Question> {
  const standing = await standingQuestion(session, call, findings);
  if (standing) return standing;
  const { policy, now, summary } = session;
  const question: Question = {
    id: newId(call.session),
    session: call.session,
    tool: call.tool,
    args,
    message: questionText(policy, findings, summary.exposed),
    findings,
    status: 'pending',
    time: now,
    expires: now + policy.approvalLifetime,
  };
  openQuestion(session, call, question);
  return question;
}

async function decideIn(
  session: Session,
  call: Call,
  { canAsk = false, mayGoUnreported = false }: CallOptions,
): Promise<Decision> {
  const { policy, context } = session;
  const expanded = await expand(session, call);
  if (expanded?.steps.some(({ exposes }) => exposes === 'before'))
    await expose(session, { tool: "a download or a stranger's checkout", field: '' });
  const judgement = await judge(session, call, expanded?.steps);
  const { verdict, actions } = judgement;
  const findings = verdict === 'pass' ? [] : await explain(session, judgement.findings);
  const redactor = new Redactor();
  const args = redactor.args(policy, call.tool, call.args);
  const asks = verdict === 'ask' && context.mode !== 'observe';
  const question = asks ? await questionFor(session, call, args, findings) : undefined;
  const [id, outcome] = [question?.id ?? newId(call.session), outcomeOf(session, verdict, question, canAsk)];
  const approved = question?.status === 'approved';

  if (question && approved) {
    spendApproval(session, call, question);
    session.apply(await session.compute((view) => afterApproval(policy, view, judgement, findings, session.now)));
  } else if (question && outcome === 'ask') awaitAnswer(session, call, question);
  else await forgetAwaited(session, call);
  if (outcome === 'deny') session.apply({ summary: { refusals: (session.summary.refusals ?? 0) + 1 } });
  else
    await letThrough(session, call, { judgement, expanded }, { approved, asking: outcome === 'ask', mayGoUnreported });

  session.record({ type: 'call', id: call.id, tool: call.tool, args, truncated: redactor.truncated || undefined });
  session.record({
    type: 'decision',
    id,
    call: call.id,
    tool: call.tool,
    verdict,
    outcome,
    findings: findings.slice(0, MAX_FINDINGS),
    mode: context.mode,
    policy: policy.hash,
    effects: actions.every(({ rules }) => rules)
      ? [...new Set(actions.flatMap(({ rules }) => rules?.effects ?? []))]
      : undefined,
    steps: expanded && [...new Set(expanded.steps.map(({ tool }) => tool))],
  });
  // Nobody is asked in autonomous mode, but the user can still say yes afterwards.
  const isOpen = question?.status === 'pending';
  const decision = { id, outcome, verdict, findings, approvable: isOpen && context.mode === 'interactive' };
  if (outcome === 'deny') {
    const declined = question?.status === 'declined' ? '\nThe user was asked, and said no.' : '';
    return { ...decision, message: refusalText(policy, findings, id, isOpen) + declined };
  }
  const cut = context.mode === 'observe' ? undefined : judgement.args;
  return {
    message: outcome === 'ask' ? `${question?.message}\n${withoutDialog(id)}` : '',
    ...decision,
    ...(cut && { args: cut }),
  };
}

/** Never rejects: what cannot be decided or stored is refused, in every mode. */
export async function decideCall(context: Context, call: Call, options: CallOptions): Promise<Decision> {
  try {
    checkCall(call);
    return await withSession(context, call, { past: 'unknown' }, (session) => decideIn(session, call, options));
  } catch (error) {
    const message = `Weir refused this call, and nothing ran: ${describeError(error)}`;
    return { id: '', outcome: 'deny', verdict: 'deny', findings: [], message, approvable: false };
  }
}
