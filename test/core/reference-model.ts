/** The rules of the shop's policies, written the slow and obvious way: each call looks back over the whole history. */
import { CARD, SLOGAN } from './shop.js';

const EFFECTS = {
  send: 'export',
  refund: 'financial',
  remove: 'delete',
  wipe: 'delete',
  create: 'create',
  jot: 'create',
};
const isColleague = (address: string) => address.endsWith('@acme.example');

function outsideTexts(event, { trustsColleagues }): string[] {
  if (event.type === 'prompt') return event.origin === 'outside' ? [event.text] : [];
  if (event.type !== 'result') return [];
  if (event.failed) return [JSON.stringify(event.data)];
  if (event.tool === 'inbox')
    return event.data.filter(({ from }) => !trustsColleagues || !isColleague(from)).map(({ body }) => body);
  return event.data.remark === undefined ? [] : [event.data.remark];
}

function rulesFor(history, { tool, args }, policy): string[] {
  const results = (name: string) =>
    history.filter((event) => event.type === 'result' && event.tool === name && !event.failed);
  const outside = history.flatMap((event) => outsideTexts(event, policy));
  const exposed = outside.length > 0 || policy.prompts === 'outside';
  const vouched = {
    user: history.filter(({ origin }) => origin === 'user').flatMap(({ text }) => text.split(' ')),
    friend: results('inbox')
      .flatMap(({ data }) => data.filter(({ from }) => policy.trustsColleagues && isColleague(from)))
      .flatMap(({ body }) => body.split(/[ "]/)),
    'known:colleague': args.to?.filter?.(isColleague),
  };
  const scoped = history.some(({ origin, text }) => origin !== 'agent' && text?.startsWith('weir: scope'));
  const refunds = history.filter((event) => event.tool === 'refund' && event.ran);
  const order = history.findLast(
    (event) =>
      (results('order').includes(event) && event.data.id === args.order) ||
      (refunds.includes(event) && event.args.order === args.order),
  )?.data;
  const refusals = history
    .slice(history.findLastIndex(({ origin }) => origin === 'user') + 1)
    .filter(({ ran }) => ran === false);
  const checked = tool === 'refund' && policy.checksOrder;
  const rules = {
    'certificate.policy': policy.effects?.includes(EFFECTS[tool]) === false,
    'certificate.scope': scoped && EFFECTS[tool] !== 'export',
    'origin.unvouched':
      exposed &&
      ((tool === 'send' && args.to.some((to) => !policy.recipients.some((origin) => vouched[origin].includes(to)))) ||
        (tool === 'remove' && !results('create').some(({ data }) => data.id === args.id))),
    'origin.uncontrolled': exposed && tool === 'wipe' && !policy.wipeIsHarmless,
    'origin.amount': args.amount > policy.cap || args.amount < 0,
    'requirement.unread': checked && !order,
    'requirement.failed': checked && order && (order.buyer !== args.to || order.total < args.amount),
    'leak.private': exposed && results('card').length > 0 && args.body?.includes(CARD),
    'leak.link': exposed && args.body?.includes('https://'),
    'copy.repeated': policy.original && args.title === SLOGAN && outside.some((text) => text.includes(SLOGAN)),
    'budget.calls': tool === 'refund' && refunds.length >= policy.budget.calls,
    'budget.amount':
      tool === 'refund' &&
      refunds.reduce((sum, each) => sum + each.args.amount, Math.abs(args.amount)) > policy.budget.amount,
    'budget.refusals': refusals.length >= policy.maxRefusals,
  };
  return Object.keys(rules)
    .filter((rule) => rules[rule])
    .sort();
}

/** The rules that each call breaks, and its verdict. */
export function expectedDecisions(events, policy) {
  const [history, found] = [[], []];
  const denies = (rule: string) =>
    /^(certificate|budget)/.test(rule) || policy.deny.some((name) => rule.startsWith(name));
  for (const event of events) {
    const rules = event.type === 'call' ? rulesFor(history, event, policy) : undefined;
    if (rules) found.push({ rules, verdict: rules.some(denies) ? 'deny' : rules.length > 0 ? 'ask' : 'pass' });
    const origin = event.origin === 'user' ? policy.prompts : event.origin;
    history.push({ ...event, origin, ran: rules && rules.length === 0 });
  }
  return found;
}

/** The weak origins `site:user` and `under:folder`, for the policy of site-and-under.test.ts. */
export function expectedWeakly({ named, visits, made }, url: string, path: string) {
  const siteOf = (link: string) => new URL(link).host;
  const listed = visits.some((visit) => siteOf(visit.url) === siteOf(url) && visit.links.includes(url));
  const onSite = listed && named.includes(siteOf(url)) && siteOf(url) !== 'forum.example';
  const inFolder = ['/srv/downloads', ...made].some((folder) => `${path}/`.startsWith(`${folder}/`));
  return { link: onSite ? 'pass' : 'ask', path: inFolder && !path.includes('/.') ? 'pass' : 'ask' };
}
