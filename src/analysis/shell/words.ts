/** Word expansion: braces, `~`, variables, substitutions, splitting and globs, in the shell's order. */
import { forEachChild, type ParameterExpansionPart, type SyntaxNode, type Word, type WordPart } from 'unbash';
import type { Analysis } from './analysis.js';
import { type Atom, atomsOf, atomsOfText, expandBraces } from './braces.js';
import { expandGlob } from './globs.js';
import { concat, isPathKnown, type Scope, unknown, type Value } from './values.js';
import { readVariable } from './variables.js';
import { escapeWildcard, hasWildcard, matchesWildcard } from './wildcard.js';

/** How the shell goes on to treat a piece of a word: `bare` text may be a glob, an `expanded` one is split too. */
interface Piece {
  value: Value;
  form: 'quoted' | 'bare' | 'expanded';
}

const PLAIN_WORD = /^[^\\{~*?[]*$/;
const MAX_TRIMMED = 512;

/** The arguments that a word becomes. */
export function expandWord(analysis: Analysis, word: Word, scope: Scope): Value[] {
  analysis.spend('words');
  if (!word.parts && PLAIN_WORD.test(word.text)) return [{ text: word.value }];
  const list = /^"\$(?:@|\{@\})"$/.test(word.text) && listOf(scope);
  if (list) return list;
  return expandBraces(analysis, atomsOfWord(word))
    .flatMap((atoms) => splitFields(piecesOf(analysis, atoms, scope)))
    .flatMap((field) => {
      const value = concat(field.map((piece) => piece.value));
      if (!isPathKnown(value) || field.every((piece) => piece.form === 'quoted')) return [value];
      const pattern = field.map(({ value, form }) => (form === 'quoted' ? escapeWildcard(value.text) : value.text));
      if (!hasWildcard(pattern.join(''))) return [value];
      return expandGlob(analysis, pattern.join(''), scope).map((match) => ({ open: value.open, ...match }));
    });
}

/** A word where the shell neither splits nor globs: an assignment's value, a here-string. */
export function expandText(analysis: Analysis, word: Word, scope: Scope): Value {
  return concat(piecesOf(analysis, atomsOfWord(word), scope).map((piece) => piece.value));
}

export function expandParts(analysis: Analysis, parts: readonly WordPart[], scope: Scope): Value {
  return concat(parts.map((part) => expandPart(analysis, part, scope)));
}

/** Stores a script's arguments, as `@[0]`, `@[1]` and so on. */
export function withList(scope: Scope, items: Value[]): Scope {
  const variables = new Map([...scope.variables].filter(([key]) => !key.startsWith('@[')));
  variables.set('@[#]', { text: String(items.length) });
  for (const [index, item] of items.entries()) variables.set(`@[${index}]`, item);
  return { cwd: scope.cwd, variables };
}

export function listOf(scope: Scope): Value[] | undefined {
  const length = scope.variables.get('@[#]');
  if (!length || length.open) return undefined;
  return Array.from({ length: Number(length.text) }, (_, index) => scope.variables.get(`@[${index}]`) ?? unknown('$@'));
}

function atomsOfWord(word: Word): Atom[] {
  return word.parts ? atomsOf(word.parts) : atomsOfText(word.text);
}

function piecesOf(analysis: Analysis, atoms: Atom[], scope: Scope): Piece[] {
  return atoms.map((atom, index): Piece => {
    if (typeof atom !== 'string') {
      const value = expandPart(analysis, atom, scope);
      analysis.spend('characters', value.text.length);
      if (!/Quoted$|^LocaleString$|^ProcessSubstitution$/.test(atom.type)) return { value, form: 'expanded' };
      const staysWhole = value.open === 'anything' && !/\$\{?@|\[@\]/.test(atom.text);
      return { value: staysWhole ? { ...value, open: 'text' } : value, form: 'quoted' };
    }
    const [before, after] = [atoms[index - 1], atoms[index + 1]];
    const startsPath = index === 0 || (typeof before === 'string' && /^\w+=$|:$/.test(before));
    if (atom !== '~' || !startsPath) return { value: { text: atom }, form: 'bare' };
    const own = after === undefined || (typeof after === 'string' && after.startsWith('/'));
    return { value: own ? readVariable(analysis, 'HOME', scope) : { text: '~', open: 'text' }, form: 'quoted' };
  });
}

function splitFields(pieces: Piece[]): Piece[][] {
  const fields: Piece[][] = [[]];
  for (const piece of pieces) {
    const { value, form } = piece;
    if (form !== 'expanded' || !isPathKnown(value)) {
      const loose = form === 'expanded' && value.open === 'text';
      fields.at(-1)?.push(loose ? { form, value: { ...value, open: 'anything' } } : piece);
      continue;
    }
    for (const [index, text] of value.text.split(/[ \t\n]+/).entries()) {
      if (index > 0) fields.push([]);
      if (text) fields.at(-1)?.push({ form, value: { ...value, text } });
    }
  }
  return fields.filter((field) => field.length > 0);
}

function expandPart(analysis: Analysis, part: WordPart, scope: Scope): Value {
  switch (part.type) {
    case 'Literal':
    case 'SingleQuoted':
      return { text: part.value };
    case 'AnsiCQuoted':
      return { text: part.value.split('\0')[0] ?? '' };
    case 'DoubleQuoted':
    case 'LocaleString':
      return expandParts(analysis, part.parts, scope);
    case 'SimpleExpansion':
      return parameter(analysis, part.text.slice(1), scope);
    case 'ParameterExpansion':
      return analysis.nested(() => expandParameter(analysis, part, scope));
    case 'ArithmeticExpansion':
      scanArithmetic(analysis, part, part.text.replace(/^\$(?:\(\(|\[)|(?:\)\)|\])$/g, ''), scope);
      return { text: '0', open: 'number' };
    case 'CommandExpansion':
    case 'ProcessSubstitution':
      return substitute(analysis, part, scope);
    default:
      // zsh reads `*(e:...:)` as a command to run for each file.
      analysis.opaque('sh', 'unresolved', part.text, scope);
      scanSubstitutions(analysis, part, scope);
      return unknown(part.text);
  }
}

function substitute(analysis: Analysis, part: Extract<SyntaxNode, { script: unknown }>, scope: Scope): Value {
  const output: Value[] = [];
  // `${ ...; }` runs in the shell itself, and may change its state.
  if (!part.script || part.text.startsWith('${')) analysis.opaque('sh', 'unresolved', part.text, scope);
  // A substitution shares the standard input of the command around it.
  if (part.script) analysis.walker.script(analysis, part.script, scope, { input: unknown('$(cat)'), output });
  if (part.type === 'ProcessSubstitution') return { text: '/dev/fd/63' };
  const [only] = output;
  if (!only || output.length > 1) return unknown(part.text);
  const { unlessFails, ...printed } = only;
  const value = { ...printed, text: isPathKnown(only) ? only.text.replace(/(?<!\n)\n+$/, '') : part.text };
  return unlessFails ? analysis.orEmpty(value, unlessFails + part.text) : value;
}

function parameter(analysis: Analysis, name: string, scope: Scope): Value {
  if (!/^(?:[1-9]\d*|[@*])$/.test(name)) return readVariable(analysis, name, scope);
  const given = listOf(scope);
  if (/[@*]/.test(name))
    return given?.some(({ typed }) => typed)
      ? concat(given.flatMap((value) => [{ text: ' ' }, value]).slice(1))
      : unknown(`$${name}`);
  // An argument that may split shifts those after it.
  if (!given || given.slice(0, Number(name) - 1).some((value) => value.open === 'anything')) return unknown(`$${name}`);
  return given[Number(name) - 1] ?? { text: '' };
}

function expandParameter(analysis: Analysis, part: ParameterExpansionPart, scope: Scope): Value {
  const { operation, prefix, index } = part;
  const value = parameter(analysis, part.parameter, scope);
  if (!operation && !prefix && !index) return value;
  // These assign, or evaluate text as a name, a subscript or a prompt.
  const isStatus = part.parameter === 'PIPESTATUS' && /^[\d@]$/.test(index?.text ?? '');
  if (
    prefix === '!' ||
    (index && !isStatus) ||
    /^(?:Unknown|Transform)$/.test(operation?.type ?? '') ||
    /^:?=$/.test(operation?.operator ?? '')
  )
    analysis.opaque('sh', 'unresolved', part.text, scope);
  const plain = !prefix && !index;
  if (plain && operation?.type === 'Default') {
    const fallback = expandText(analysis, operation.operand, scope);
    const isSet = value.text !== '' && value.open !== 'anything' && value.open !== 'text';
    // Quotes and `~` in the operand mean something else inside double quotes.
    const given = /["'\\~]/.test(operation.operand.text) ? unknown(part.text) : fallback;
    if (isSet) return operation.operator.endsWith('+') ? given : value;
    return operation.operator === ':-' && !value.open ? given : unknown(part.text);
  }
  if (plain && operation?.type === 'Remove' && !value.open && value.text.length < MAX_TRIMMED) {
    const pattern = operation.operand.text;
    if (!/["'$`~(]|\[[:=.]/.test(pattern)) return { text: trim(value.text, operation.operator, pattern) };
  }
  if (plain && operation?.type === 'Replace' && !value.open && /^\/\/?$/.test(operation.operator)) {
    const [from, to] = [operation.pattern.text, operation.replacement.text];
    if (/^[\w. -]+$/.test(from) && /^[\w./ -]*$/.test(to))
      return { text: operation.operator === '/' ? value.text.replace(from, to) : value.text.replaceAll(from, to) };
  }
  if (operation?.type === 'Slice')
    scanArithmetic(analysis, part, part.text.slice(3 + part.parameter.length, -1), scope);
  else scanSubstitutions(analysis, part, scope);
  if (prefix === '#' || part.parameter === 'PIPESTATUS') return { text: '0', open: 'number' };
  return { ...unknown(part.text), typed: value.typed };
}

function trim(text: string, operator: string, pattern: string): string {
  const lengths = Array.from({ length: text.length + 1 }, (_, length) => length);
  for (const length of operator.length === 2 ? lengths.reverse() : lengths) {
    const cut = operator.startsWith('#') ? length : text.length - length;
    const [head, tail] = [text.slice(0, cut), text.slice(cut)];
    if (matchesWildcard(pattern, operator.startsWith('#') ? head : tail)) return operator.startsWith('#') ? tail : head;
  }
  return text;
}

/** Judges the commands inside a node whose own value does not matter, and with `itself` the node too. */
export function scanSubstitutions(analysis: Analysis, node: SyntaxNode, scope: Scope, itself = false): Value[] {
  const values: Value[] = [];
  const pending = itself ? [] : [node];
  const visit = (child: SyntaxNode): void => {
    if ('script' in child) values.push(substitute(analysis, child, scope));
    else if (/^(?:Simple|Parameter|Arithmetic)Expansion$/.test(child.type))
      values.push(analysis.nested(() => expandPart(analysis, child as WordPart, scope)));
    else pending.push(child);
  };
  if (itself) visit(node);
  for (let next = pending.pop(); next; next = pending.pop()) forEachChild(next, visit);
  return values;
}

/** The subset has sums of numbers. Bash evaluates any other text again, which can assign a variable or run a command. */
export function scanArithmetic(analysis: Analysis, node: SyntaxNode, text: string, scope: Scope): void {
  const isNumber = (value: Value): boolean => isPathKnown(value) && /^-?\d*$/.test(value.text);
  const outputs = scanSubstitutions(analysis, node, scope);
  const own = text.replace(/\$\([^()]*\)|\$\{#\w+\}|\$\{PIPESTATUS\[\d\]\}|\$[?#]/g, '0');
  const named = (own.match(/\b[A-Za-z_]\w*|(?<=\$\{?)\d/g) ?? []).map((name) => parameter(analysis, name, scope));
  const assigns = /\+\+|--|(?<![<>=!])=(?!=)|<<=|>>=/.test(own);
  if (assigns || !/^[\w\s${}"()+*/%<>=!&|?:-]*$/.test(own) || ![...outputs, ...named].every(isNumber))
    analysis.opaque('sh', 'unresolved', text, scope);
}
