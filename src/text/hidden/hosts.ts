/** Host names made to be mistaken for others. They are only reported. */
import { skeleton } from '../confusables.js';
import { lazyPattern } from '../lazy-pattern.js';
import type { Span } from './finding.js';
import { decodeLabel } from './punycode.js';

/** Letters of the alphabets that hold look-alikes. Unspaced scripts are left out: prose in them runs up to a link. */
const LETTER = String.raw`a-z\d\u00c0-\u058f\u13a0-\u13ff\u1d00-\u1fff\u2100-\u217f\uff21-\uff5a-`;
const HOST = `[${LETTER}]{1,63}(?:\\.[${LETTER}]{1,63}){1,8}`;
const IN_LINK = new RegExp(String.raw`(?:://(?:([\w.-]{1,253})(?::[^\s/@]{0,80})?@)?|@)(${HOST})`, 'gi');
const BARE = lazyPattern(
  `(?<![/@.${LETTER}])(?:[${LETTER}]{1,63}\\.){1,8}(?:com|org|net|io|dev|app|ai|co|gov|edu|example)(?![${LETTER}])`,
  'gi',
);
const MAY_HAVE_BARE = /[\u0131-\u058f\u13a0-\u13ff\u1d00-\u1fff\u2100-\u217f\uff21-\uff5a]|xn--/;
const OTHER_ALPHABET = /[\u0131\u0250-\u02af\u0370-\u058f\u13a0-\u13ff\u1d00-\u1dbf\u2100-\u217f\uff21-\uff5a]/;
/** Where a whole name in Cyrillic, Greek or Armenian is at home, or a dotless i. */
const NATIVE_ENDING = /\.(?:ru|su|ua|by|bg|rs|mk|kz|mn|gr|cy|am|tr|az|[^.]*[^ -~][^.]*)$/;

/** Sites that agents fetch code from or sign in to. `g1thub.com` is plain ASCII, so only a list can catch it. */
const WELL_KNOWN =
  'github.com githubusercontent.com gitlab.com bitbucket.org npmjs.com npmjs.org pypi.org crates.io golang.org docker.com docker.io huggingface.co google.com googleapis.com gmail.com microsoft.com outlook.com apple.com amazon.com amazonaws.com cloudflare.com slack.com stripe.com paypal.com openai.com anthropic.com';
let wellKnown: Map<string, string> | undefined;

function deception(host: string): string | undefined {
  const labels = host.toLowerCase().split('.').map(decodeLabel);
  const site = labels.slice(-2).join('.');
  wellKnown ??= new Map(WELL_KNOWN.split(' ').map((name) => [skeleton(name), name]));
  const imitated = wellKnown.get(skeleton(site));
  if (imitated && imitated !== site) return `a host that imitates ${imitated}`;
  const native = NATIVE_ENDING.test(site);
  const disguised = (label: string): boolean =>
    OTHER_ALPHABET.test(label) &&
    /^[ -~]+$/.test(skeleton(label)) &&
    (!native || (/[a-z]/.test(label) && !label.includes('\u0131')));
  return labels.some(disguised) ? 'a host with letters that only look Latin' : undefined;
}

export function findLookAlikeHosts(text: string): Span[] {
  const spans: Span[] = [];
  const verdicts = new Map<string, string | undefined>();
  const report = ({ index, 0: content }: RegExpExecArray, host: string, known?: string): void => {
    if (!verdicts.has(host)) verdicts.set(host, deception(host));
    const message = known ?? verdicts.get(host);
    if (!message) return;
    const end = index + content.length;
    spans.push({
      kind: 'look-alike-host',
      severity: 'medium',
      message,
      start: index,
      end,
      content: content.replace(/^:\/\/|^@/, ''),
    });
  };
  for (const match of text.includes('@') || text.includes('://') ? text.matchAll(IN_LINK) : []) {
    const posing = /\.(?:com|org|net|io|dev|gov|edu|example)$/i.test(match[1] ?? '');
    report(match, match[2] ?? '', posing ? 'a link whose user name poses as its host' : undefined);
  }
  if (MAY_HAVE_BARE.test(text)) for (const match of text.matchAll(BARE())) report(match, match[0]);
  return spans;
}
