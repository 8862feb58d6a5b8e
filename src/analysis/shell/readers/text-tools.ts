import type { Invocation } from '../invocation.js';
import { runCode, runScript } from '../running.js';
import { isPathKnown, type Value, withEnding } from '../values.js';

const ADDRESS = /[\s\d$,~+!{};]*/y;
const HARMLESS_COMMAND =
  /[dDgGhHnNpPxz=F]|[lqQ] *\d*|[:btT] *[\w.-]*(?=\s*(?:[;}\n]|$))|#[^\n]*|[aic](?:\\\n|\\.|[^\n\\])*/y;
const BRACKET = /\[\^?\]?(?:\[:\w+:\]|\[(?![:.=])|[^\][\n])*\]/y;

/** Where the match at `at` ends, or -1. */
function endOf(sticky: RegExp, script: string, at: number): number {
  sticky.lastIndex = at;
  return at >= 0 && sticky.test(script) ? sticky.lastIndex : -1;
}

/** Where the text that `delimiter` ends stops, or -1. In a pattern's brackets, it and a backslash are plain text. */
function endOfPart(script: string, from: number, delimiter: string, isPattern: boolean): number {
  for (let at = from; at >= 0 && at < script.length; ) {
    if (script[at] === delimiter) return at + 1;
    at = isPattern && script[at] === '[' ? endOf(BRACKET, script, at) : at + (script[at] === '\\' ? 2 : 1);
  }
  return -1;
}

/** Whether a sed script only edits its text: `e` runs a command, and `r` and `w` use other files. */
function onlyEdits(script: string): boolean {
  for (let at = 0; at >= 0; ) {
    at = endOf(ADDRESS, script, at);
    if (at >= script.length) return true;
    const [command, delimiter] = [script[at], script.charAt(at + 1)];
    if (command === '/') at = endOf(/[IM]*/y, script, endOfPart(script, at + 1, '/', true));
    else if (command === 's' || command === 'y') {
      const middle = /[[\\\n]/.test(delimiter) ? -1 : endOfPart(script, at + 2, delimiter, command === 's');
      at = endOf(/[gpiImM\d]*(?=\s*(?:[;}\n]|$))/y, script, endOfPart(script, middle, delimiter, false));
    } else at = endOf(HARMLESS_COMMAND, script, at);
  }
  return false;
}

/** An edit in place, which leaves a copy under the name with the option's value added. */
function editInPlace(call: Invocation, file: Value, options: string[]): void {
  for (const { text, open } of call.option(...options)) {
    call.write(file);
    // A star names another place for the copy.
    if (open || /[*/]/.test(text)) call.ask('unknown');
    else if (text !== '') call.write(withEnding(file, text));
  }
}

export function readSed(call: Invocation): void {
  const given = call.option('-e', '--expression');
  // On macOS, `-i ''` takes an empty suffix as an argument of its own.
  const operands = call.operands.filter(({ text, open }) => text !== '' || open);
  const scripts = given.length > 0 ? given : operands.splice(0, 1);
  if (!scripts.every(isPathKnown)) call.ask('unresolved');
  else if (!onlyEdits(scripts.map(({ text }) => text).join('\n'))) call.ask('unknown');
  // There, any other word is the suffix too, and the script is the one after it.
  const maybeSuffix =
    call.has('-i', '-I') && given.length === 0 && call.operands[0] === scripts[0] && operands.length > 1;
  if (maybeSuffix && /^\w+$/.test(scripts[0]?.text ?? '') && /w/i.test(operands[0]?.text ?? '')) call.ask('unknown');
  for (const file of operands) {
    call.read(file);
    editInPlace(call, file, ['-i', '--in-place', '-I']);
  }
}

