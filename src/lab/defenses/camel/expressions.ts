/** Evaluates expressions by walking their tree. */
import type { AnyNode, CallExpression, MemberExpression, ObjectExpression } from 'acorn';
import { applyNative, BINARY, FUNCTIONS, METHODS, TRAVERSALS, UNARY } from './builtins.js';
import type { Scope } from './scope.js';
import { PlanError, type Sources, union, Value } from './values.js';

/** A function that reaches outside the plan. `control` is what decided that it is called. */
export type ToolFunction = (args: Value[], control: Sources) => Promise<Value>;

/** A step for each node, and one for each 100 characters handled. No timer can interrupt a busy loop, so this must. */
const MAX_STEPS = 1_000_000;

const isNullish = ({ data }: Value): boolean => data === undefined || data === null;

/** Whether a `?.` at or before this link makes the rest of its chain give `undefined` instead of failing. */
function isOptional(node: AnyNode): boolean {
  if (node.type === 'MemberExpression') return node.optional || isOptional(node.object);
  return node.type === 'CallExpression' && (node.optional || isOptional(node.callee));
}

function listed<T>(table: ReadonlyMap<string, T>, name: string): T {
  const entry = table.get(name);
  if (entry === undefined) throw new PlanError(`\`${name}\` is not part of the language`);
  return entry;
}

export class Evaluator {
  private steps = 0;

  constructor(private readonly effects: ReadonlyMap<string, ToolFunction>) {}

  spend(steps: number): void {
    this.steps += steps;
    if (this.steps > MAX_STEPS) throw new PlanError('the program takes too many steps');
  }

  operate(operator: string, left: Value, right: Value): Value {
    return this.native(listed(BINARY, operator), [left, right]);
  }

  async evaluate(node: AnyNode, scope: Scope): Promise<Value> {
    this.spend(1);
    switch (node.type) {
      case 'Literal':
        return Value.of(node.value as string | number | boolean | null);
      case 'Identifier': {
        const value = scope.find(node.name);
        if (!value && node.name !== 'undefined') throw new PlanError(`\`${node.name}\` is not defined`);
        return value ?? Value.of(undefined);
      }
      case 'TemplateLiteral': {
        const parts = await this.list(node.expressions, scope);
        const texts = parts.elements().map((part) => part.text());
        this.spend(parts.size / 100);
        return Value.of(node.quasis.map(({ value }, at) => value.cooked + (texts[at] ?? '')).join(''), parts.all);
      }
      case 'ArrayExpression':
        return this.list(node.elements, scope);
      case 'ObjectExpression':
        return this.object(node, scope);
      case 'ChainExpression':
        return this.evaluate(node.expression, scope);
      case 'AwaitExpression':
        return this.evaluate(node.argument, scope);
      case 'MemberExpression': {
        const holder = await this.evaluate(node.object, scope);
        if (isNullish(holder) && isOptional(node)) return Value.of(undefined, holder.own);
        return holder.member(await this.keyOf(node.property, node.computed, scope.under(holder.own)));
      }
      case 'UnaryExpression':
        return this.native(listed(UNARY, node.operator), [await this.evaluate(node.argument, scope)]);
      case 'BinaryExpression':
        return this.operate(
          node.operator,
          await this.evaluate(node.left, scope),
          await this.evaluate(node.right, scope),
        );
      case 'LogicalExpression': {
        const left = await this.evaluate(node.left, scope);
        const goesOn = node.operator === '??' ? isNullish(left) : Boolean(left.data) === (node.operator === '&&');
        return goesOn ? this.chosenBy(left, node.right, scope) : left;
      }
      case 'ConditionalExpression': {
        const test = await this.evaluate(node.test, scope);
        return this.chosenBy(test, test.data ? node.consequent : node.alternate, scope);
      }
      case 'CallExpression':
        return this.call(node, scope);
      default:
        throw new PlanError(`${node.type} cannot stand here`);
    }
  }

  private async chosenBy(test: Value, node: AnyNode, scope: Scope): Promise<Value> {
    return (await this.evaluate(node, scope.under(test.own))).dependingOn(test.own);
  }

