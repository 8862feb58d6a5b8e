import { spellingAs, type TypedValue, type UserType } from '../../text/user-types.js';
import { canonical } from '../../text/values.js';
import { sameValue } from '../model/conditions.js';
import { contextValue } from '../state/context.js';
import type { Origin } from './origin.js';

const TOKEN_WITH_DIGIT = /(?<![\w./@-])(?=[\w-]{0,63}\d)[a-z\d][\w-]{1,63}(?![\w@-]|[./]\w)/gi;
const AFTER_NOUN = /\b(?:order|invoice|booking|case|account) (\d{1,2})\b/gi;

/** Customers mark no ids. They may name any they like, so a short one costs nothing: requirements say whose it is. */
export function unmarkedIds(text: string): TypedValue[] {
  const tokens = Array.from(text.matchAll(TOKEN_WITH_DIGIT), ([token]) => token).filter(
    (token) => !/^\d\d$/.test(token),
  );
  return [...tokens, ...Array.from(text.matchAll(AFTER_NOUN), ([, id = '']) => id)].map((id) => ({
    type: 'id',
    text: id,
  }));
}

export const caller: Origin = {
  name: 'caller',
  describe: (type) => `the caller names it (as ${type})`,
  holds: (view, type, { value }) =>
    view.note('callerValue', `${type}:${spellingAs(type as UserType, canonical(value).text)}`) !== undefined,
};

export const context: Origin = {
  name: 'context',
  describe: (key) => `it is the context's ${key}`,
  holds: ({ summary }, key, { value }) => sameValue(value, contextValue(summary.context, key)),
};