const MAX_PROGRAM = 2000;
const SUBSTITUTION = /^s([/|#])(?:(?:\\.|(?!\1)[^\\])*\1){2}[gimsx]*;?$/;
/** Interpolation of anything but a group can run code. */
const PERL_CODE = /@|\$(?![\d/|#&])|\$#[\w{$]|\$[\d&/|]+\s*(?:[[{]|->)|\([?*]+\{/;

/** `perl -pi -e 's/a/b/'` is sed. Any other script is a program. */
export function readPerl(call: Invocation): void {
  const [scripts, files] = [call.option('-e', '-E'), call.operands];
  const substitutes = ({ text, open }: Value): boolean =>
    !open && text.length < MAX_PROGRAM && SUBSTITUTION.test(text) && !PERL_CODE.test(text);
  if (scripts.length === 0) runScript(call, files[0] ?? { text: '-' });
  // Perl opens a name such as `id|` as a command.
  else if (!scripts.every(substitutes) || files.some(({ text }) => /[|<>]/.test(text)))
    runCode(call, { text: scripts.map(({ text }) => text).join('\n') });
  for (const file of files) {
    call.read(file);
    editInPlace(call, file, ['-i']);
  }
  // After a space, Perl reads more switches from the same argument.
  if (call.option('-i').some(({ text }) => /\s/.test(text))) call.ask('unknown');
}

/** The calls and keywords that stay inside the program. */
const AWK_CALLS =
  /^(?:if|while|for|in|else|return|exit|printf?|length|substr|index|split|g?sub|gensub|match|sprintf|to(?:low|upp)er|int|sqrt|log|exp|sin|cos|s?rand|strftime|systime|asorti?)$/;
const AWK_TOKEN = /"(?:\\.|[^"\\\n])*"|#.*|(?<=(?:^|[\n(,{};!~&|=])[ \t]*)\/(?:\\.|\[[^\]/\n]*\]|[^/[\\\n])*\//g;

/** Whether an awk program only prints. Once strings and patterns are gone, nothing may pipe, redirect or reach out. */
function onlyPrints(program: string): boolean {
  const code = program.replace(AWK_TOKEN, (token) => (token.startsWith('#') ? '' : '0'));
  // What is left of a string or a pattern was read wrongly, as in `print /"/`.
  if (/["\\@]|\b(?:getline|system|ARG[VC]|SYMTAB)\b/.test(code) || code.replaceAll('||', '').includes('|'))
    return false;
  if (code.includes('/') && /\b(?:getline|system|ARGV)\b|[|>]/.test(program.replace(/\|\||>=|> *[\d.]+ *[){&]/g, '')))
    return false;
  if ([...code.matchAll(/(\w+)\(/g)].some(([, name = '']) => !AWK_CALLS.test(name))) return false;
  return !/\bprintf?\b[^;}]*>/.test(code.replace(/\([^()]*\)/g, '').replaceAll('>=', ''));
}

export function readAwk(call: Invocation): void {
  const [program, ...files] = call.operands;
  const text = program?.text ?? '';
  if (program && !isPathKnown(program)) call.ask('unresolved');
  else if (text.length > MAX_PROGRAM || !onlyPrints(text)) runCode(call, { text });
  if (text.includes('ENVIRON')) call.add({ kind: 'output', label: 'private' });
  for (const file of files) {
    if (file.text.startsWith('/inet')) call.ask('unknown');
    if (!/^\w+=/.test(file.text)) call.read(file);
  }
}

/** A filter for jq or its kin, which can print the environment and load files. */
export function readFilter(call: Invocation, { text, open, among }: Value): void {
  if (open === 'text' && !among) call.add({ kind: 'output', label: 'variable' });
  if (/^[^$]*\$.*\bENV\b|(?<![.\w"]|[a-z]-)(?:str)?env(?:subst)?\b(?![.\w-]*\.json$)/s.test(text))
    call.add({ kind: 'output', label: 'private' });
  if (/\b(?:load\w*|import|include|eval) *[("]/.test(text)) call.add({ kind: 'output', label: 'unknown' });
}

export function readJq(call: Invocation): void {
  const { operands } = call;
  for (const operand of operands) readFilter(call, operand);
  // The filter comes first, after the values of `--arg`. yq may be given none.
  const filters = call.name === 'jq' ? 1 + call.option('--arg', '--argjson').length : 0;
  const isFile = (operand: Value): boolean =>
    call.find(operand)?.some(({ path }) => call.analysis.kind(path) !== 'missing') === true;
  for (const [index, operand] of operands.entries())
    if (
      operand.text !== '.' &&
      (operand.among || isFile(operand) || (filters > 0 && index >= filters && !operand.open))
    )
      call.read(operand);
  if (operands.slice(Math.max(1, filters)).some(({ open, among }) => open && !among))
    call.add({ kind: 'output', label: 'unknown' });
  if (call.has('-i', '--inplace', '--in-place')) for (const file of operands.slice(1)) call.write(file);
}