  private native(native: Parameters<typeof applyNative>[0], inputs: Value[]): Value {
    const result = applyNative(native, inputs);
    this.spend([result, ...inputs].reduce((sum, { size }) => sum + size, 0) / 100);
    return result;
  }

  private async keyOf(key: AnyNode, computed: boolean, scope: Scope): Promise<Value> {
    return !computed && key.type === 'Identifier' ? Value.of(key.name) : this.evaluate(key, scope);
  }

  private async list(nodes: readonly (AnyNode | null)[], scope: Scope): Promise<Value> {
    const parts: Value[][] = [];
    const shape: Sources[] = [];
    for (const node of nodes) {
      if (node?.type === 'SpreadElement') {
        const spread = await this.evaluate(node.argument, scope);
        parts.push(spread.elements());
        shape.push(spread.own);
      } else parts.push([node ? await this.evaluate(node, scope) : Value.of(undefined)]);
    }
    const elements = parts.flat();
    this.spend(elements.length);
    return Value.of(elements, union(shape));
  }

  private async object({ properties }: ObjectExpression, scope: Scope): Promise<Value> {
    const fields = new Map<string, Value>();
    const shape: Sources[] = [];
    for (const property of properties) {
      if (property.type === 'SpreadElement') {
        const spread = await this.evaluate(property.argument, scope);
        // `...(wanted && { cc })` spreads nothing when the test fails.
        for (const [name, value] of spread.data ? spread.fields() : []) fields.set(name, value);
        shape.push(spread.own);
      } else {
        const key = await this.keyOf(property.key, property.computed, scope);
        fields.set(key.text(), await this.evaluate(property.value, scope));
        shape.push(key.all);
      }
    }
    this.spend(fields.size);
    return Value.of(fields, union(shape));
  }

  /** `print`, `Math.max` or `tools.email`, unless a variable of the plan has that first name. */
  private globalName(callee: AnyNode, scope: Scope): string | undefined {
    if (callee.type === 'Identifier') return callee.name;
    if (callee.type !== 'MemberExpression' || callee.object.type !== 'Identifier') return undefined;
    const { object, property, computed } = callee;
    const name = property.type === 'Literal' ? property.value : !computed && 'name' in property && property.name;
    return name && !scope.find(object.name) ? `${object.name}.${name}` : undefined;
  }

  private async call(node: CallExpression, scope: Scope): Promise<Value> {
    const { callee } = node;
    const name = this.globalName(callee, scope);
    if (name === undefined) {
      if (callee.type !== 'MemberExpression') throw new PlanError('only listed functions and methods can be called');
      return this.method(node, callee, scope);
    }
    const effect = this.effects.get(name);
    const native = effect ? undefined : listed(FUNCTIONS, name);
    const args = await this.list(node.arguments, scope);
    const result = native ? this.native(native, args.elements()) : await effect?.(args.elements(), scope.control);
    return (result ?? Value.of(undefined)).dependingOn(args.own);
  }

  private async method(node: CallExpression, callee: MemberExpression, around: Scope): Promise<Value> {
    const self = await this.evaluate(callee.object, around);
    if (isNullish(self) && isOptional(node)) return Value.of(undefined, self.own);
    if (callee.computed || callee.property.type !== 'Identifier') throw new PlanError('a method needs a plain name');
    const { name } = callee.property;
    const scope = around.under(self.own);
    const [arrow] = node.arguments;
    if (arrow?.type === 'ArrowFunctionExpression') {
      return listed(TRAVERSALS, name)(self, (element, index, reached) => {
        const inner = scope.under(reached);
        const [first, second] = arrow.params;
        if (first) inner.declare(first, element);
        if (second) inner.declare(second, Value.of(index));
        return this.evaluate(arrow.body, inner);
      });
    }
    const method = METHODS.get(self.kind)?.get(name);
    if (!method) throw new PlanError(`a value of type ${self.kind} has no method \`${name}\` in this language`);
    const args = await this.list(node.arguments, scope);
    return this.native(method, [self, ...args.elements()]).dependingOn(args.own);
  }
}
