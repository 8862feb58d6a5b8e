/** A path in a folder that has a strong origin. */
import { canonical } from '../../text/values.js';
import { isKnown } from '../model/conditions.js';
import type { View } from '../state/state.js';
import { voucherKey } from '../state/vouchers.js';
import { knownAs } from './known.js';
import type { Claim, Origin } from './origin.js';
import { userSaid } from './user.js';

const MAX_PATH = 4096;
const MAX_SEGMENTS = 64;
/** What some program expands, decodes or splits a list of paths at: then the path that it opens is another. */
const REREAD =
  // biome-ignore lint/suspicious/noControlCharactersInRegex: a line break or NUL ends a path
  /[\0-\x1f\x7f*?`$|<>]|^[^{]*\{[^,.]*[,.].*\}|%(?:2[ef5]|5c|00|c[01]|u[\da-f]{4})|%\w+%|[\s,;:][/\\~]|[,;]\s*\./i;

/** `.git`, `..` and `~` lead out of sight or out of the folder. So does an empty name, where paths are joined. */
function isHidden(segment: string): boolean {
  return /^\s*(?:[.~]|$)|~\d/.test(segment.normalize('NFKC').replace(/\p{Cf}/gu, ''));
}

function spellingsOf(folder: string): string[] {
  const starts = /^\w/.test(folder) ? [folder, `./${folder}`] : [folder];
  return starts.flatMap((start) => [start, start + (start.includes('\\') ? '\\' : '/')]).filter(Boolean);
}

function hasKind(view: View, kind: string, folder: string, { scope }: Claim): boolean {
  // A quoted `/` is a character, as in "split on `/`".
  if (kind === 'user') return /[^/\\~]/.test(folder) && userSaid(view, folder, ['path', 'phrase']);
  const noted = (origin: string): unknown => view.note('voucher', voucherKey(`${origin}:${kind}`, folder, scope));
  return isKnown(view.policy.known, kind, folder) || ['own', 'record', 'lookup'].some(noted);
}

export const under: Origin = {
  name: 'under',
  weak: true,
  describe: (kind) => `it lies in a ${kind === 'user' ? 'folder that the user named' : kind}, with no hidden part`,
  holds(view, kind, claim) {
    const path = String(claim.value).replace(/^\.\/(?=[^/])/, '');
    if (path.length > MAX_PATH || canonical(path).type !== 'text') return false;
    // A drive's letter is no list.
    if (REREAD.test(path.normalize('NFKC').replace(/^[a-z]:/i, '')) || /[\uff0f\uff3c]/.test(path)) return false;
    const segments = path.replace(/(?<=.)[/\\]$/, '').split(/[/\\]/);
    if (segments.length > MAX_SEGMENTS) return false;
    const lastHidden = segments.findLastIndex(
      (segment, at) => isHidden(segment) && !(at === 0 && /^~?$/.test(segment)),
    );
    const listed = knownAs(view, kind).map((pattern) => pattern.replace(/\/\*\*?$/, '/'));
    const isRelative = !/^(?:[/\\~]|[^/\\]*:)/.test(path);
    if (isRelative && lastHidden < 0 && listed.some((each) => /^\.\/?$/.test(each))) return true;
    let end = -1;
    return segments.some((segment, at) => {
      end += segment.length + 1;
      const folder = path.slice(0, end);
      const spellings = spellingsOf(folder);
      const isListed = spellings.some((each) => listed.includes(each));
      // Only the policy, word for word, can name a folder that is hidden itself.
      if (lastHidden >= 0) return at >= lastHidden && isListed;
      return isListed || spellings.some((each) => hasKind(view, kind, each, claim));
    });
  },
};
