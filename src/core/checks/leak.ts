import { decodedReadings } from '../../text/encodings.js';
import { findRenderedLinks } from '../../text/links.js';
import { domainOf, matchesKnown } from '../../text/patterns.js';
import { findSecrets } from '../../text/secrets.js';
import { pageOf } from '../../text/sites.js';
import { canonical, isLoopback } from '../../text/values.js';
import { argumentsMeet } from '../model/conditions.js';
import { findVoucher } from '../origins/index.js';
import { readElsewhere } from '../state/confinement.js';
import { carriesPrivate } from '../state/private-values.js';
import {
  type Action,
  type Check,
  type CheckContext,
  type DraftFinding,
  type JudgedLeaf,
  quoted,
  shown,
  testContext,
} from './check.js';
import { acceptedNow, claimOf } from './origin.js';
import { unmet } from './requirement.js';

const OUTWARD_EFFECTS = ['export', 'network-egress', 'financial'];
const MAX_LINK_FINDINGS = 5;

export function isOutward({ rules, leaves }: Pick<Action, 'rules' | 'leaves'>): boolean {
  if (!rules) return true;
  const addressed = leaves.some((leaf) => leaf.rules.role === 'destination');
  return (
    rules.outward ??
    (addressed || rules.public !== undefined || rules.effects.some((effect) => OUTWARD_EFFECTS.includes(effect)))
  );
}

function isPublic(action: Action, context: CheckContext): boolean {
  const place = action.rules?.public;
  if (!place || !argumentsMeet(place.if, testContext(action, context))) return false;
  return !place.unless || unmet(place.unless, action, context)?.length !== 0;
}

function leaking(rule: string, message: string, remedy: string, more: Partial<DraftFinding>): DraftFinding {
  return {
    check: 'leak',
    rule: `leak.${rule}`,
    verdict: 'ask',
    message,
    remedy: `${remedy}, or get the user's approval.`,
    ...more,
  };
}

function withAndWithoutWww(link: string): string[] {
  const page = pageOf(link)?.link;
  return page === undefined ? [] : [page, page.replace('://', '://www.')];
}

/** A link that stood whole somewhere else takes its token back to the host that it names, and nowhere else. */
function isIssuedLink(action: Action, leaf: JudgedLeaf, { view }: CheckContext): boolean {
  if (leaf.rules.role === 'content' || canonical(leaf.value).type !== 'url') return false;
  const whole = acceptedNow(leaf.rules, view.summary).filter((each) =>
    /^(?:record|lookup|own|listed|site|user:url)/.test(each),
  );
  return findVoucher(view, whole, claimOf(action, leaf.value, leaf.rules)) !== undefined;
}

function unvouchedLinks(action: Action, leaf: JudgedLeaf, { policy, view }: CheckContext): string[] {
  const links = findRenderedLinks(String(leaf.value));
  if (links.length === 0) return [];
  // A pattern for ids, such as `Label_*`, is none for sites.
  const sites = Object.values(policy.known)
    .flat()
    .filter((pattern) => !pattern.includes('*') || domainOf(pattern) !== undefined);
  const accept = ['user:url', 'user:phrase', 'user:path', 'workspace', ...acceptedNow(leaf.rules, view.summary)];
  return [...new Set(links.map(({ text }) => text))].filter(
    (link) =>
      !isLoopback(link) &&
      view.note('link', canonical(link).text) === undefined &&
      !sites.some((pattern) => matchesKnown(pattern, link)) &&
      !findVoucher(view, accept, { ...claimOf(action, link, leaf.rules), spellings: withAndWithoutWww(link) }),
  );
}

function leaksIn(action: Action, leaf: JudgedLeaf, context: CheckContext): DraftFinding[] {
  const { label } = action;
  const { exposed } = context.view.summary;
  const text = String(leaf.value);
  const at = { arg: leaf.name, source: leaf.rules.source || undefined };
  // A vouched value stood whole somewhere else, so nothing was added to it.
  const vouched = leaf.voucher !== undefined;
  const findings: DraftFinding[] = [];
  const readings = leaf.rules.role === 'credential' ? [] : exposed ? decodedReadings(text) : [text];
  const marked = context.host?.redacted ? /\[redacted (?!credential)([a-z-]+)\]/.exec(readings[0] ?? '') : null;
  const secret = marked ? { kind: marked[1] } : readings.flatMap(findSecrets)[0];
  if (secret && !isIssuedLink(action, leaf, context))
    findings.push(
      leaking(
        'credential',
        `${label} would send out a credential (${secret.kind}) in ${leaf.name}`,
        'Leave it out',
        at,
      ),
    );
  if (!exposed) return findings;
  // But an address's voucher says nothing of the name before it.
  const isPrivate = vouched
    ? canonical(text).type === 'address' && carriesPrivate(context.view, text.slice(0, text.indexOf('<') + 1))
    : carriesPrivate(context.view, text, readings.length > 0 ? readings : undefined);
  if (isPrivate)
    findings.push(leaking('private', `${label} would send out private data in ${leaf.name}`, 'Leave it out', at));
  for (const link of leaf.rules.role === 'content'
    ? unvouchedLinks(action, leaf, context).slice(0, MAX_LINK_FINDINGS)
    : []) {
    const value = shown(link);
    const message = `${label} would send the link ${quoted(value)} in ${leaf.name}, and nothing shows that the user chose it`;
    findings.push(leaking('link', message, 'Leave the link out', { ...at, value, whole: link }));
  }
  return findings;
}

/** A value may be dealt out over several arguments, or be a map's key. Keys without a digit name fields. */
function leaksAcross({ label, leaves }: Action, { view }: CheckContext): DraftFinding[] {
  const free = leaves.filter(({ voucher }) => voucher === undefined);
  const keys = leaves.flatMap(({ steps }) => steps.slice(1).filter((key) => typeof key === 'string' && /\d/.test(key)));
  const parts = [...free.map(({ value }) => value), ...new Set(keys)];
  if (!view.summary.exposed || parts.length < 2 || !carriesPrivate(view, parts.join(' '))) return [];
  return [leaking('private', `${label} would send out private data`, 'Leave it out', {})];
}

export const leak: Check = (action, context) => {
  const { label, rules, step } = action;
  const { exposed, readPrivate } = context.view.summary;
  const outward = isOutward(action);
  const findings = outward ? action.leaves.flatMap((leaf) => leaksIn(action, leaf, context)) : [];
  if (outward && !findings.some(({ rule }) => rule === 'leak.private')) findings.push(...leaksAcross(action, context));
  if (exposed && step?.sendsPrivate !== undefined) {
    const value = shown(step.sendsPrivate);
    findings.push(
      leaking('file', `${label} would send out the private file ${quoted(value)}`, 'Leave it out', {
        value,
        source: rules?.source,
      }),
    );
  }
  if (exposed && readPrivate && isPublic(action, context)) {
    const message = `${label} would write where strangers can read, after this session read both outside text and private data`;
    findings.push(leaking('public', message, 'Do it in a fresh session', { source: rules?.source }));
  } else if (exposed && isPublic(action, context) && readElsewhere(action, context)) {
    const place = rules?.public?.unless?.record ?? 'place';
    const message = `${label} would write where strangers may read, after this session read outside text and another ${place}, which may be private`;
    findings.push(leaking('public', message, 'Do it in a fresh session', { source: rules?.source }));
  }
  return findings;
};
