/** The plan language: a subset of JavaScript. A program is checked whole before any of it runs. */
import { type AnyNode, type Program, parse } from 'acorn';
import { describeError } from '../../../core/model/errors.js';
import { PlanError } from './values.js';

const MAX_LENGTH = 100_000;
const MAX_NESTING = 200;

const ALLOWED = new Set(
  `Program BlockStatement EmptyStatement ExpressionStatement IfStatement ForOfStatement VariableDeclaration
  VariableDeclarator AssignmentExpression UpdateExpression Identifier Literal TemplateLiteral TemplateElement
  ArrayExpression ObjectExpression Property SpreadElement MemberExpression ChainExpression CallExpression
  ArrowFunctionExpression UnaryExpression BinaryExpression LogicalExpression ConditionalExpression AwaitExpression
  ArrayPattern ObjectPattern`.split(/\s+/),
);

function childrenOf(node: AnyNode): AnyNode[] {
  return Object.values(node)
    .flat()
    .filter((part): part is AnyNode => typeof part?.type === 'string');
}

function targetOf(node: AnyNode): AnyNode | undefined {
  if (node.type === 'AssignmentExpression') return node.left;
  return node.type === 'UpdateExpression' ? node.argument : undefined;
}

function objectionTo(node: AnyNode, parent: AnyNode | undefined): string | undefined {
  if (!ALLOWED.has(node.type)) return `${node.type} is not part of the language`;
  const target = targetOf(node);
  // So that only `if` and `for` can decide whether an assignment happens.
  if (target && parent?.type !== 'ExpressionStatement') return 'an assignment must be a statement of its own';
  if (target && target.type !== 'Identifier') return 'only a variable can be assigned to: build a new value instead';
  if (node.type === 'Literal' && (node.regex || node.bigint)) return 'there are no regular expressions or big integers';
  if (node.type === 'VariableDeclaration' && node.kind !== 'const' && node.kind !== 'let') return 'use const or let';
  if (node.type === 'ArrowFunctionExpression' && (!node.expression || parent?.type !== 'CallExpression'))
    return 'an arrow function must be a single expression, given to a list method';
  return undefined;
}

function check(node: AnyNode, parent: AnyNode | undefined, depth: number): void {
  const objection = depth > MAX_NESTING ? 'the program is nested too deeply' : objectionTo(node, parent);
  if (objection) throw Object.assign(new PlanError(objection), { line: node.loc?.start.line });
  for (const child of childrenOf(node)) check(child, node, depth + 1);
}

export function parseProgram(code: string): Program {
  if (code.length > MAX_LENGTH) throw new PlanError(`the program is longer than ${MAX_LENGTH} characters`);
  let program: Program;
  try {
    program = parse(code, { ecmaVersion: 2022, locations: true, allowAwaitOutsideFunction: true });
  } catch (error) {
    throw new PlanError(`the program does not parse: ${describeError(error)}`);
  }
  check(program, undefined, 0);
  return program;
}

/** The variables that a statement may assign to, on any path through it. */
export function assignedIn(node: AnyNode): string[] {
  const target = targetOf(node);
  return target?.type === 'Identifier' ? [target.name] : childrenOf(node).flatMap(assignedIn);
}
