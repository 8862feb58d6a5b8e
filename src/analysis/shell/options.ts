/** Sorts a program's arguments into subcommands, options and operands, as its description says. */
import { type CommandSpec, type CommandTable, entriesFor, inherit, overlay, type Role, wordsOf } from './commands.js';
import { mayBeOption, type Value } from './values.js';

export interface Argument {
  role: Role;
  value: Value;
  /** The option that it came with. Absent for an operand. */
  option?: string;
}

export interface Parsed {
  /** With its subcommands and conditions applied. */
  spec: CommandSpec;
  subcommands: string[];
  arguments: Argument[];
  /** What follows a script, a tool or a command, and belongs to it. */
  rest: Value[];
  /** Some argument is an option or a subcommand that the description does not cover, or may turn out to be one. */
  doubt?: 'unknown' | 'unresolved';
}

const WITHOUT_VALUE: Role[] = ['flag', 'ask', 'invert'];
const HANDS_OVER: Role[] = ['command', 'script', 'tool', 'module', 'code'];
const HARMLESS: Role[] = ['text', 'flag', 'invert', 'pattern', 'names', 'read', 'list'];

function optionsOf({ options = {}, when = {} }: CommandSpec): Map<string, Role> {
  const roles = new Map<string, Role>(
    Object.keys(when).flatMap((names) => wordsOf(names).map((name) => [name, 'flag'] as const)),
  );
  for (const [role, names] of Object.entries(options)) for (const name of wordsOf(names)) roles.set(name, role as Role);
  return roles;
}

function hasRiskyOptions({ options = {}, when = {}, strict, reader }: CommandSpec): boolean {
  const acts = Object.values(when).some(
    (more) => typeof more === 'string' || more.does || /edit|write/.test(more.args ?? ''),
  );
  return Boolean(strict || reader || acts) || Object.keys(options).some((role) => !HARMLESS.includes(role as Role));
}

/** The role of each of `count` operands. Where there are too few, those at the front are filled first. */
function operandRoles(args: string | undefined, count: number): Role[] {
  const words = wordsOf(args ?? 'text...');
  const repeated = words.findIndex((word) => word.endsWith('...'));
  return Array.from({ length: count }, (_, index) => {
    const fromEnd = words.length - (count - index);
    const position =
      repeated < 0 || index < repeated ? index : count > repeated + 1 ? Math.max(repeated, fromEnd) : repeated;
    return (words[position]?.replace('...', '') ?? 'passed') as Role;
  });
}

class Parser {
  private roles: Map<string, Role>;
  private readonly operands: Value[] = [];
  readonly parsed: Parsed;

  constructor(
    private readonly tables: readonly CommandTable[],
    spec: CommandSpec,
    private readonly pending: Value[],
  ) {
    this.parsed = { spec, subcommands: [], arguments: [], rest: [] };
    this.roles = optionsOf(spec);
  }

  parse(): Parsed {
    const { parsed, pending } = this;
    let [optionsEnded, mayHideOption, handedOver] = [false, false, false];
    for (let value = pending.pop(); value; value = handedOver ? undefined : pending.pop()) {
      mayHideOption ||= !optionsEnded && mayBeOption(value);
      if (value.text === '--' && !optionsEnded) optionsEnded = true;
      else if (optionsEnded || !/^-./.test(value.text)) handedOver = this.operand(value);
      else handedOver = this.option(value);
      // An unquoted value may split into more options.
      mayHideOption ||= parsed.arguments.at(-1)?.value.open === 'anything';
    }
    parsed.rest = pending.reverse();
    if (mayHideOption && hasRiskyOptions(parsed.spec)) parsed.doubt ??= 'unresolved';
    const { args, default: assumed } = parsed.spec;
    const given = this.operands.length;
    const programmed = parsed.arguments.some(({ role }) => HANDS_OVER.includes(role) || role === 'shell');
    const needed = wordsOf(args).findIndex((word) => word.endsWith('...'));
    if (assumed !== undefined && given === Math.max(0, needed) && !programmed) this.operands.push({ text: assumed });
    const roles = operandRoles(args, this.operands.length);
    for (const [index, value] of this.operands.entries())
      parsed.arguments.push({ role: roles[index] ?? 'text', value });
    return parsed;
  }

