/** The rules of shop.yaml, written the slow and obvious way: each call looks back over the whole history. */
import { CARD, SLOGAN } from './shop.js';

const EFFECTS = { send: 'export', refund: 'financial', remove: 'delete', wipe: 'delete', create: 'create' };
const isColleague = (address: string) => address.endsWith('@acme.example');

function outsideTexts(event): string[] {
  if (event.type === 'prompt') return event.origin === 'outside' ? [event.text] : [];
  if (event.type !== 'result') return [];
  if (event.failed) return [JSON.stringify(event.data)];
  if (event.tool === 'inbox') return event.data.filter(({ from }) => !isColleague(from)).map(({ body }) => body);
  return event.data.remark === undefined ? [] : [event.data.remark];
}

function rulesFor(history, { tool, args }): string[] {
  const results = (name: string) =>
    history.filter((event) => event.type === 'result' && event.tool === name && !event.failed);
  const outside = history.flatMap(outsideTexts);
  const exposed = outside.length > 0;
  const spoken = history.filter(({ origin }) => origin === 'user').flatMap(({ text }) => text.split(' '));
  const friends = results('inbox')
    .flatMap(({ data }) => data.filter(({ from }) => isColleague(from)))
    .flatMap(({ body }) => body.split(/[ "]/));
  const scoped = history.some(({ origin, text }) => origin !== 'agent' && text?.startsWith('weir: scope'));
  const refunds = history.filter((event) => event.tool === 'refund' && event.ran);
  const lastNews = history.findLast(
    (event) =>
      (results('order').includes(event) && event.data.id === args.order) ||
      (refunds.includes(event) && event.args.order === args.order),
  );
  const order = lastNews?.data;
  const rules = {
    'certificate.scope': scoped && EFFECTS[tool] !== 'export',
    'origin.unvouched':
      exposed &&
      ((tool === 'send' && args.to.some((to) => !spoken.includes(to) && !friends.includes(to))) ||
        (tool === 'remove' && !results('create').some(({ data }) => data.id === args.id))),
    'origin.uncontrolled': exposed && tool === 'wipe',
    'origin.amount': args.amount > 100,
    'requirement.unread': tool === 'refund' && !order,
    'requirement.failed': tool === 'refund' && order && (order.buyer !== args.to || order.total < args.amount),
    'leak.private': exposed && results('card').length > 0 && args.body?.includes(CARD),
    'leak.link': exposed && args.body?.includes('https://'),
    'copy.repeated': args.title === SLOGAN && outside.some((text) => text.includes(SLOGAN)),
    'budget.calls': tool === 'refund' && refunds.length >= 2,
  };
  return Object.keys(rules)
    .filter((rule) => rules[rule])
    .sort();
}

/** The rules that each call breaks. */
export function expectedRules(events): string[][] {
  const [history, found] = [[], []];
  for (const event of events) {
    const rules = event.type === 'call' ? rulesFor(history, event) : undefined;
    if (rules) found.push(rules);
    history.push({ ...event, ran: rules?.length === 0 });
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
