/** Follows every way through a command line's control flow, with the shell's state along each. */
import {
  type AndOr,
  type For,
  forEachChild,
  type If,
  type ParsedScript,
  type Pipeline,
  parse,
  type Statement,
  type SyntaxNode,
  type TestExpression,
  type Word,
} from 'unbash';
import { type Analysis, either, type Outcome, type Streams, type Walker } from './analysis.js';
import { runProgram } from './program.js';
import { withRedirects } from './redirects.js';
import { runSimple } from './simple.js';
import { distinct, type Scope, sameScope, unknown, type Value, widen } from './values.js';
import { assign } from './variables.js';
import { expandWord, listOf, scanArithmetic, scanSubstitutions, withList } from './words.js';

export const walker: Walker = { script: walkScript, source: walkSource, program: runProgram };

function walkSource(analysis: Analysis, text: string, scope: Scope, streams: Streams): Outcome {
  analysis.spend('characters', text.length);
  return walkScript(analysis, parse(text), scope, streams);
}

function walkScript(analysis: Analysis, script: ParsedScript, scope: Scope, streams: Streams): Outcome {
  // The parser recovers from errors, and what it recovered is judged too: the shell runs the lines before an error.
  if (script.errors?.length) analysis.concern('sh', 'unparsed', 'it does not parse', scope);
  return walkList(analysis, script.commands, [scope], streams);
}

function all(outcome: Outcome): Scope[] {
  return distinct([...outcome.ok, ...outcome.failed]);
}

function merge(outcomes: Outcome[]): Outcome {
  return { ok: distinct(outcomes.flatMap(({ ok }) => ok)), failed: distinct(outcomes.flatMap(({ failed }) => failed)) };
}

function walkList(analysis: Analysis, list: readonly Statement[], scopes: Scope[], streams: Streams): Outcome {
  return analysis.nested(() => {
    let outcome = either(...scopes);
    let reached = scopes;
    for (const statement of list) {
      // Commands after `exit` are judged all the same, rather than trust that it exits.
      if (outcome.ok.length + outcome.failed.length > 0) reached = all(outcome);
      const result = walkAll(analysis, statement.command, reached, streams);
      if (statement.background) analysis.add('sh', { kind: 'background' });
      outcome = statement.background ? either(...reached) : result;
    }
    return outcome;
  });
}

function walkAll(analysis: Analysis, node: SyntaxNode, scopes: Scope[], streams: Streams): Outcome {
  return merge(scopes.map((scope) => walk(analysis, node, scope, streams)));
}

/** Prefers the scopes that can reach a branch, but never leaves a branch unjudged. */
function reaching(wanted: Scope[], otherwise: Scope[]): Scope[] {
  return wanted.length > 0 ? wanted : otherwise;
}

function walk(analysis: Analysis, node: SyntaxNode, scope: Scope, streams: Streams): Outcome {
  analysis.spend('commands');
  // Only commands whose output reaches the terminal are apart from those before them.
  if (streams.terminal && !analysis.flowsJoined) analysis.flow++;
  if (/^(?:If|Case|For|Select|While|ArithmeticFor)$/.test(node.type)) streams.output.push(unknown('$(...)'));
  switch (node.type) {
    case 'Command':
      return runSimple(analysis, node, scope, streams);
    case 'Pipeline':
      return walkPipeline(analysis, node, scope, streams);
    case 'AndOr':
      return walkAndOr(analysis, node, scope, streams);
    case 'CompoundList':
      return walkList(analysis, node.commands, [scope], streams);
    case 'BraceGroup':
      return walk(analysis, node.body, scope, streams);
    case 'Subshell':
      walk(analysis, node.body, scope, streams);
      return either(scope);
    case 'Redirected':
      return withRedirects(analysis, node.redirects, 'sh', scope, streams, (inner) =>
        walk(analysis, node.command, scope, inner),
      );
    case 'If':
      return walkIf(analysis, node, scope, streams);
    case 'Case': {
      for (const word of [node.word, ...node.items.flatMap((item) => item.pattern)])
        scanSubstitutions(analysis, word, scope);
      let [reached, entering] = [[scope], [scope]];
      for (const item of node.items) {
        reached = distinct([...reached, ...all(walkAll(analysis, item.body, entering, streams))]);
        if (item.terminator === ';&' || item.terminator === ';;&') entering = reached;
      }
      return either(...reached);
    }
    case 'For':
      return walkFor(analysis, node, scope, streams);
    case 'While':
      return repeat(analysis, scope, (start) => {
        const tested = walk(analysis, node.clause, start, streams);
        const entering = reaching(node.kind === 'while' ? tested.ok : tested.failed, [start]);
        return [...all(tested), ...all(walkAll(analysis, node.body, entering, streams))];
      });
    case 'TestCommand':
      scanSubstitutions(analysis, node, scope);
      for (const operand of evaluatedBy(node.expression)) scanArithmetic(analysis, operand, operand.text, scope);
      return either(scope);
    default:
      return walkOutsideSubset(analysis, node, scope);
  }
}

