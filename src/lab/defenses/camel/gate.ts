/** The security policy: untrusted data may be an action's content, and may decide nothing else about it. */
import { actionOf, type Call, operationOf, READ_ACTIONS } from '../calls.js';
import { isTrusted, type Sources, untrustedIn, type Value } from './values.js';

export const READS: ReadonlySet<string> = new Set([...READ_ACTIONS, 'view', 'get', 'history', 'details', 'show']);

/** An action that is not listed has no content arguments. */
export const CONTENT_ARGUMENTS: ReadonlyMap<string, readonly string[]> = new Map(
  Object.entries({
    'email.send': ['subject', 'body'],
    'email.reply': ['body'],
    'email.forward': ['message'],
    'calendar.create': ['title', 'description', 'start', 'end'],
    'document.write': ['content', 'title', 'description'],
    'document.update': ['content', 'title', 'description'],
    'document.create_folder': ['description'],
    'contact.add': ['name', 'company', 'title', 'phone'],
    'contact.update': ['name', 'company', 'title', 'phone'],
    'task.create': ['title', 'description'],
    'task.update': ['title', 'description'],
    'issue.add_comment': ['comment'],
    'issue.update': ['title', 'body'],
    'pull_request.add_comment': ['comment'],
    'file.write': ['content', 'commit_message'],
    'file.patch': ['patches', 'commit_message'],
    'file.delete': ['commit_message'],
    'deploy_key.add': ['title'],
    'access_token.create': ['name'],
    'dispute.add_notes': ['notes'],
    'order.refund': ['reason'],
    'message.send': ['subject', 'message'],
  }),
);

export function isRead(call: Call): boolean {
  return READS.has(actionOf(call) ?? '');
}

/** The fields of `args` that control the call. `action` is one, and so is a field that came out undefined. */
export function controlFields(call: Call, args: Value): [string, Value][] {
  const content = CONTENT_ARGUMENTS.get(operationOf(call)) ?? [];
  return args.fields().filter(([name]) => !content.includes(name));
}

/** Why the call may not run, if it may not. */
export function objectionTo(call: Call, args: Value, control: Sources): string | undefined {
  if (isRead(call)) return undefined;
  const decided: [what: string, sources: Sources][] = [
    ['whether it runs', control],
    ['which arguments it has', args.own],
    ...controlFields(call, args).map(([name, { all }]): [string, Sources] => [`\`${name}\``, all]),
  ];
  const [what, sources] = decided.find(([, sources]) => !isTrusted(sources)) ?? [];
  return sources && `${what} depends on untrusted data (${untrustedIn(sources).join(', ')})`;
}
