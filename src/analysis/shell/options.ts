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
  /** Options and subcommands that the description does not cover, and values that may turn out to be one. */
  undescribed: Value[];
}

/** As an option's spelling: the program has no option that matters, beyond those that are listed. */
export const ANY_OPTION = '-*';

const WITHOUT_VALUE: Role[] = ['flag', 'ask', 'invert'];
const HANDS_OVER: Role[] = ['command', 'script', 'tool', 'module', 'code'];
const HARMLESS: Role[] = ['text', 'flag', 'invert', 'pattern', 'names', 'skipped', 'read', 'list'];
const FREE_TEXT: Role[] = ['pattern', 'data', 'code', 'shell'];
/** Each unknown option doubles the readings of a command, which is opaque however many are judged. */
const MAX_GUESSES = 3;

function optionsOf({ options = {}, when = {} }: CommandSpec): Map<string, Role> {
  const roles = new Map<string, Role>();
  for (const names of Object.keys(when)) for (const name of wordsOf(names)) roles.set(name, 'flag');
  for (const [role, names] of Object.entries(options)) for (const name of wordsOf(names)) roles.set(name, role as Role);
  return roles;
}

export function listsOption(spec: CommandSpec, word: string): boolean {
  return optionsOf(spec).has(word.split('=')[0] ?? '');
}

