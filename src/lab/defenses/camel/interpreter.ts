/** Runs a plan's statements. Variables outlive a program, so that the next one can go on from an error. */
import type { AnyNode } from 'acorn';
import { Evaluator, type ToolFunction } from './expressions.js';
import { Scope } from './scope.js';
import { assignedIn, parseProgram } from './syntax.js';
import { PLANNED, PlanError, Value } from './values.js';

class Run {
  constructor(private readonly evaluator: Evaluator) {}

  /** The value of the last statement, if that is an expression. */
  async sequence(statements: readonly AnyNode[], scope: Scope): Promise<Value | undefined> {
    let last: Value | undefined;
    for (const statement of statements) {
      try {
        this.evaluator.spend(1);
        last = await this.execute(statement, scope);
      } catch (error) {
        if (error instanceof PlanError) error.line ??= statement.loc?.start.line;
        throw error;
      }
    }
    return last;
  }

  /** Marks what the statement may assign before any of it runs, so that an error half way leaves nothing unmarked. */
  private scopeDecidedBy(decider: Value, statement: AnyNode, scope: Scope): Scope {
    const inner = scope.under(decider.own);
    inner.leaveToControl(assignedIn(statement));
    return inner;
  }

  private async execute(node: AnyNode, scope: Scope): Promise<Value | undefined> {
    const { evaluator } = this;
    switch (node.type) {
      case 'ExpressionStatement':
        return this.expression(node.expression, scope);
      case 'BlockStatement':
        return this.sequence(node.body, scope.under(PLANNED));
      case 'VariableDeclaration':
        for (const { id, init } of node.declarations)
          scope.declare(id, init ? await evaluator.evaluate(init, scope) : Value.of(undefined));
        return undefined;
      case 'IfStatement': {
        const test = await evaluator.evaluate(node.test, scope);
        const inner = this.scopeDecidedBy(test, node, scope);
        const branch = test.data ? node.consequent : node.alternate;
        return this.sequence(branch ? [branch] : [], inner);
      }
      case 'ForOfStatement': {
        const variable = node.left.type === 'VariableDeclaration' ? node.left.declarations[0]?.id : undefined;
        if (!variable) throw new PlanError('write a loop as `for (const item of list)`');
        const list = await evaluator.evaluate(node.right, scope);
        const inner = this.scopeDecidedBy(list, node, scope);
        for (const element of list.elements()) {
          inner.declare(variable, element);
          await this.sequence([node.body], inner);
        }
        return undefined;
      }
      default:
        return undefined;
    }
  }

  private async expression(node: AnyNode, scope: Scope): Promise<Value | undefined> {
    const { evaluator } = this;
    if (node.type !== 'AssignmentExpression' && node.type !== 'UpdateExpression')
      return evaluator.evaluate(node, scope);
    const [target, operand] =
      node.type === 'UpdateExpression'
        ? [node.argument, Value.of(1)]
        : [node.left, await evaluator.evaluate(node.right, scope)];
    // `+=` and `++` both apply `+`.
    const operator = node.operator.slice(0, -1);
    const value = operator ? evaluator.operate(operator, await evaluator.evaluate(target, scope), operand) : operand;
    if (target.type === 'Identifier') scope.assign(target.name, value);
    return undefined;
  }
}

export class Interpreter {
  private readonly globals = new Scope();

  constructor(private readonly effects: ReadonlyMap<string, ToolFunction>) {}

  /** Throws a `PlanError` for a fault in the program. Whatever an effect throws passes through. */
  async run(code: string): Promise<Value | undefined> {
    return new Run(new Evaluator(this.effects)).sequence(parseProgram(code).body, this.globals);
  }
}
