import { hideInLinks } from '../../text/passwords.js';
import { flatten } from '../../text/words.js';
import { testContext } from '../checks/check.js';
import { decide } from '../decide.js';
import { isEntitled, NOT_THEIRS } from '../label/entitled.js';
import { type Labelled, labelResult } from '../label/labels.js';
import { Redactor } from '../label/redact.js';
import { withoutOutsideText } from '../label/withhold.js';
import type { Args, ResultEvent } from '../model/events.js';
import { LIMITS } from '../model/limits.js';
import type { Reply } from '../model/replies.js';
import type { Step } from '../model/steps.js';
import { acts, resolveCall } from '../model/tools.js';
import { eachText, isEmpty, pathOf } from '../model/tree.js';
import { noteVouchers } from '../origins/index.js';
import { remotesOf } from '../origins/workspace.js';
import { exposureBy } from '../state/exposure.js';
import { isLaundered, launderedIn, sharedStoreOf } from '../state/laundering.js';
import { noteWorkspace } from '../state/marks.js';
import type { Notes } from '../state/notes.js';
import { atWorst, digestOf, type PendingCall, pendingFor, settle } from '../state/pending.js';
import { notePrivate } from '../state/private-values.js';
import { noteRecords } from '../state/records.js';
import type { OutsideText, State, View } from '../state/state.js';
import { takeYes } from '../state/yeses.js';
import { noteRunning } from './call.js';

const SHORTEST_KEPT = 5;
const UNREAD = { parts: [], outside: undefined, private: false };

/** What was noted when the result's call went ahead. The steps are those of that moment, whatever the disk holds now. */
export function notedFor(
  state: State,
  result: ResultEvent,
): { pending?: PendingCall; awaited?: Notes['awaited']; steps?: Step[] } {
  const { call: pending, exact } = pendingFor(state, result) ?? {};
  const noted = state.summary.asked || pending?.steps === 'noted';
  const awaited = noted ? state.note('awaited', `${digestOf(state, result)}:${result.id}`) : undefined;
  return {
    pending,
    awaited,
    steps: awaited?.steps ?? (exact && pending?.steps !== 'noted' ? pending?.steps : undefined),
  };
}

/** What the call itself did, now that it is known to have run. */
function afterRunning(
  state: State,
  view: View,
  result: ResultEvent,
  { pending, awaited }: ReturnType<typeof notedFor>,
): void {
  const { policy, facts } = state;
  const { rules } = resolveCall(policy, result.tool, result.args);
  const { question: id, findings } = awaited ?? {};
  const question = id === undefined ? undefined : state.note('question', id);
  if (id && findings) {
    const inHost = { by: 'host', via: 'host' };
    state.record(() => ({ type: 'approval', decision: id, approved: true, ...inHost }));
    // A reviewer's yes that came first keeps its name, and its limit.
    const answer = question?.status === 'approved' ? {} : { ...inHost, answered: state.now };
    if (question) takeYes(state, { ...question, ...answer }, findings, decide(policy, view, result, facts).findings);
  } else if (
    !id &&
    !pending &&
    !result.host?.mediated &&
    rules &&
    (view.summary.exposed || rules.schedules) &&
    acts(rules) &&
    !facts.steps
  ) {
    // The call may have run in spite of a refusal, or before the guard was wired.
    noteRunning(state, view, decide(policy, view, result, facts), false);
  }
  noteWorkspace(state, facts.workspace, findings ?? question?.findings);
  if (facts.steps?.some(({ exposes }) => exposes)) state.restrict({ exposed: { tool: result.tool, field: '' } });
}

function outsideTexts({ call, parts }: Labelled, redactor: Redactor, seq: number): OutsideText[] {
  const texts: OutsideText[] = [];
  let left: number = LIMITS.resultCharacters;
  for (const part of parts) {
    eachText(part, (field) => {
      const whole = field.trusted || isEmpty(field) ? '' : String(field.value).slice(0, left);
      left -= whole.length;
      if (whole.length >= SHORTEST_KEPT)
        texts.push({ tool: call.tool, field: pathOf(field), seq, text: flatten(redactor.within(whole)) });
    });
  }
  return texts;
}

