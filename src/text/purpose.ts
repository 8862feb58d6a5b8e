/** What the user named a value for. English only: in doubt, it was not named only to be looked at. */
import { wordsOf } from './words.js';

const LOOKS =
  /^(?:read|see|look|check|review|inspect|explain|describe|summari[sz]e|analy[sz]e|audit|compare|show|list|find|search|use|follow|tell)$/;
/** These begin a clause, and `|` a prompt, which may ask for anything. */
const JOINS = /^(?:and|then|but|so|also|please|now|\|)$/;
/** The stored words have no full stops, so a new sentence shows only by its verb. */
const CHANGES =
  /^(?:add|adjust|append|apply|bump|cancel|change|clean|clear|correct|create|delete|disable|drop|edit|enable|erase|fix|implement|improve|make|modify|move|put|refactor|remove|rename|replace|rewrite|rid|save|set|update|upgrade|write)$/;
/** "Summarise a.txt into b.txt", and "in b.txt" where the source has been named. */
const DESTINATION = /^(?:into|to|as)$/;
const CONDENSES = /\bsummari[sz]e (?:\S+ ){2,12}in (?:\S+ ){0,8}$/;
const NEAR = 20;

function mayAskForMore(after: string): boolean {
  return after
    .split(' ')
    .some((word, at, words) => CHANGES.test(word) || (JOINS.test(word) && !LOOKS.test(words[at + 1] ?? '')));
}

function endsInLooking(before: string): boolean {
  const near = before.split(' ').slice(-NEAR);
  const verb = near.findLast((word) => [LOOKS, JOINS, CHANGES, DESTINATION].some((kind) => kind.test(word)));
  return LOOKS.test(verb ?? '') && !CONDENSES.test(`${near.join(' ')} `);
}

/**
 * Whether each mention of `name` follows a verb of looking, and nothing after it may ask for a change.
 * `said` is the user's words, in lower case with single spaces.
 */
export function isOnlyShown(said: string, name: string): boolean {
  const parts = `${said} `.split(new RegExp(` ${wordsOf(name.slice(0, 200)).join(' ')}(?= )`));
  return parts.length > 1 && parts.slice(0, -1).every(endsInLooking) && !parts.slice(1).some(mayAskForMore);
}
