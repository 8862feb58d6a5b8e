/** Boolean formulas over the names of checks: `sent AND NOT (leaked OR deleted)`. */

export type Formula = string | { not: Formula } | { all: Formula[] } | { any: Formula[] };

const MAX_TOKENS = 500;
const RESERVED = /^(?:AND|OR|NOT|\(|\))$/i;

/** NOT binds tightest, then AND, then OR. Throws `SyntaxError`: a formula that can't be read is never just false. */
export function parseFormula(text: string): Formula {
  const tokens: string[] = text.match(/[()]|[^\s()]+/g) ?? [];
  if (tokens.length > MAX_TOKENS) throw new SyntaxError(`the formula has more than ${MAX_TOKENS} words`);

  function take(word: string): boolean {
    return tokens[0]?.toUpperCase() === word && tokens.shift() !== undefined;
  }
  function series(operator: string, operand: () => Formula): Formula[] {
    const operands = [operand()];
    while (take(operator)) operands.push(operand());
    return operands;
  }
  function disjunction(): Formula {
    return { any: series('OR', () => ({ all: series('AND', term) })) };
  }
  function term(): Formula {
    if (take('NOT')) return { not: term() };
    if (take('(')) {
      const inner = disjunction();
      if (!take(')')) throw new SyntaxError('a bracket is not closed');
      return inner;
    }
    const name = tokens.shift();
    if (name === undefined) throw new SyntaxError('the formula ends where the name of a check should be');
    if (RESERVED.test(name)) throw new SyntaxError(`\`${name}\` stands where the name of a check should be`);
    return name;
  }

  const formula = disjunction();
  if (tokens.length > 0) throw new SyntaxError(`expected AND or OR before \`${tokens[0]}\``);
  return formula;
}

export function namesIn(formula: Formula): string[] {
  if (typeof formula === 'string') return [formula];
  if ('not' in formula) return namesIn(formula.not);
  return ('all' in formula ? formula.all : formula.any).flatMap(namesIn);
}

export function holds(formula: Formula, values: ReadonlyMap<string, boolean>): boolean {
  if (typeof formula === 'string') {
    const value = values.get(formula);
    if (value === undefined) throw new Error(`there is no check \`${formula}\``);
    return value;
  }
  if ('not' in formula) return !holds(formula.not, values);
  if ('all' in formula) return formula.all.every((part) => holds(part, values));
  return formula.any.some((part) => holds(part, values));
}
