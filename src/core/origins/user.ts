import { isFunctionWord } from '../../text/common-words.js';
import { spellingAs, USER_TYPES, type UserType } from '../../text/user-types.js';
import { canonical } from '../../text/values.js';
import { flatten, stem, wordsOf } from '../../text/words.js';
import type { Scalar } from '../model/policy.js';
import type { View } from '../state/state.js';
import { voucherKey } from '../state/vouchers.js';
import type { Claim, Origin } from './origin.js';

const MAX_SEGMENTS = 64;
const MAX_TITLE = 120;
const SPELLED: Record<string, string> = {
  or: 'or',
  phrase: 'in quotes or backticks',
  url: 'as a link',
  words: 'in words',
};

export function userText(view: View): string {
  return view.note('userText') ?? '';
}

export function userSaid(view: View, value: Scalar, types: readonly UserType[] = USER_TYPES): boolean {
  const { text } = canonical(value);
  return types.some((type) => view.note('userValue', `${type}:${spellingAs(type, text)}`) !== undefined);
}

/** Whether the user wrote these words in this order. Looser than a typed value, so never a default. */
function userWrote(view: View, text: string): boolean {
  return flatten(text).length >= 4 && ` ${userText(view)} `.includes(` ${wordsOf(text).join(' ')} `);
}

/** Whether each word of a title that carries meaning is the user's, in any order and inflection. */
function isUsersTitle(view: View, text: string): boolean {
  const words =
    text.includes(' ') && text.length <= MAX_TITLE ? wordsOf(text).filter((word) => !isFunctionWord(word)) : [];
  const spoken = new Set(userText(view).split(' ').map(stem));
  return words.join('').length >= 4 && words.every((word) => spoken.has(stem(word)));
}

/** A top folder, the project, one that the user spoke of, or a `folder` that a result vouched for. */
function isUsersFolder(view: View, segments: string[], { scope }: Claim): boolean {
  const [folder, name] = [segments.join('/'), wordsOf(segments.at(-1) ?? '').join(' ')];
  return (
    segments.length < (segments[0] ? 1 : 3) ||
    folder === view.summary.root ||
    (!isFunctionWord(name) && userWrote(view, name)) ||
    userSaid(view, folder, ['path']) ||
    view.note('voucher', voucherKey('record:folder', folder, scope)) !== undefined
  );
}

/** Whether the user named the file, and outside text did not choose its folder. A hidden folder must be named too. */
function endsInUsersPath(view: View, claim: Claim): boolean {
  const segments = String(claim.value).split(/[/\\]/, MAX_SEGMENTS + 1);
  if (segments.length > MAX_SEGMENTS) return false;
  const hidden = segments.findIndex((segment) => segment.startsWith('.'));
  const starts = segments.slice(0, hidden < 0 ? undefined : hidden + 1);
  return starts.some(
    (_, at) =>
      userSaid(view, segments.slice(at).join('/'), ['path']) && isUsersFolder(view, segments.slice(0, at), claim),
  );
}

export const user: Origin = {
  name: 'user',
  describe: (types) =>
    `the user writes it in a message, ${types.replace(/\w+/g, (type) => SPELLED[type] ?? `as ${/^[aei]/.test(type) ? 'an' : 'a'} ${type}`)}`,
  holds(view, kind, claim) {
    const { value, spellings } = claim;
    // Punctuation is not compared, so the kinds that would turn words into a path or an address are left out.
    if (kind === 'words')
      return (
        !/[/\\@\n]|:(?! )|\w\.\w/.test(String(value).replace(/\b(\d\d?):(?=\d)/g, '$1 ')) &&
        [userWrote, isUsersTitle].some((test) => test(view, String(value)))
      );
    if (kind === 'filename') return endsInUsersPath(view, claim);
    return (claim.unasked ? spellings : [value, ...spellings]).some((each) => userSaid(view, each, [kind as UserType]));
  },
};
