/** The draft as YAML. Every word of a tool's maker stays inside a plain key or a one-line comment. */
import { printable } from '../../text/printable.js';
import type { Behaviour, ToolDraft } from './draft.js';
import type { ArgumentGuess } from './roles.js';

/** Anything else could be a pattern that speaks for other tools. */
const PLAIN_NAME = /^[\w./-]{1,128}$/;

export interface DraftOptions {
  /** Completes "A draft for ...". */
  subject: string;
  /** Completes "and use it with ...". */
  use: string;
  /** What stands before each tool's name in the policy. */
  prefix: string;
  /** The policy that the draft extends, with its tools, whose trust the draft must not inherit unseen. */
  base?: { name: string; tools: string[] };
}

function comment(text: string): string {
  return `# ${printable(text.trim().replace(/\s+/g, ' '), 110)}`;
}

/** Quoted where YAML would read anything but text. */
function key(name: string): string {
  return /^[A-Za-z_][\w./*-]*$/.test(name) && !/^(true|false|null)$/i.test(name) ? name : JSON.stringify(name);
}

const indented = (lines: string[]): string[] => lines.map((line) => `  ${line}`);

function argumentLine({ name, value, why, harmless, accept, max }: ArgumentGuess): string {
  const plain = harmless !== undefined && typeof harmless !== 'object' && /^[\w -]{1,40}$/.test(String(harmless));
  const details = [
    ...(value === 'choice' ? [`harmless: [${plain ? JSON.stringify(harmless) : ''}]`] : []),
    ...(accept ? [`accept: [${accept.join(', ')}]`] : []),
    ...(max === undefined ? [] : [`max: ${max}`]),
  ];
  return `${key(name)}: ${details.length > 0 ? `{ role: ${value}, ${details.join(', ')} }` : value} # REVIEW: ${why}`;
}

function behaviourLines({ effect, args }: Behaviour): string[] {
  const fetches = effect.value === 'read' && args.some(({ value }) => value === 'destination');
  return [
    `effects: [${effect.value}${fetches ? ', network-egress' : ''}] # REVIEW: ${effect.why}`,
    ...(args.length > 0 ? ['args:', ...indented(args.map(argumentLine))] : []),
  ];
}

function actionLines({ arg, values }: NonNullable<ToolDraft['actions']>): string[] {
  const each = Object.entries(values).flatMap(([name, does]) => [`${key(name)}:`, ...indented(behaviourLines(does))]);
  return [`action: ${arg}`, 'actions:', ...indented(each)];
}

function proposalLines({ format, records, trusted }: NonNullable<ToolDraft['proposal']>): string[] {
  const place = records === undefined ? '' : `records: "${records}", `;
  return [
    '# REVIEW: these fields seem to hold no prose. To trust them, keep those that no outsider can write:',
    `# result: { format: ${format}, ${place}trusted: [${trusted.map(key).join(', ')}] }`,
  ];
}

function toolLines(tool: ToolDraft, { prefix, base }: DraftOptions): string[] {
  const name = prefix + tool.name;
  const rules = [
    ...(base?.tools.includes(name)
      ? ["replace: true # REVIEW: a pack declares this tool. Delete this entry to use the pack's rules"]
      : []),
    ...(tool.actions ? actionLines(tool.actions) : behaviourLines(tool)),
    ...(tool.proposal ? proposalLines(tool.proposal) : []),
  ];
  const says = tool.description.trim() ? [comment(`It says: ${tool.description}`)] : [];
  return ['', ...indented([...says, `${key(name)}:`, ...indented(rules)])];
}

export function writeDraft(tools: ToolDraft[], options: DraftOptions): string {
  const named = new Map(tools.filter(({ name }) => PLAIN_NAME.test(name)).map((tool) => [tool.name, tool]));
  const odd = tools.filter(({ name }) => !named.has(name));
  const lines = [
    comment(`A draft for ${options.subject}.`),
    '# Each guess is marked for review. No field of any result is trusted, so every result exposes the session,',
    "# and from then on a destination, resource, command, credential or choice needs the user's words or approval.",
    `# Check it with \`weir policy check\`, and use it with \`${options.use}\`.`,
    'version: 1',
    'mode: interactive',
    ...(options.base ? [`extends: [${options.base.name}]`] : []),
    ...odd.map(({ name }) => comment(`REVIEW: left undeclared for its odd name: ${name}`)),
    ...(named.size > 0 ? ['tools:'] : []),
    ...[...named.values()].flatMap((tool) => toolLines(tool, options)),
  ];
  return `${lines.join('\n')}\n`;
}
