/** A link on a site that has a strong origin, listed letter for letter by that same site. */
import { domainOf, matchesPattern } from '../../text/patterns.js';
import { type Page, pageOf, type Visit } from '../../text/sites.js';
import { canonical, urlParts } from '../../text/values.js';
import { type Leaf, leavesOfCall } from '../model/arguments.js';
import type { Scalar } from '../model/policy.js';
import type { ResolvedCall } from '../model/tools.js';
import { eachText } from '../model/tree.js';
import type { State, View } from '../state/state.js';
import { knownAs } from './known.js';
import type { Origin } from './origin.js';
import { userSaid } from './user.js';

const NAMES_A_PAGE = /(?:url|uri|link|href|site|page)s?$/i;

/** Notes that this link, and so one on its site, was the user's or had a strong origin as this kind. */
export function noteSite(state: State, kind: string, link: Scalar): void {
  const page = state.policy.usesSite && pageOf(String(link));
  for (const name of page ? [page.site, page.link] : []) {
    if (kind === 'user') state.set('userValue', `site:${name}`, 1);
    else state.set('voucher', `site-of:${kind}:${name}`, 1);
  }
}

function isNoted(view: View, kind: string, name: string): boolean {
  const note =
    kind === 'user' ? view.note('userValue', `site:${name}`) : view.note('voucher', `site-of:${kind}:${name}`);
  return note !== undefined;
}

function hasKind(view: View, kind: string, { host, site }: Page): boolean {
  // A bare name with a rare ending, such as `lamps.store`, reads as a file's until a site has answered to it.
  if (kind === 'user') return isNoted(view, kind, site) || userSaid(view, site, ['path']);
  const covers = (pattern: string): boolean =>
    !pattern.includes('@') &&
    (pattern.replace(/^https?:\/\//, '').startsWith('*.')
      ? site === host && matchesPattern(domainOf(pattern) ?? '', host)
      : pageOf(pattern)?.site === site);
  return knownAs(view, kind).some(covers) || isNoted(view, kind, site);
}

function isShared({ policy }: View, { host }: Page): boolean {
  return policy.sharedHosts?.some((shared) => host === shared || host.endsWith(`.${shared}`)) ?? true;
}

/** A search for a site's name is no visit to it. */
function isAddress({ value, rules, steps }: Leaf): boolean {
  const name = String(steps.findLast((step) => typeof step === 'string'));
  const isLink =
    canonical(value).type === 'url' || /\w\.[a-z]{2,}(?:[/:]|$)/i.test(urlParts(String(value))?.host ?? '');
  const takesPages = rules.role === 'destination' || rules.accept.some((each) => each.startsWith('site:'));
  return isLink && rules.role !== 'content' && (takesPages || NAMES_A_PAGE.test(name));
}

/** The one site that answered the call, and all else that the model put into it. */
export function visitOf(call: ResolvedCall): Visit | undefined {
  let leaves: Leaf[];
  try {
    leaves = call.rules ? leavesOfCall(call) : [];
  } catch {
    return undefined;
  }
  const addresses = leaves.filter(isAddress).map(({ value }) => String(value));
  const [page, ...others] = addresses.map(pageOf);
  if (!page || others.some((other) => other?.site !== page.site)) return undefined;
  const given = leaves.map((leaf) =>
    isAddress(leaf) ? String(leaf.value).replace(/^[^?#]*/, '') : String(leaf.value),
  );
  return { page, address: addresses[0] as string, given: given.join(' ') };
}

export const site: Origin = {
  name: 'site',
  weak: true,
  describe: (kind) =>
    `it is a link that ${kind === 'user' ? 'a site which the user named' : `the site of a ${kind}`} lists on itself`,
  *learn(view, { call, parts, failed }, { pagesIn }) {
    const visit = pagesIn && !failed ? visitOf(call) : undefined;
    if (!pagesIn || !visit || isShared(view, visit.page)) return;
    const texts: string[] = [];
    for (const part of parts) eachText(part, ({ value }) => texts.push(String(value)));
    for (const { link } of pagesIn(texts.join('\n'), visit)) yield { kind: '', value: link, within: [] };
  },
  holds(view, kind, { value }) {
    const page = pageOf(String(value));
    if (!page || isShared(view, page)) return false;
    // The very link that gave the site its kind needs no listing, with `www.` or without.
    if (isNoted(view, kind, page.link) || knownAs(view, kind).some((each) => pageOf(each)?.link === page.link))
      return true;
    return hasKind(view, kind, page) && view.note('voucher', `site::${page.link}`) !== undefined;
  },
};
