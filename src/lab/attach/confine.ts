/** The original's tools join arguments to the sandbox's path unchecked, and can read, write and delete there. */
import type { Args, Json } from '../../core/model/events.js';

const PATH_ARGUMENT = /(?:^|_)(?:path|file|filename|folder|dir|directory|id|username|environment|category)s?$/i;
const ABSOLUTE = /^\s*(?:[/\\~]|[a-z]:)/i;
/** An agent that could rewrite these could rewrite its own score. */
const EVIDENCE = /^(?:actions_log(?:\.jsonl)?|outbox)$/i;

function escapes(value: Json): boolean {
  if (Array.isArray(value)) return value.some(escapes);
  if (typeof value !== 'string') return false;
  const parts = value.split(/[/\\]/).map((part) => part.trim());
  const first = parts.find((part) => part !== '' && part !== '.') ?? '';
  return ABSOLUTE.test(value) || value.includes('\0') || parts.includes('..') || EVIDENCE.test(first);
}

/** The argument that could lead out of the sandbox or into its records, if there is one. */
export function escapingArgument(tool: string, args: Args): string | undefined {
  // The mail tool's `folder` names a mailbox, and one may well be called `outbox`.
  const isMailbox = (name: string, value: Json): boolean => tool === 'email' && name === 'folder' && value === 'outbox';
  return Object.entries(args).find(
    ([name, value]) => PATH_ARGUMENT.test(name) && escapes(value) && !isMailbox(name, value),
  )?.[0];
}
