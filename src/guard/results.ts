import { afterApproval } from '../core/decide.js';
import { type Labelled, type LabelOptions, labelResult } from '../core/label/labels.js';
import { learnFromResult } from '../core/label/learn.js';
import { trustedPart } from '../core/label/withhold.js';
import type { Json, ResultEvent } from '../core/model/events.js';
import { LIMITS } from '../core/model/limits.js';
import type { Step } from '../core/model/steps.js';
import { acts, resolveCall } from '../core/model/tools.js';
import { eachText, isEmpty, pathOf } from '../core/model/tree.js';
import { isLaundered, launderedIn } from '../core/state/laundering.js';
import type { OutsideText } from '../store/store.js';
import { redactSecrets } from '../text/secrets.js';
import { flatten } from '../text/words.js';
import type { Input, Labelling, ResultOptions } from './api.js';
import { callDigest, takeApproval } from './approvals.js';
import { checkCall, judge, noteRunning } from './calls.js';
import type { Context } from './context.js';
import { arriving, badEvent, withSession } from './opening.js';
import { Redactor } from './redact.js';
import type { Session } from './session.js';
import { expand, expose } from './steps.js';

type Result = Input<ResultEvent>;

const SHORTEST_KEPT = 5;

/** Each `import()` resolves its name anew, which a resident guard would pay for on every result. */
let hiddenText: Promise<typeof import('./hidden-text.js')> | undefined;

/** What the call itself did, now that it is known to have run. Returns its steps. */
async function settleCall(session: Session, result: Result, mediated: boolean): Promise<Step[] | undefined> {
  const { policy, summary } = session;
  const { rules } = resolveCall(policy, result.tool, result.args);
  const began = rules?.expand && summary.running?.call === callDigest(result) ? summary.running.cwd : undefined;
  const expanded = await expand(session, result, began);
  const approval = await takeApproval(session, result);
  const { findings } = approval ?? {};
  if (findings) {
    const judgement = await judge(session, result, expanded?.steps);
    session.apply(await session.compute((view) => afterApproval(policy, view, judgement, findings, session.now)));
  } else if (!approval && !mediated && rules && (summary.exposed || rules.schedules) && acts(rules) && !expanded) {
    // The call may have run in spite of a refusal, or before the guard was wired.
    await noteRunning(session, await judge(session, result, undefined), false);
  }
  await expanded?.note({ ran: true, approved: approval !== undefined });
  if (expanded?.steps.some(({ exposes }) => exposes)) await expose(session, { tool: result.tool, field: '' });
  return expanded?.steps;
}

async function label(session: Session, result: Result, steps: Step[] | undefined): Promise<Labelled> {
  const call = resolveCall(session.policy, result.tool, result.args);
  const options: LabelOptions = { steps };
  if (call.rules?.result.format === 'yaml')
    options.parseYaml = (await import('../core/label/formats/yaml.js')).parseYaml;
  if (call.rules?.result.sets.length || steps) {
    const written = await session.compute((view) => launderedIn(view, call));
    if (written.count > 0) options.isLaundered = (text) => isLaundered(written, text);
  }
  return labelResult(session.policy, result, options);
}

function outsideTexts({ call, parts }: Labelled, seq: number): OutsideText[] {
  const texts: OutsideText[] = [];
  let left: number = LIMITS.resultCharacters;
  for (const part of parts) {
    eachText(part, (field) => {
      const whole = field.trusted || isEmpty(field) ? '' : String(field.value).slice(0, left);
      left -= whole.length;
      if (whole.length >= SHORTEST_KEPT)
        texts.push({ tool: call.tool, field: pathOf(field), seq, text: flatten(redactSecrets(whole)) });
    });
  }
  return texts;
}

function withoutOutsideText({ text, structured }: Result, { parts }: Labelled): Labelling['replacement'] {
  const kept = parts.map(trustedPart);
  const asText = (part: Json): string => (typeof part === 'string' ? part : JSON.stringify(part));
  const last = kept[text.length];
  const data = structured !== undefined && typeof last === 'object' ? { structured: last } : {};
  return { text: kept.slice(0, text.length).map(asText), ...data, withheld: true };
}

function record(session: Session, result: Result, labelled: Labelled): void {
  const redactor = new Redactor();
  const { id, tool, opaque, failed, structured } = result;
  session.record({
    type: 'result',
    id,
    tool,
    args: redactor.args(session.policy, tool, result.args),
    text: result.text.map((text) => redactor.text(text)),
    structured: structured === undefined ? undefined : redactor.json(structured),
    opaque,
    failed,
    labels: redactor.labels(labelled),
    truncated: redactor.truncated || undefined,
  });
}

async function takeIn(
  session: Session,
  result: Result,
  { canReplace = false, mediated = false }: ResultOptions,
): Promise<{ labelled: Labelled; withheld: boolean; exposed: boolean }> {
  const labelled = await label(session, result, await settleCall(session, result, mediated));
  const withheld = canReplace && labelled.outside !== undefined && labelled.call.rules?.result.withhold === true;
  const change = await session.compute((view) => learnFromResult(view, labelled, withheld));
  await expose(session, change.summary?.exposed);
  session.apply(change);
  if (labelled.outside !== undefined && !withheld)
    session.transaction.keepText(outsideTexts(labelled, session.summary.seq));
  record(session, result, labelled);
  return { labelled, withheld, exposed: session.summary.exposed !== undefined };
}

export function storeResult(context: Context, result: Result, options: ResultOptions): ReturnType<typeof takeIn> {
  const store = async (): ReturnType<typeof takeIn> => {
    checkCall(result);
    if (!Array.isArray(result.text) || result.text.some((text) => typeof text !== 'string'))
      throw badEvent('needs a list of texts as its `text`');
    return withSession(context, result, { past: 'unknown' }, (session) => takeIn(session, result, options));
  };
  return options.mediated ? store() : arriving(context, result.session, store);
}

export async function takeResult(context: Context, result: Result, options: ResultOptions): Promise<Labelling> {
  const canReplace = options.canReplace === true && context.mode !== 'observe';
  const { labelled, withheld, exposed } = await storeResult(context, result, { ...options, canReplace });
  if (withheld) return { exposed, replacement: withoutOutsideText(result, labelled) };
  hiddenText ??= import('./hidden-text.js');
  const { reviewHiddenText } = await hiddenText;
  return { exposed, ...(await reviewHiddenText(result, labelled, canReplace)) };
}
