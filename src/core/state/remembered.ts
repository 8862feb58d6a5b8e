/** How far a yes to one value is remembered for the project: its host, its folder, the value, or a whole reading tool. */
import { findLinks } from '../../text/links.js';
import { printable } from '../../text/printable.js';
import { redactSecrets } from '../../text/secrets.js';
import { pageOf } from '../../text/sites.js';
import type { Action, CheckContext } from '../checks/check.js';
import { isSecret, type Leaf } from '../model/arguments.js';
import type { ToolRules } from '../model/policy.js';
import { acts, ownName, serverOf } from '../model/tools.js';
import type { View } from './state.js';

const LONGEST = 160;
const MAX_FOLDERS = 32;

export interface Remembering {
  /** Notes that would cover the value. A yes leaves the first. */
  keys: string[];
  /** After "a yes also lets the agent". */
  words: string;
}

/** Sessions in a repository's folders and worktrees share their answers. */
export function projectOf(view: View): string | undefined {
  return view.note('workspace')?.checkout ?? view.summary.root;
}

/** Where strangers have pages, only one account's project. */
function siteOf(url: string, { policy }: CheckContext): string[] {
  const page = pageOf(url);
  if (!page) return [];
  const isShared = policy.sharedHosts?.some((host) => `.${page.host}`.endsWith(`.${host}`));
  const project = /^https:\/\/([^/?#]+\/[\w@.-]+\/[\w@.-]+)(?:[/?#]|$)/.exec(page.link)?.[1];
  return isShared ? (project ? [project] : []) : [page.site];
}

/** The path's folders: `first`, then the nearest. None holds the home, and none reaches into a hidden entry. */
function foldersOf(path: string, { facts }: CheckContext, first?: string): string[] {
  const [steps, folders]: [string[], string[]] = [(path === first ? `${path}/` : path).split('/'), []];
  while (steps[0] === '' && steps.length > 3 && !steps.pop()?.startsWith('.') && folders.length < MAX_FOLDERS) {
    if (`${facts.userHome}/`.startsWith(`${steps.join('/')}/`)) break;
    folders.push(steps.join('/'));
  }
  return first && folders.includes(first) ? [...new Set([first, ...folders])] : folders;
}

/** A name is no proof that a tool only reads, so it never lets a call pass. It only words the question. */
function isNamedAsRead(tool: string, verbs: string[]): boolean {
  const words = ownName(tool)
    .replace(/^.*__/, '')
    .split(/[_.-]+|(?<=[a-z])(?=[A-Z])/);
  const [first = '', ...rest] = words.map((word) => word.toLowerCase()).filter((word) => word !== serverOf(tool));
  return verbs.includes(first) && !rest.some((word) => word === 'and' || word === 'or');
}

function ruleFor({ tool, rules }: Omit<Action, 'leaves'>, { policy }: CheckContext): ToolRules['remember'] {
  const verbs = policy.rememberedReads;
  if (rules?.remember || !verbs || serverOf(tool) === '') return rules?.remember;
  const name = `\`${printable(tool, 80)}\``;
  if (rules) return acts(rules) ? undefined : { each: 'value', as: `call ${name} with` };
  return isNamedAsRead(tool, verbs) ? { each: 'tool', as: `call ${name} with anything but a link` } : undefined;
}

export function remembering(
  action: Omit<Action, 'leaves'>,
  leaf: Leaf,
  scope: unknown,
  context: CheckContext,
): Remembering | undefined {
  const [{ root, readPrivate }, value] = [context.view.summary, String(leaf.value)];
  const rule = root === undefined || isSecret(leaf) ? undefined : ruleFor(action, context);
  // These leave the agent a free text that goes out, and paraphrase would get private data past `leak`.
  if (!rule || (readPrivate && (rule.each === 'host' || rule.each === 'tool'))) return undefined;
  const keyOf = (...parts: unknown[]): string =>
    JSON.stringify([projectOf(context.view), action.tool, rule.each, ...parts]);
  if (rule.each === 'tool')
    return value.includes('//') || findLinks(value).length > 0 ? undefined : { keys: [keyOf()], words: rule.as };
  const covers =
    rule.each === 'value' ? [value] : (rule.each === 'host' ? siteOf : foldersOf)(value, context, action.step?.folder);
  const [own] = covers;
  // The question must be able to show it whole.
  if (own === undefined || printable(redactSecrets(own.slice(0, 2 * LONGEST)), LONGEST) !== own) return undefined;
  const keys = covers.map((each) => keyOf(String(action.rules?.effects), leaf.declaredAs, scope, each));
  return { keys, words: `${rule.as} "${own}"` };
}
