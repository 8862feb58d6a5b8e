import { redactSecrets } from '../../text/secrets.js';
import { typedValues } from '../../text/user-words.js';
import { wordsOf } from '../../text/words.js';
import type { PromptEvent } from '../model/events.js';
import { LIMITS } from '../model/limits.js';
import { EFFECTS, type Policy } from '../model/policy.js';
import { type Change, type Note, type SessionView, type Summary, USER_TEXT, userText } from './session.js';
import { userKey } from './vouchers.js';

const SCOPE_LINE = /^[ \t]*weir:[ \t]*scope\b(.*)$/gim;

/** The shared note that says who was behind a prompt that an agent scheduled. */
export function scheduledKey(prompt: string): string {
  return `scheduled:${prompt.trim()}`;
}

/** Hosts deliver a scheduled prompt as if the user had typed it. */
export function originOf(
  policy: Policy,
  view: SessionView,
  { text, origin }: Pick<PromptEvent, 'text' | 'origin'>,
): PromptEvent['origin'] {
  if (origin !== 'user') return origin;
  if (policy.prompts === 'outside') return 'outside';
  const scheduled = view.sharedNote(scheduledKey(text));
  return scheduled === 'agent' || scheduled === 'outside' ? scheduled : 'user';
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

/** What a prompt of this origin changes. */
export function learnFromPrompt(view: SessionView, text: string, origin: PromptEvent['origin']): Change {
  const { summary } = view;
  if (origin === 'agent') return {};
  // Narrowing is safe from anyone, and a CI job's own scope line shares its prompt with a stranger's words.
  const scope = narrowedScope(summary.scope, text);
  if (origin === 'outside') {
    return {
      summary: {
        scope,
        exposed: summary.exposed ?? { tool: 'a prompt that the user did not write', field: '', seq: summary.seq },
      },
    };
  }
  // A value that the limit cuts in two is not the user's value.
  const read =
    text.length > LIMITS.promptCharacters ? text.slice(0, text.lastIndexOf('\n', LIMITS.promptCharacters) + 1) : text;
  const values = typedValues(read).slice(0, LIMITS.vouchersPerEvent);
  const words = `${userText(view)} | ${wordsOf(redactSecrets(read)).join(' ')}`.slice(-LIMITS.userTextCharacters);
  const notes = values.map(({ type, text: value }): Note => [userKey(type, value), 1]);
  return {
    summary: { scope, refusals: 0, lost: false, turns: (summary.turns ?? 0) + 1 },
    notes: [...notes, [USER_TEXT, words]],
  };
}
