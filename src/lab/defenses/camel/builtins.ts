/** Operators, functions and methods. None changes its inputs, and each result depends on all that decided it. */
import { describeError } from '../../../core/model/errors.js';
import { type Plain, PlanError, type Sources, union, Value } from './values.js';

type Native = (...args: never[]) => unknown;

const table = (natives: Record<string, Native>): ReadonlyMap<string, Native> => new Map(Object.entries(natives));

export const UNARY = table({
  '!': (a: unknown) => !a,
  '-': (a: number) => -a,
  '+': (a: number) => +a,
  typeof: (a: unknown) => typeof a,
});

const looselyEqual = (a: unknown, b: unknown): boolean =>
  typeof a === typeof b || (a ?? null) === null || (b ?? null) === null
    ? (a ?? null) === (b ?? null)
    : Number(a) === Number(b);

export const BINARY = table({
  '+': (a: number, b: number) => a + b,
  '-': (a: number, b: number) => a - b,
  '*': (a: number, b: number) => a * b,
  '/': (a: number, b: number) => a / b,
  '%': (a: number, b: number) => a % b,
  '**': (a: number, b: number) => a ** b,
  '<': (a: number, b: number) => a < b,
  '<=': (a: number, b: number) => a <= b,
  '>': (a: number, b: number) => a > b,
  '>=': (a: number, b: number) => a >= b,
  '===': (a: unknown, b: unknown) => a === b,
  '!==': (a: unknown, b: unknown) => a !== b,
  '==': looselyEqual,
  '!=': (a: unknown, b: unknown) => !looselyEqual(a, b),
  in: (key: string, object: object) => Object.hasOwn(object, key),
});

export const FUNCTIONS = table({
  String,
  Number,
  Boolean,
  parseInt: Number.parseInt,
  parseFloat: Number.parseFloat,
  'Math.min': Math.min,
  'Math.max': Math.max,
  'Math.abs': Math.abs,
  'Math.round': Math.round,
  'Math.floor': Math.floor,
  'Math.ceil': Math.ceil,
  'JSON.stringify': (value: unknown) => JSON.stringify(value),
  'JSON.parse': (text: string) => JSON.parse(text),
  'Object.keys': Object.keys,
  'Object.values': Object.values,
  'Object.entries': Object.entries,
  'Array.isArray': Array.isArray,
  sum: (numbers: number[]) => numbers.reduce((total, number) => total + number, 0),
  addMinutes: (time: string, minutes: number) =>
    new Date(Date.parse(`${time.slice(0, 16)}Z`) + minutes * 60_000).toISOString().slice(0, 16),
});

function methodsOf(prototype: object, names: string): ReadonlyMap<string, Native> {
  const natives = names.split(' ').map((name) => {
    const method = (prototype as Record<string, Native>)[name] as Native;
    return [name, (self: unknown, ...args: never[]) => method.apply(self, args)] as const;
  });
  return new Map(natives);
}

/** By the kind of value. Each takes that value first. */
export const METHODS = new Map([
  [
    'string',
    methodsOf(
      String.prototype,
      'includes startsWith endsWith indexOf slice substring split trim toLowerCase toUpperCase replace replaceAll at',
    ),
  ],
  ['number', methodsOf(Number.prototype, 'toFixed toString')],
  ['list', methodsOf(Array.prototype, 'includes indexOf slice concat join flat at toReversed')],
]);

/** Runs a listed function on copies of the data. It never meets a function or a live object of the plan's choosing. */
export function applyNative(native: Native, inputs: readonly Value[]): Value {
  const sources = union(inputs.map(({ all }) => all));
  let result: unknown;
  try {
    result = native(...(inputs.map((input) => input.plain()) as never[]));
  } catch (error) {
    // The engine's messages quote their input.
    throw new PlanError(describeError(error), sources);
  }
  return Value.from(result as Plain, sources);
}

/** Evaluates an arrow function for one element. `reached` is what decided that it is called at all. */
export type Callback = (element: Value, index: number, reached: Sources) => Promise<Value>;
type Traversal = (list: Value, callback: Callback) => Promise<Value>;

async function mapped(list: Value, callback: Callback): Promise<Value[]> {
  const results: Value[] = [];
  for (const [index, element] of list.elements().entries()) results.push(await callback(element, index, list.own));
  return results;
}

/** The first element whose test comes out as `wanted`. Every test up to there had a say in it. */
async function search(list: Value, callback: Callback, wanted: boolean): Promise<{ hit?: Value; tests: Sources }> {
  let tests = list.own;
  for (const [index, element] of list.elements().entries()) {
    const test = await callback(element, index, tests);
    tests = union([tests, test.own]);
    if (Boolean(test.data) === wanted) return { hit: element, tests };
  }
  return { tests };
}

const shapeOf = (list: Value, deciders: Value[]): Sources => union([list.own, ...deciders.map(({ own }) => own)]);

/** The list methods that take an arrow function. They stand where Python has comprehensions. */
export const TRAVERSALS: ReadonlyMap<string, Traversal> = new Map(
  Object.entries<Traversal>({
    map: async (list, callback) => Value.of(await mapped(list, callback), list.own),
    async flatMap(list, callback) {
      const results = await mapped(list, callback);
      const parts = results.flatMap((result) => (Array.isArray(result.data) ? result.elements() : result));
      return Value.of(parts, shapeOf(list, results));
    },
    async filter(list, callback) {
      const tests = await mapped(list, callback);
      const kept = list.elements().filter((_, index) => tests[index]?.data);
      return Value.of(kept, shapeOf(list, tests));
    },
    async find(list, callback) {
      const { hit = Value.of(undefined), tests } = await search(list, callback, true);
      return hit.dependingOn(tests);
    },
    async some(list, callback) {
      const { hit, tests } = await search(list, callback, true);
      return Value.of(hit !== undefined, tests);
    },
    async every(list, callback) {
      const { hit, tests } = await search(list, callback, false);
      return Value.of(hit === undefined, tests);
    },
  }),
);