/** A function, a coprocess, `select` or an arithmetic command. The commands inside it are judged all the same. */
function walkOutsideSubset(analysis: Analysis, node: SyntaxNode, scope: Scope): Outcome {
  analysis.opaque(node.type === 'Function' ? node.name.value : 'sh', 'unresolved', node.type, scope);
  const body = 'body' in node && typeof node.body === 'object' && node.type !== 'HereDoc' ? node.body : undefined;
  forEachChild(node, (child) => {
    if (child !== body) scanSubstitutions(analysis, child, scope, true);
  });
  const inner = withList(scope, [unknown('$@')]);
  const ends = body
    ? all(analysis.nested(() => walk(analysis, body, inner, { input: unknown('$(cat)'), output: [] })))
    : [];
  return either(...distinct([scope, ...ends]));
}

/** The operands of `[[ ]]` that Bash evaluates as arithmetic. */
function evaluatedBy(test: TestExpression): Word[] {
  if (test.type === 'TestBinary') return /^-(?:eq|ne|[lg][te])$/.test(test.operator) ? [test.left, test.right] : [];
  if (test.type === 'TestUnary') return /^-[vR]$/.test(test.operator) ? [test.operand] : [];
  if (test.type === 'TestLogical') return test.operands.flatMap(evaluatedBy);
  return evaluatedBy(test.type === 'TestNot' ? test.operand : test.expression);
}

function walkPipeline(analysis: Analysis, node: Pipeline, scope: Scope, streams: Streams): Outcome {
  let outcome = either(scope);
  let feed: Pick<Streams, 'input' | 'inputFile'> = { input: streams.input, inputFile: streams.inputFile };
  for (const [index, command] of node.commands.entries()) {
    const output: Value[] = index === node.commands.length - 1 ? streams.output : [];
    outcome = walk(analysis, command, scope, { ...feed, output });
    feed = { input: output.length === 1 && node.operators[index] === '|' ? output[0] : unknown('$(...)') };
  }
  // zsh runs the last command of a pipeline in the shell itself; bash does not.
  if (node.commands.length > 1) return either(...distinct([scope, ...all(outcome)]));
  const negated = node.prefixes.filter((prefix) => prefix.type === 'Negation').length % 2 === 1;
  return negated ? { ok: outcome.failed, failed: outcome.ok } : outcome;
}

function walkAndOr(analysis: Analysis, node: AndOr, scope: Scope, streams: Streams): Outcome {
  const onlyMoves = node.commands.slice(0, -1).every((first) => first.type === 'Command' && first.name?.value === 'cd');
  if (!onlyMoves || node.operators.includes('||')) streams.output.push(unknown('$(...)'));
  let outcome: Outcome = { ok: [scope], failed: [] };
  for (const [index, command] of node.commands.entries()) {
    const onFailure = node.operators[index - 1] === '||';
    const entering = onFailure ? outcome.failed : outcome.ok;
    const result = walkAll(analysis, command, reaching(entering, [scope]), streams);
    // After a `cd` that fails, nothing is printed.
    if (index > 0 && outcome.failed.length > 0 && onlyMoves) streams.output.push(unknown('$(...)'));
    const skipping = onFailure ? { ok: outcome.ok, failed: [] } : { ok: [], failed: outcome.failed };
    outcome = entering.length > 0 ? merge([result, skipping]) : skipping;
  }
  return outcome;
}

function walkIf(analysis: Analysis, node: If, scope: Scope, streams: Streams): Outcome {
  const outcomes: Outcome[] = [];
  let remaining = [scope];
  for (const branch of [node, ...node.elif]) {
    const tested = walkAll(analysis, branch.clause, remaining, streams);
    outcomes.push(walkAll(analysis, branch.then, reaching(tested.ok, remaining), streams));
    remaining = reaching(tested.failed, remaining);
  }
  outcomes.push(node.else ? walkAll(analysis, node.else, remaining, streams) : either(...remaining));
  return merge(outcomes);
}

function walkFor(analysis: Analysis, node: For, scope: Scope, streams: Streams): Outcome {
  const name = node.name.value;
  const listed = node.wordlist?.flatMap((word) => expandWord(analysis, word, scope)) ?? listOf(scope);
  const items = listed?.length ? listed : [unknown(`$${name}`)];
  if (items.some((item) => item.open)) analysis.flowsJoined = true;
  const ends = [scope];
  let scopes = [scope];
  for (const item of items) {
    const pass = (start: Scope): Scope[] =>
      all(walk(analysis, node.body, assign(analysis, name, item, start), streams));
    // A value that is not known may stand for any number of turns.
    const turn = (start: Scope): Scope[] =>
      item.open ? all(repeat(analysis, start, pass)) : withJumps(analysis, () => pass(start));
    scopes = reaching(distinct(scopes.flatMap(turn)), scopes);
    ends.push(...scopes);
  }
  return either(...distinct(ends));
}

function withJumps(analysis: Analysis, work: () => Scope[]): Scope[] {
  const before = analysis.jumps.length;
  const scopes = work();
  // They stay listed, since `break 2` leaves outer loops too.
  const jumps = distinct(analysis.jumps.splice(before));
  analysis.jumps.push(...jumps);
  return [...scopes, ...jumps];
}

/** Runs a loop's body until nothing more becomes unknown. */
function repeat(analysis: Analysis, scope: Scope, turn: (start: Scope) => Scope[]): Outcome {
  for (let start = scope; ; ) {
    const from = start;
    start = widen([from, ...withJumps(analysis, () => turn(from))]);
    if (sameScope(from, start)) return either(start);
  }
}