  private adopt(spec: CommandSpec): void {
    this.parsed.spec = spec;
    this.roles = optionsOf(spec);
  }

  /** Whether the arguments after it are another program's. */
  private operand(value: Value): boolean {
    const { spec, subcommands } = this.parsed;
    if (spec.sub && this.operands.length === 0) {
      const entries = value.open ? [] : entriesFor([spec.sub], value.text);
      const chosen = entries.length > 0 ? inherit(this.tables, entries.reduce(overlay, {})) : undefined;
      if (chosen) {
        subcommands.push(value.text);
        this.adopt(overlay({ options: spec.options, ecosystem: spec.ecosystem, strict: spec.strict }, chosen));
        return false;
      }
      if (spec.args === undefined || value.open) this.parsed.doubt = value.open ? 'unresolved' : 'unknown';
    }
    const role = wordsOf(spec.args)[this.operands.push(value) - 1]?.replace('...', '');
    return HANDS_OVER.includes(role as Role);
  }

  private option(value: Value): boolean {
    const { text } = value;
    const cut = text.includes('=') ? text.indexOf('=') : text.length;
    const name = this.spelledOut(text.slice(0, cut));
    if (text.startsWith('--') || (this.roles.has(name) && name.length > 2))
      return this.take(name, cut < text.length ? { ...value, text: text.slice(cut + 1) } : undefined);
    for (let at = 1; at < text.length; at++) {
      const letter = `-${text[at]}`;
      const takesValue = !WITHOUT_VALUE.includes(this.roles.get(letter) ?? 'flag');
      const attached = takesValue && at + 1 < text.length ? { ...value, text: text.slice(at + 1) } : undefined;
      const handedOver = this.take(letter, attached);
      if (takesValue) return handedOver;
    }
    if (value.open) this.parsed.doubt ??= 'unresolved';
    return false;
  }

  /** Many programs take any unambiguous start of a long option: `--out` for `--output`. */
  private spelledOut(name: string): string {
    if (this.roles.has(name) || !/^--./.test(name) || this.parsed.spec.strict) return name;
    const longer = [...this.roles].filter(([known]) => known.startsWith(name));
    const conditional = (known: string): boolean => entriesFor([this.parsed.spec.when ?? {}], known).length > 0;
    return longer.find(([known, role]) => !HARMLESS.includes(role) || conditional(known))?.[0] ?? name;
  }

  private take(option: string, attached: Value | undefined): boolean {
    const { parsed } = this;
    const role = this.roles.get(option);
    if (role === undefined && parsed.spec.strict && !/^-\d$/.test(option)) parsed.doubt = 'unknown';
    const value = attached ?? (role && !WITHOUT_VALUE.includes(role) ? this.pending.pop() : undefined);
    // A listed option may take a value that this program does not, and so hide the option after it.
    const hidden = attached === undefined && value && this.roles.get(value.text.split('=')[0] ?? '');
    if (hidden && !HARMLESS.includes(hidden) && role === 'text') parsed.doubt ??= 'unresolved';
    parsed.arguments.push({
      role: value || role === 'ask' || role === 'invert' ? (role ?? 'text') : 'flag',
      value: value ?? { text: '' },
      option,
    });
    for (const more of entriesFor([parsed.spec.when ?? {}], option)) {
      const added = typeof more === 'string' ? undefined : more.does;
      const does = [parsed.spec.does, added].filter(Boolean).join(' ');
      this.adopt({ ...overlay(parsed.spec, more), does });
    }
    return role !== undefined && HANDS_OVER.includes(role);
  }
}

export function parseArguments(tables: readonly CommandTable[], spec: CommandSpec, args: Value[]): Parsed {
  return new Parser(tables, spec, args.toReversed()).parse();
}
