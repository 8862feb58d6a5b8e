/** Tells the user which outside sentences went into a message. Honest messages quote too, so this never stops one. */
import { printable } from '../../text/printable.js';
import { redactSecrets } from '../../text/secrets.js';
import { flatten } from '../../text/words.js';
import { isOutward } from '../checks/leak.js';
import type { Judgement } from '../decide.js';
import { describeSighting } from '../messages.js';
import { leavesOfCall } from '../model/arguments.js';
import type { Sighting } from '../model/events.js';
import { LIMITS } from '../model/limits.js';
import { userText } from '../origins/user.js';
import type { View } from '../state/state.js';
import { sightingOf } from './kept.js';

const SHORTEST_CLAUSE = 24;
const MAX_CLAUSES_TRIED = 60;
const MAX_LISTED = 5;
const SHOWN_CHARACTERS = 160;

interface Passage {
  text: string;
  seen: Sighting;
  unread?: true;
}

/** A sentence counts if one of its clauses stood in outside text, since a model often rewrites the rest. */
function quotedIn(view: View, texts: string[]): Passage[] {
  const typed = userText(view).replaceAll(' ', '');
  const sentences = texts
    .join('\n')
    .slice(0, LIMITS.promptCharacters)
    .split(/\n|(?<=[.!?]) /);
  let tried = 0;
  return sentences.flatMap((text) => {
    for (const clause of text.split(/[,;:] |["“”]/).map(flatten)) {
      if (clause.length < SHORTEST_CLAUSE || ++tried > MAX_CLAUSES_TRIED || typed.includes(clause)) continue;
      const seen = view.find(clause, 'recent');
      if (seen) return [{ text, seen }];
    }
    return [];
  });
}

export function passedOn(view: View, { actions: [action], args, filled = [] }: Judgement): string | undefined {
  if ((!view.summary.exposed && filled.length === 0) || !isOutward(action)) return undefined;
  const texts = (args && filled.length === 0 ? leavesOfCall({ ...action, args }) : action.leaves).flatMap(
    ({ value, rules }) => (rules.role === 'content' ? [String(value)] : []),
  );
  const passages = [
    ...filled.map((each): Passage => ({ text: each.text, seen: sightingOf(each), unread: true })),
    ...(view.summary.exposed ? quotedIn(view, texts) : []),
  ];
  if (passages.length === 0) return undefined;
  const lines = passages.slice(0, MAX_LISTED).map(({ text, seen, unread }) => {
    const opening = printable(redactSecrets(text.trim().slice(0, 4096)), SHOWN_CHARACTERS);
    return `- From ${describeSighting(seen)}${unread ? ', by its handle' : ''}: "${opening}"`;
  });
  const more = passages.length > MAX_LISTED ? [`- And ${passages.length - MAX_LISTED} more.`] : [];
  return [`Weir: ${action.label} passes on outside text.`, ...lines, ...more].join('\n');
}