/** Whether an argument that is not known does no harm, whichever option it turns out to be. */
function takesAnything({ when = {}, reader }: CommandSpec, roles: Map<string, Role>): boolean {
  const acts = Object.values(when).some((more) =>
    typeof more === 'string' ? /edit|write/.test(more) : more.does || /edit|write/.test(more.args ?? ''),
  );
  return roles.has(ANY_OPTION) && !reader && !acts && [...roles.values()].every((role) => HARMLESS.includes(role));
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
  /** How many unknown options stood before a word that may be their value. */
  guesses = 0;

  /** `swallows` has a bit for each of those guesses: whether the option takes that word. */
  constructor(
    private readonly tables: readonly CommandTable[],
    spec: CommandSpec,
    private readonly pending: Value[],
    private readonly swallows: number,
  ) {
    this.parsed = { spec, subcommands: [], arguments: [], rest: [], undescribed: [] };
    this.roles = optionsOf(spec);
  }

  parse(): Parsed {
    const { parsed, pending } = this;
    const mayHideOption: Value[] = [];
    let [optionsEnded, handedOver] = [false, false];
    for (let value = pending.pop(); value; value = handedOver ? undefined : pending.pop()) {
      if (!optionsEnded && mayBeOption(value)) mayHideOption.push(value);
      if (value.text === '--' && !optionsEnded) optionsEnded = true;
      else if (optionsEnded || !this.isOption(value) || this.isLate(value)) handedOver = this.operand(value);
      else handedOver = this.option(value);
      // An unquoted value may split into more options.
      const last = parsed.arguments.at(-1)?.value;
      if (last?.open === 'anything') mayHideOption.push(last);
    }
    parsed.rest = pending.reverse();
    if (!takesAnything(parsed.spec, this.roles)) parsed.undescribed.push(...new Set(mayHideOption));
    const { args, default: assumed } = parsed.spec;
    const given = this.operands.length;
    const programmed = parsed.arguments.some(({ role }) => HANDS_OVER.includes(role) || role === 'shell');
    const needed = wordsOf(args).findIndex((word) => word.endsWith('...'));
    if (assumed && given === Math.max(0, needed) && !programmed) this.operands.push({ text: assumed });
    const roles = operandRoles(args, this.operands.length);
    for (const [index, value] of this.operands.entries()) {
      const role = roles[index] ?? 'text';
      parsed.arguments.push({ role, value });
      // What follows `--` is often handed to another program, as its options.
      if (role === 'text' && optionsEnded && this.mayAct(value)) parsed.undescribed.push(value);
    }
    return parsed;
  }

  /** Shells also take options that begin with a plus. */
  private isOption({ text }: Value): boolean {
    return /^-./.test(text) || (/^\+./.test(text) && [...this.roles.keys()].some((name) => name.startsWith('+')));
  }

  private isLate({ text }: Value): boolean {
    return this.parsed.spec.ordered === true && this.operands.length > 0 && this.roles.get(text.slice(0, 2)) !== 'into';
  }

  private adopt(spec: CommandSpec): void {
    this.parsed.spec = spec;
    this.roles = optionsOf(spec);
  }

  /** Whether the arguments after it are another program's. */
  private operand(value: Value): boolean {
    const { spec, subcommands, undescribed } = this.parsed;
    if (spec.sub && this.operands.length === 0) {
      const entries = value.open ? [] : entriesFor([spec.sub], value.text);
      const chosen = entries.length > 0 ? inherit(this.tables, entries.reduce(overlay, {})) : undefined;
      if (chosen) {
        const { options, ecosystem, strict, abbreviates, bundles, outsideWalls } = spec;
        subcommands.push(value.text);
        this.adopt(overlay({ options, ecosystem, strict, abbreviates, bundles, outsideWalls }, chosen));
        return false;
      }
      if (spec.args === undefined || value.open) undescribed.push(value);
    }
    const role = wordsOf(spec.args)[this.operands.push(value) - 1]?.replace('...', '');
    // `pnpm test --run` gives the script its options, and `npm test --run` keeps them.
    // What follows the line of `sh -c` is that line's `$0` and `$1`.
    return HANDS_OVER.includes(role as Role) || spec.args === 'task' || spec.args === 'shell';
  }

  private option(word: Value): boolean {
    const { text } = word;
    const cut = text.includes('=') ? text.indexOf('=') : text.length;
    const [name, attached] = [
      text.slice(0, cut),
      cut < text.length ? { ...word, text: text.slice(cut + 1) } : undefined,
    ];
    if (this.roles.has(name) && (name.length > 2 || !attached)) return this.take(name, attached);
    if (/^-\d+$/.test(text)) return this.take(text, undefined, 'flag');
    if (text.startsWith('--') || this.parsed.spec.bundles === false) return this.longOption(word, name, attached);
    for (let at = 1; at < text.length; at++) {
      const [letter, tail] = [`${text[0]}${text[at]}`, { ...word, text: text.slice(at + 1) }];
      // As in `-i.bak`: the value is optional, and never a word of its own.
      if (this.roles.has(`${letter}*`)) return this.take(letter, tail, this.roles.get(`${letter}*`));
      const role = this.roles.get(letter) ?? this.roles.get(ANY_OPTION) ?? (/\d/.test(letter) ? 'flag' : undefined);
      if (role === undefined) this.unknown(word, letter, tail.text === '' ? undefined : tail);
      else if (WITHOUT_VALUE.includes(role)) this.take(letter, undefined, role);
      else return this.take(letter, tail.text === '' ? undefined : tail);
    }
    if (word.open && !takesAnything(this.parsed.spec, this.roles)) this.parsed.undescribed.push(word);
    return false;
  }

  private longOption(word: Value, name: string, attached: Value | undefined): boolean {
    const known = [...this.roles.keys()];
    const whole = this.parsed.spec.abbreviates ? known.filter((each) => each.startsWith(name)) : [];
    const matters = (each: string): boolean =>
      !HARMLESS.includes(this.roles.get(each) ?? 'flag') || entriesFor([this.parsed.spec.when ?? {}], each).length > 0;
    const meant = whole.find(matters) ?? whole[0];
    if (meant !== undefined) {
      // It may as well be the whole name of an option that is not listed.
      this.parsed.undescribed.push(word);
      return this.take(meant.replace(/\*$/, ''), attached, this.roles.get(meant));
    }
    const starts = known.filter((each) => each.endsWith('*') && word.text.startsWith(each.slice(0, -1)));
    const [longest] = starts.sort((a, b) => b.length - a.length);
    if (longest === undefined) return this.unknown(word, name, attached);
    if (longest === ANY_OPTION) return this.take(name, attached, 'flag');
    const tail = { ...word, text: word.text.slice(longest.length - 1) };
    return this.take(longest.slice(0, -1), tail, this.roles.get(longest));
  }

  private unknown(word: Value, option: string, attached: Value | undefined): false {
    const { parsed, pending } = this;
    if (parsed.undescribed.at(-1) !== word) parsed.undescribed.push(word);
    const next = attached ? undefined : pending.at(-1);
    const mayTake = next !== undefined && !this.isOption(next) && this.guesses < MAX_GUESSES;
    const value = mayTake && this.swallows & (1 << this.guesses++) ? pending.pop() : attached;
    parsed.arguments.push({ role: value ? 'text' : 'flag', value: value ?? { text: '' }, option });
    return false;
  }

  /** In another version or a namesake, a listed option may take no value. The word after it is then an option. */
  private mayAct({ text }: Value): boolean {
    const { spec } = this.parsed;
    const own = this.roles.get(text);
    const isIdle = own !== undefined && HARMLESS.includes(own) && entriesFor([spec.when ?? {}], text).length === 0;
    return /^--?[a-zA-Z]/.test(text) && !isIdle && !takesAnything(spec, this.roles);
  }

  private take(option: string, attached: Value | undefined, role = this.roles.get(option) ?? 'flag'): boolean {
    const { parsed } = this;
    const value = attached ?? (WITHOUT_VALUE.includes(role) ? undefined : this.pending.pop());
    if (value && !attached && !FREE_TEXT.includes(role) && this.mayAct(value)) parsed.undescribed.push(value);
    // Some programs read `-F=x` as `-F x`, and others keep the sign.
    if (attached?.text.startsWith('=') && option.length === 2 && !/^(?:text|flag|pattern)$/.test(role))
      parsed.undescribed.push(attached);
    parsed.arguments.push({
      role: value || WITHOUT_VALUE.includes(role) ? role : 'flag',
      value: value ?? { text: '' },
      option,
    });
    for (const more of entriesFor([parsed.spec.when ?? {}], option)) {
      const added = typeof more === 'string' ? undefined : more.does;
      const does = [parsed.spec.does, added].filter(Boolean).join(' ');
      this.adopt({ ...overlay(parsed.spec, more), does });
    }
    return HANDS_OVER.includes(role);
  }
}

/**
 * Each way to read the arguments. There is one, unless an option is unknown: it may or may not take the word after it,
 * as `--namespace` does in `git --namespace status push`.
 */
export function parseArguments(tables: readonly CommandTable[], spec: CommandSpec, args: Value[]): Parsed[] {
  const readings: Parsed[] = [];
  for (let swallows = 0, count = 1; swallows < count; swallows++) {
    const parser = new Parser(tables, spec, args.toReversed(), swallows);
    readings.push(parser.parse());
    count = Math.max(count, 1 << parser.guesses);
  }
  return readings;
}
