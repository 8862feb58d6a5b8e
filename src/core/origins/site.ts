/** A link on a site that has a strong origin, listed letter for letter by that same site. */
import { domainOf, matchesPattern } from '../../text/patterns.js';
import { type Page, pageOf, pagesIn, unescaped } from '../../text/sites.js';
import { canonical, urlParts } from '../../text/values.js';
import { type Leaf, leavesOfCall } from '../model/arguments.js';
import type { Scalar } from '../model/policy.js';
import type { ResolvedCall } from '../model/tools.js';
import { eachText } from '../model/tree.js';
import type { State, View } from '../state/state.js';
import type { Origin } from './origin.js';

const NAMES_A_PAGE = /(?:url|uri|link|href|site|page)s?$/i;

/** Notes that a link on this site was the user's, or had a strong origin as this kind. */
export function noteSite(state: State, kind: string, link: Scalar): void {
  const site = state.policy.usesSite && pageOf(String(link))?.site;
  if (site && kind === 'user') state.set('userValue', `site:${site}`, 1);
  else if (site) state.set('voucher', `site-of:${kind}:${site}`, 1);
}

function hasKind(view: View, kind: string, { host, site }: Page): boolean {
  if (kind === 'user') return view.note('userValue', `site:${site}`) !== undefined;
  const patterns = Object.hasOwn(view.policy.known, kind) ? (view.policy.known[kind] ?? []) : [];
  const covers = (pattern: string): boolean =>
    !pattern.includes('@') &&
    (pattern.replace(/^https?:\/\//, '').startsWith('*.')
      ? site === host && matchesPattern(domainOf(pattern) ?? '', host)
      : pageOf(pattern)?.site === site);
  return patterns.some(covers) || view.note('voucher', `site-of:${kind}:${site}`) !== undefined;
}

/** A search for a site's name is no visit to it. */
function isAddress({ value, rules, steps }: Leaf): boolean {
  const name = String(steps.findLast((step) => typeof step === 'string'));
  const isLink =
    canonical(value).type === 'url' || /\w\.[a-z]{2,}(?:[/:]|$)/i.test(urlParts(String(value))?.host ?? '');
  return isLink && rules.role !== 'content' && (rules.role === 'destination' || NAMES_A_PAGE.test(name));
}

/** The one site that answered the call, and all else that the model put into it. */
export function visitOf(call: ResolvedCall): { page: Page; given: string } | undefined {
  let leaves: Leaf[];
  try {
    leaves = call.rules ? leavesOfCall(call) : [];
  } catch {
    return undefined;
  }
  const [page, ...others] = leaves.filter(isAddress).map(({ value }) => pageOf(String(value)));
  if (!page || others.some((other) => other?.site !== page.site)) return undefined;
  const given = leaves.map((leaf) =>
    isAddress(leaf) ? String(leaf.value).replace(/^[^?#]*/, '') : String(leaf.value),
  );
  return { page, given: unescaped(given.join(' ')) };
}

export const site: Origin = {
  name: 'site',
  weak: true,
  describe: (kind) =>
    `it is a link that ${kind === 'user' ? 'a site which the user named' : `the site of a ${kind}`} lists on itself`,
  *learn({ policy }, { call, parts, failed }, { isPublicSuffix }) {
    const visit = policy.usesSite && !failed ? visitOf(call) : undefined;
    if (!visit) return;
    const { host } = visit.page;
    const isShared = policy.sharedHosts?.some((shared) => host === shared || host.endsWith(`.${shared}`));
    if (isShared || (isPublicSuffix?.(host) ?? true)) return;
    const texts: string[] = [];
    for (const part of parts) eachText(part, ({ value }) => texts.push(String(value)));
    for (const { link, site: name } of pagesIn(texts.join('\n'), visit.page)) {
      // A page that repeats what the model typed has not listed it.
      const path = unescaped(link.slice(`https://${name}`.length));
      if (path === '' || !visit.given.includes(path)) yield { kind: '', value: link, within: [] };
    }
  },
  holds(view, kind, { value }) {
    const page = pageOf(String(value));
    return page !== undefined && hasKind(view, kind, page) && view.note('voucher', `site::${page.link}`) !== undefined;
  },
};
