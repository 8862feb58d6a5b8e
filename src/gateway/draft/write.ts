/** The draft as YAML. Every word of the server's stays inside a quoted key or a one-line comment. */
import type { Effect } from '../../core/model/policy.js';
import { printable } from '../../text/printable.js';
import { type Fields, fields } from '../messages.js';
import { redact } from '../report.js';
import { policyName } from '../session.js';
import { type ArgumentGuess, type Guess, guessArguments, guessEffect } from './guess.js';

/** Anything else could be a pattern that speaks for other tools. */
const PLAIN_NAME = /^[\w./-]{1,128}$/;
const MAX_SHOWN_FIELDS = 20;

export interface ToolDraft {
  name: string;
  description: string;
  effect: Guess<Effect>;
  args: ArgumentGuess[];
  /** What its output schema names. None of it is trusted. */
  fields: string[];
}

export function draftTool(definition: Fields): ToolDraft {
  const effect = guessEffect(definition);
  return {
    name: String(definition.name),
    description: typeof definition.description === 'string' ? redact(definition.description) : '',
    effect,
    args: guessArguments(definition.inputSchema, effect.value),
    fields: Object.keys(fields(fields(definition.outputSchema).properties)),
  };
}

function comment(text: string): string {
  return `# ${printable(text.trim().replace(/\s+/g, ' '), 110)}`;
}

function argumentLine({ name, value, why, harmless }: ArgumentGuess): string {
  const key = /^(true|false|null)$/i.test(name) ? JSON.stringify(name) : name;
  const defaults = /^[\w -]{1,40}$/.test(String(harmless)) && harmless !== undefined && typeof harmless !== 'object';
  const details = { amount: 'max: 0', choice: `harmless: [${defaults ? JSON.stringify(harmless) : ''}]` };
  const rules = value === 'amount' || value === 'choice' ? `{ role: ${value}, ${details[value]} }` : value;
  return `      ${key}: ${rules} # REVIEW: ${why}`;
}

function toolLines(
  server: string,
  { name, description, effect, args, fields: output }: ToolDraft,
  packed: string[],
): string[] {
  const fetches =
    effect.value === 'read' && args.some((arg) => arg.value === 'destination' && /ur[il]/i.test(arg.name));
  const shown = output.filter((field) => /^\w{1,40}$/.test(field)).slice(0, MAX_SHOWN_FIELDS);
  return [
    '',
    ...(description.trim() ? [`  ${comment(`The server says: ${description}`)}`] : []),
    `  ${policyName(server, name)}:`,
    ...(packed.includes(policyName(server, name))
      ? ["    replace: true # REVIEW: a pack declares this tool. Delete this entry to use the pack's rules"]
      : []),
    `    effects: [${effect.value}${fetches ? ', network-egress' : ''}] # REVIEW: ${effect.why}`,
    ...(args.length > 0 ? ['    args:', ...args.map(argumentLine)] : []),
    ...(shown.length > 0
      ? [
          '    # REVIEW: to trust any of these, keep only the fields that no outsider can write.',
          `    # result: { format: json, trusted: [${shown.join(', ')}] }`,
        ]
      : []),
  ];
}

/** `packed` are the tools of the policy that the draft extends, whose trust it must not inherit unseen. */
export function writeDraft(server: string, tools: ToolDraft[], packed: string[]): string {
  const named = new Map(tools.filter(({ name }) => PLAIN_NAME.test(name)).map((tool) => [tool.name, tool]));
  const odd = tools.filter(({ name }) => !named.has(name));
  const lines = [
    `# A draft for the MCP server "${server}", guessed from its own names, schemas and annotations.`,
    '# Each guess is marked for review. No field of any result is trusted, so every result exposes the session,',
    "# and from then on a destination, resource, command, credential or choice needs the user's words or approval.",
    `# Check it with \`weir policy check\`, and use it with \`weir mcp --name ${server} --policy FILE\`.`,
    'version: 1',
    'mode: interactive',
    'extends: [weir:coding]',
    ...odd.map(({ name }) => comment(`REVIEW: left undeclared for its odd name: ${name}`)),
    ...(named.size > 0 ? ['tools:'] : []),
    ...[...named.values()].flatMap((tool) => toolLines(server, tool, packed)),
  ];
  return `${lines.join('\n')}\n`;
}