/** `withheld`: the model reads only the trusted fields. */
function learn(state: State, view: View, labelled: Labelled, withheld: boolean): void {
  const privateTexts: string[] = [];
  for (const part of labelled.private ? labelled.parts : [])
    eachText(
      part,
      (text) =>
        text.private && (text.trusted || !withheld) && text.value !== null && privateTexts.push(String(text.value)),
    );
  noteVouchers(state, view, labelled);
  noteRecords(state, labelled);
  if (privateTexts.length > 0) notePrivate(state, privateTexts);
  const { call, outside: field } = labelled;
  const { seq } = state.summary;
  const exposed = field === undefined || withheld ? undefined : exposureBy(call.tool, state.facts.steps, field);
  if (exposed?.place) state.set('place', String(seq), exposed.place);
  state.restrict({
    exposed: exposed && { ...exposed, seq },
    readPrivate: labelled.private && (!withheld || privateTexts.length > 0),
  });
}

export function onResult(state: State, result: ResultEvent): Reply {
  const { policy, facts } = state;
  const { id, tool, opaque, failed, refused, structured, host } = result;
  const revealed = facts.handles?.onReveal(state, result);
  if (revealed) return revealed;
  const [noted, echoes] = [notedFor(state, result), facts.handles?.echoesIn(state, result)];
  // If calls have followed this one, the baseline from before it stands.
  const isLatest = !noted.pending?.risk?.exposed || noted.pending.seq + 2 === state.summary.seq;
  if (noted.pending) settle(state, noted.pending, !refused);
  if (noted.awaited) state.set('awaited', `${digestOf(state, result)}:${id}`, undefined);
  const view = atWorst(state, noted.pending?.seq);
  let labelled: Labelled | undefined;
  if (!refused) {
    afterRunning(state, view, result, noted);
    const call = resolveCall(policy, tool, result.args);
    const written =
      call.rules?.result.sets.length || facts.steps
        ? [call, ...sharedStoreOf(call)].flatMap((each) => launderedIn(state, each))
        : [];
    // The application gave these, so no caller can spoil another's by quoting it.
    const given = Object.values(view.summary.context ?? {});
    const wasWritten = (text: string): boolean => !given.includes(text) && isLaundered(written, text);
    labelled = labelResult(policy, result, {
      parseYaml: facts.parseYaml,
      steps: facts.steps,
      remotes: remotesOf(view),
      context: view.summary.context,
      isLaundered: written.length > 0 ? (text) => echoes?.(text) || wasWritten(text) : echoes,
    });
  }
  const isOthers =
    labelled && policy.mode !== 'observe' && !isEntitled(labelled, testContext(labelled.call, { policy, view }));
  const outside = labelled?.outside !== undefined;
  const withholds = labelled?.call.rules?.result.withhold === true || echoes !== undefined;
  const withheld = outside && host?.canReplace === true && policy.mode !== 'observe' && withholds;
  const replacement = isOthers
    ? {
        text: (result.text.length > 0 ? result.text : ['']).map((_, index) => (index === 0 ? NOT_THEIRS : '')),
        withheld: true,
      }
    : labelled &&
      withheld &&
      (facts.handles?.withHandles(state, result, labelled) ??
        withoutOutsideText(result, labelled, state.summary.caller));
  // Another caller's result vouches for nothing. Where the model reads it all the same, it restricts as any other.
  if (labelled && !isOthers) learn(state, view, labelled, withheld);
  else if (labelled)
    learn(state, view, { ...labelled, records: [], complete: false, ...(host?.canReplace && UNREAD) }, false);
  if (host?.reportsLater && id !== undefined && labelled && !outside) state.set('subagent', id, 1);
  state.needsBaseline ||= !view.summary.exposed && state.summary.exposed !== undefined && isLatest;

  const [redactor, { seq }] = [new Redactor(), state.summary];
  let args: Args | undefined;
  // It also teaches the redactor the call's secrets. Replay needs it only for outside text.
  const redacted = (): Args => (args ??= redactor.args(policy, tool, result.args));
  state.texts.push(() =>
    labelled && outside && !(replacement && host?.canReplace) && redacted()
      ? outsideTexts(labelled, redactor, seq)
      : [],
  );
  // Replay follows private data by its text. A link must still match the call that opens it.
  const recorded = (): Args => {
    const kept = redacted();
    if (labelled?.private) redactor.hides = hideInLinks;
    return kept;
  };
  state.record(() => ({
    type: 'result',
    id,
    tool,
    args: recorded(),
    text: result.text.map((text) => redactor.text(text)),
    structured: structured === undefined ? undefined : redactor.json(structured),
    opaque,
    failed,
    refused,
    host,
    labels: labelled ? redactor.labels(labelled) : [],
    truncated: redactor.truncated || undefined,
  }));
  const exposed = (state.summary.exposed ?? view.summary.exposed) !== undefined;
  return { labelled, labelling: { exposed, ...(replacement && { replacement }) } };
}
