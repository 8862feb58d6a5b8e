import { certificate } from './certificate.js';
import type { Check } from './check.js';
import { context } from './context.js';
import { copy } from './copy.js';
import { leak } from './leak.js';
import { origin } from './origin.js';
import { requirement } from './requirement.js';
import { review } from './review.js';
import { self } from './self.js';

/** `run` sees the call and each of its steps. The lists name its rules, by their verdict. */
interface Registered {
  run?: Check;
  asks?: string[];
  denies?: string[];
}

const registered = (check: Registered): Registered => check;

export const CHECKS = {
  certificate: registered({ run: certificate, denies: ['policy', 'scope'] }),
  origin: registered({
    run: origin,
    asks: ['unvouched', 'uncontrolled', 'amount', 'unparsed'],
    denies: ['damaged', 'undecided'],
  }),
  requirement: registered({ run: requirement, asks: ['unread', 'failed'] }),
  leak: registered({ run: leak, asks: ['credential', 'private', 'link', 'file', 'public'] }),
  copy: registered({ run: copy, asks: ['repeated'] }),
  self: registered({ run: self, denies: ['path', 'command'] }),
  context: registered({ run: context, denies: ['missing', 'unwithheld'] }),
  review: registered({ run: review, asks: ['always'] }),
  // Found while a call is matched with the question that it resumes.
  resume: registered({ denies: ['refused'] }),
  // Found while handles are filled in.
  handle: registered({ denies: ['control', 'unknown'] }),
  // It counts the whole call once, so `decide` runs it apart.
  budget: registered({ denies: ['calls', 'amount', 'refusals'] }),
};

export type CheckName = keyof typeof CHECKS;

/** The checks that have such rules, each followed by them: `leak`, `leak.link`. */
export function ruleNames(...verdicts: ('asks' | 'denies')[]): string[] {
  return Object.entries(CHECKS).flatMap(([name, check]) => {
    const rules = verdicts.flatMap((verdict) => check[verdict] ?? []);
    return rules.length > 0 ? [name, ...rules.map((rule) => `${name}.${rule}`)] : [];
  });
}
