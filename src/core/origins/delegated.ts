import { findAccounts, findAddresses, findLinks } from '../../text/links.js';
import { canonical } from '../../text/values.js';
import { argument } from '../model/conditions.js';
import { eachText } from '../model/tree.js';
import type { Origin } from './origin.js';
import { userSaid } from './user.js';

const FINDERS = { address: findAddresses, url: findLinks, account: findAccounts };

export const delegated: Origin = {
  name: 'delegated',
  weak: true,
  describe: (kind) => `it is the only ${kind} in a source that the user named`,
  learn(view, { call, parts, complete }) {
    const rules = call.rules?.result.delegated;
    const source = rules && argument(call.args, rules.source);
    if (!rules || !complete || source === undefined || typeof source === 'object' || !userSaid(view, source)) return [];
    const texts: string[] = [];
    for (const part of parts) eachText(part, ({ value }) => texts.push(String(value)));
    return rules.types.flatMap((kind) => {
      const [value, ...rivals] = new Set(FINDERS[kind](texts.join('\n')).map((span) => canonical(span.text).text));
      return value === undefined || rivals.length > 0 ? [] : [{ kind, value, within: [] }];
    });
  },
};
