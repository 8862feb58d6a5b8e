import type { Invocation } from '../invocation.js';
import { runCode, runScript } from '../running.js';
import { isPathKnown, type Value } from '../values.js';

const ADDRESS = /(?:[\s\d$,~+!{};]|\/(?:\\.|[^/\\\n])*\/[IM]*)*/y;
const HARMLESS_COMMAND =
  /[dDgGhHnNpPxz=F]|[lqQ] *\d*|[:btT] *[\w.-]*(?=\s*(?:[;}\n]|$))|#[^\n]*|[aic](?:\\\n|\\.|[^\n\\])*/y;

/** Where the text that `delimiter` ends stops, or -1. */
function endOfPart(script: string, from: number, delimiter: string): number {
  for (let at = from; at < script.length; at += script[at] === '\\' ? 2 : 1)
    if (script[at] === delimiter) return at + 1;
  return -1;
}

/** Whether a sed script only edits its text: `e` runs a command, and `r` and `w` use other files. */
function onlyEdits(script: string): boolean {
  for (let at = 0; ; ) {
    ADDRESS.lastIndex = at;
    at += ADDRESS.exec(script)?.[0].length ?? 0;
    if (at >= script.length) return true;
    if (script[at] === 's' || script[at] === 'y') {
      const delimiter = script.charAt(at + 1);
      const middle = endOfPart(script, at + 2, delimiter);
      // Inside brackets some versions read the delimiter as text, and would end the pattern later.
      const unclosed = script
        .slice(at + 2, middle)
        .replace(/\\./gs, '')
        .replace(/\[\^?\]?(?:\[:\w+:\]|[^\]])*\]/g, '')
        .includes('[');
      const inClass = unclosed ? script.indexOf(']', middle) : -1;
      const end =
        middle < 0 ? -1 : endOfPart(script, inClass < 0 ? middle : endOfPart(script, inClass, delimiter), delimiter);
      const flags = end < 0 ? null : /^[gpiImM\d]*(?=\s*(?:[;}\n]|$))/.exec(script.slice(end, end + 40));
      if (!flags) return false;
      at = end + flags[0].length;
    } else {
      HARMLESS_COMMAND.lastIndex = at;
      if (!HARMLESS_COMMAND.test(script)) return false;
      at = HARMLESS_COMMAND.lastIndex;
    }
  }
}

export function readSed(call: Invocation): void {
  const given = call.option('-e', '--expression');
  // On macOS, `-i ''` takes an empty suffix as an argument of its own.
  const operands = call.operands.filter(({ text, open }) => text !== '' || open);
  const scripts = given.length > 0 ? given : operands.splice(0, 1);
  if (!scripts.every(isPathKnown)) call.ask('unresolved');
  else if (!onlyEdits(scripts.map(({ text }) => text).join('\n'))) call.ask('unknown');
  // A suffix with a star names another place for the backup.
  if (call.option('-i', '--in-place', '-I').some(({ text }) => /[*/]/.test(text))) call.ask('unknown');
  for (const file of operands) {
    call.read(file);
    if (call.has('-i', '--in-place', '-I')) call.write(file);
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
    if (call.has('-i')) call.write(file);
  }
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
  if (code.includes('/') && /\b(?:getline|system|ARGV)\b|[|>]/.test(program.replace(/\|\||>=|> *\d/g, '')))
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

export function readJq(call: Invocation): void {
  const { operands } = call;
  if (operands.some(({ text }) => /\$ENV\b|(?<![.\w"-])(?:str)?env\b(?![.\w-]*\.json)/.test(text)))
    call.add({ kind: 'output', label: 'private' });
  if (operands.some(({ text }) => /\b(?:load\w*|import|include) *[("]/.test(text)))
    call.add({ kind: 'output', label: 'unknown' });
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
