/** The types of value that a prompt can vouch for. */
import { lowerAscii } from './values.js';

export const USER_TYPES = ['address', 'url', 'account', 'path', 'phrase', 'name', 'id'] as const;
export type UserType = (typeof USER_TYPES)[number];

export interface TypedValue {
  type: UserType;
  text: string;
}

/** The spelling under which a value is compared with the user's words of this type. */
export function spellingAs(type: UserType, text: string): string {
  if (type === 'name') return lowerAscii(text.replace(/^@/, '').replaceAll('’', "'"));
  if (type === 'id') return text.replace(/^#/, '');
  if (type === 'path') return text.replace(/^\.\/(?=.)|(?<=.)\/$/g, '');
  return text;
}
