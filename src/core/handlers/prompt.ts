import { partProhibitions, withoutProhibitions } from '../../text/prohibitions.js';
import { redactSecrets } from '../../text/secrets.js';
import { typedValues } from '../../text/user-words.js';
import { flatten, wordsOf } from '../../text/words.js';
import { Redactor, redactedContext } from '../label/redact.js';
import { unreadText, untrustedText } from '../messages.js';
import { argument } from '../model/conditions.js';
import type { PromptEvent } from '../model/events.js';
import { LIMITS } from '../model/limits.js';
import { EFFECTS } from '../model/policy.js';
import type { Reply } from '../model/replies.js';
import type { ResolvedCall } from '../model/tools.js';
import { unmarkedIds } from '../origins/caller.js';
import { noteSite } from '../origins/site.js';
import { userText } from '../origins/user.js';
import type { Notes } from '../state/notes.js';
import { atWorst, endTurn } from '../state/pending.js';
import type { State, View } from '../state/state.js';
import type { Summary } from '../state/summary.js';

const SCOPE_LINE = /^[ \t]*weir:[ \t]*scope\b(.*)$/gim;

function scheduleOf(state: State, prompt: string): Extract<Notes['scheduled'], object> | undefined {
  const stored = state.note('scheduled', prompt.trim());
  if (typeof stored !== 'string') return stored && stored.expires > state.now ? stored : undefined;
  state.set('scheduled', prompt.trim(), { by: stored, expires: state.now + state.policy.retention });
  return scheduleOf(state, prompt);
}

/** Hosts deliver a scheduled prompt as if the user had typed it. A second schedule of the same text loosens nothing. */
export function noteScheduled(state: State, view: View, { rules, args }: ResolvedCall): void {
  const prompt = rules?.schedules === undefined ? undefined : argument(args, rules.schedules);
  if (typeof prompt !== 'string') return;
  const [before, { owner = '' }] = [scheduleOf(state, prompt), state.event];
  state.set('scheduled', prompt.trim(), {
    by: view.summary.exposed ? 'outside' : (before?.by ?? 'agent'),
    owner: before && before.owner !== owner ? undefined : owner,
    expires: state.now + state.policy.retention,
  });
}

function originOf(
  state: State,
  { text, origin: given, caller, reportOf, fromTool, owner = '' }: PromptEvent,
): PromptEvent['origin'] | 'caller' {
  if (caller) return 'caller';
  // All that the subagent read has passed through this session. After a clear, it has not.
  if (reportOf !== undefined && state.note('subagent', reportOf)) return 'agent';
  // A model wrote it, whatever role it is sent in. Another session's model may have read anything.
  const origin = given !== 'user' || !fromTool ? given : fromTool === 'own' ? 'agent' : 'outside';
  // A tool may hand its arguments to a subagent, with text filled in that the model has not read.
  if (origin === 'agent' && text && state.summary.held?.includes('filled') && state.note('withheldResults'))
    return 'outside';
  if (origin !== 'user') return origin;
  if (state.policy.prompts === 'outside') return 'outside';
  const scheduled = scheduleOf(state, text);
  return scheduled && (scheduled.owner ?? owner) === owner ? scheduled.by : state.summary.caller ? 'caller' : 'user';
}

/** Each line narrows the one before. A word that is no effect grants nothing. */
function narrowedScope(scope: Summary['scope'], prompt: string): Summary['scope'] {
  let narrowed = scope;
  for (const [, line = ''] of prompt.matchAll(SCOPE_LINE)) {
    const words = line.toLowerCase().split(/[^a-z-]+/);
    narrowed = (narrowed ?? EFFECTS).filter((effect) => words.includes(effect));
  }
  return narrowed;
}

/** What of a prompt can vouch, and what it forbids. A value that the limit cuts in two is nobody's value. */
function parted(text: string): { kept: string; forbidden: string } {
  const parts = partProhibitions(text.slice(0, LIMITS.promptCharacters));
  if (text.length <= LIMITS.promptCharacters) return parts;
  return { ...parts, kept: withoutProhibitions(text.slice(0, text.lastIndexOf('\n', LIMITS.promptCharacters) + 1)) };
}

/** Unlike the user's, these lift no lock and end no no. */
function noteCallerWords(state: State, text: string): void {
  const read = parted(text).kept;
  for (const { type, text: value } of [...typedValues(read), ...unmarkedIds(read)].slice(0, LIMITS.vouchersPerEvent))
    state.set('callerValue', `${type}:${value}`, 1);
}

function noteUserWords(state: State, text: string): void {
  const { kept: read, forbidden } = parted(text);
  // "Wait, do not run `x`" takes an earlier order back.
  for (const { type, text: value } of typedValues(forbidden))
    if (/^(?:phrase|path)$/.test(type) && state.note('userValue', `${type}:${value}`))
      state.set('userValue', `${type}:${value}`, undefined);
  for (const value of typedValues(read).slice(0, LIMITS.vouchersPerEvent)) {
    state.set('userValue', `${value.type}:${value.text}`, 1);
    if (value.type === 'url') noteSite(state, 'user', value.text);
  }
  state.set(
    'userText',
    '',
    `${userText(state)} | ${wordsOf(redactSecrets(read)).join(' ')}`.slice(-LIMITS.userTextCharacters),
  );
  state.update({ refusals: 0, stopped: undefined, damaged: false, turns: (state.summary.turns ?? 0) + 1 });
  endTurn(state);
}

export function onPrompt(state: State, prompt: PromptEvent): Reply {
  const [{ text }, origin] = [prompt, originOf(state, prompt)];
  // Narrowing is safe from anyone, and a CI job's own scope line shares its prompt with a stranger's words.
  if (origin !== 'agent') state.restrict({ scope: narrowedScope(state.summary.scope, text) });
  if (origin === 'user') noteUserWords(state, text);
  const caller = origin === 'caller' || undefined;
  if (caller) noteCallerWords(state, text);
  if (caller || origin === 'outside') {
    const exposed = {
      tool: caller ? "the caller's words" : 'a prompt that the user did not write',
      field: '',
      seq: state.summary.seq,
    };
    state.needsBaseline ||= !atWorst(state).summary.exposed;
    state.restrict({ exposed, caller });
    state.texts.push(() => [{ ...exposed, text: flatten(redactSecrets(text.slice(0, LIMITS.resultCharacters))) }]);
  }
  const redactor = new Redactor();
  state.record(() => ({
    type: 'prompt',
    text: redactor.text(text),
    origin: origin === 'caller' ? 'outside' : origin,
    caller,
    context: redactedContext(prompt.context),
    truncated: redactor.truncated || undefined,
  }));
  if (state.summary.turns !== 1) return {};
  const untrusted = state.summary.tightened && state.note('projectRules')?.untrusted;
  const notices = [
    ...(untrusted ? [untrustedText(untrusted)] : []),
    ...[...new Set(state.facts.unread)].map(unreadText),
  ];
  return notices.length > 0 ? { notice: notices.join('\n') } : {};
}
