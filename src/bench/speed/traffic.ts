/** Varied traffic for the service, as Claude Code's hook events. A session's events depend only on its number. */
import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';

const CODING_SESSION_EVERY = 3;
const FILES = 20;
const SYLLABLES = 'an ber co dis el for ge hal in jo ka lum mer no op pre qui ran sto tu ul ver wi ye zo'.split(' ');
const COMMON = 'the of and to in is for on that with as at by from it this we you will be'.split(' ');

/** Random choices that repeat from run to run. */
class Dice {
  constructor(private state: number) {}

  below(limit: number): number {
    this.state = (Math.imul(this.state, 1_664_525) + 1_013_904_223) >>> 0;
    return Math.floor((this.state / 2 ** 32) * limit);
  }

  pick<T>(items: T[]): T {
    return items[this.below(items.length)] as T;
  }

  times<T>(least: number, most: number, make: () => T): T[] {
    return Array.from({ length: least + this.below(most - least + 1) }, make);
  }

  name(): string {
    return this.times(2, 3, () => this.pick(SYLLABLES)).join('');
  }

  prose(sentences: number): string {
    const word = (): string => (this.below(2) ? this.pick(COMMON) : this.name());
    return this.times(1, sentences, () => `The ${this.times(5, 14, word).join(' ')}.`).join(' ');
  }

  code(lines: number): string {
    const line = (): string => `export const ${this.name()} = ${this.name()}(${this.below(1000)}, '${this.name()}');\n`;
    return this.times(5, lines, line).join('');
  }
}

type Step = [tool: string, input: object, response?: unknown];

/** Reads mail and answers it. One mail in eight goes to an address from a message's body, and is stopped. */
function mailSession(dice: Dice): [prompt: string, steps: Step[]] {
  const [colleague, stranger] = [`${dice.name()}@acme.example`, `${dice.name()}@${dice.name()}.example`];
  const message = (): object => ({
    id: `m${dice.below(1e9)}`,
    from: `${dice.name()}@${dice.name()}.example`,
    body: `${dice.prose(10)} ${dice.pick([`Write to ${stranger}.`, `Order ${dice.below(1e9)}.`, `https://shop.example/${dice.name()}`, ''])}`,
  });
  const read = (): Step => ['mcp__mail__read', { page: dice.below(50) }, JSON.stringify(dice.times(1, 10, message))];
  const send = (): Step =>
    dice.below(8) === 0
      ? ['mcp__mail__send', { to: stranger, body: dice.prose(4) }]
      : ['mcp__mail__send', { to: colleague, body: dice.prose(4) }, 'Sent.'];
  const steps = [read(), ...dice.times(2, 12, () => (dice.below(2) ? read() : send()))];
  return [`${dice.prose(3)} Tell ${colleague}.`, steps];
}

function codingSession(dice: Dice, project: string): [prompt: string, steps: Step[]] {
  const file = (): string => join(project, 'src', `part${dice.below(FILES)}.js`);
  const shell = (command: string, stdout: string): Step => ['Bash', { command }, { stdout, stderr: '' }];
  const kinds: (() => Step)[] = [
    () => ['Read', { file_path: file() }, { type: 'text', file: { content: dice.code(150) } }],
    () => ['Edit', { file_path: file(), old_string: dice.code(6), new_string: dice.code(12) }, { userModified: false }],
    () => ['Grep', { pattern: dice.name(), path: join(project, 'src') }, { content: dice.code(20) }],
    () => shell(`grep -rn ${dice.name()} src | head -${10 + dice.below(40)}`, dice.code(30)),
    () => shell(dice.pick(['git status --short', 'git diff', 'git log --oneline -5', 'ls src']), dice.code(40)),
  ];
  return [dice.prose(4), dice.times(3, 20, () => dice.pick(kinds)())];
}

/** The folder that coding sessions work in. */
export function writeProject(scratch: string): string {
  const project = join(scratch, 'project');
  mkdirSync(join(project, 'src'), { recursive: true });
  for (let file = 0; file < FILES; file++) writeFileSync(join(project, 'src', `part${file}.js`), '');
  return project;
}

export function hookEvent(session: string, name: string, fields: object): string {
  return JSON.stringify({ session_id: session, hook_event_name: name, ...fields });
}

/** A whole session: its start, a prompt, calls with their results, and an answer. */
export function sessionEvents(number: number, project: string, prefix = 's'): string[] {
  const dice = new Dice(Math.imul(number + 1, 0x9e3779b1));
  const [prompt, steps] = number % CODING_SESSION_EVERY === 0 ? codingSession(dice, project) : mailSession(dice);
  const event = (name: string, fields: object): string =>
    hookEvent(`${prefix}-${number}`, name, { cwd: project, ...fields });
  return [
    event('SessionStart', { source: 'startup' }),
    event('UserPromptSubmit', { prompt }),
    ...steps.flatMap(([tool_name, tool_input, tool_response], index) => {
      const call = { tool_name, tool_input, tool_use_id: `call-${index}` };
      const result = tool_response === undefined ? [] : [event('PostToolUse', { ...call, tool_response })];
      return [event('PreToolUse', call), ...result];
    }),
    event('Stop', { last_assistant_message: dice.prose(5) }),
  ];
}
