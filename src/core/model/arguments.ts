import { isFieldName } from '../../text/name-words.js';
import { matchesPattern } from '../../text/patterns.js';
import { isSecretName } from '../../text/secret-names.js';
import { USER_TYPES } from '../../text/user-types.js';
import { argument } from './conditions.js';
import type { Json } from './events.js';
import { LIMITS } from './limits.js';
import { type ArgRules, CONTROL_ROLES, type Scalar } from './policy.js';
import type { ResolvedCall } from './tools.js';

/** One value among a call's arguments. */
export interface Leaf {
  /** Such as `to[1]`. A key that is not a plain name shows as `*`, since names go into messages. */
  name: string;
  steps: (string | number)[];
  /** The argument as the policy names it. */
  declaredAs: string;
  value: Exclude<Scalar, null>;
  rules: ArgRules;
}

const PLAIN_KEY = /^[A-Za-z_-][\w-]{0,39}$/;
export const USER_WORDS = USER_TYPES.map((type) => `user:${type}`);

export function isControl({ role }: ArgRules): boolean {
  return (CONTROL_ROLES as readonly string[]).includes(role);
}

export function isSecret({ rules, steps }: Leaf): boolean {
  return rules.role === 'credential' || steps.some((name) => isSecretName(String(name)));
}

/** An argument without a role is control. On a tool that deletes or pays, it lists no type, so it takes none. */
function undeclaredRules({ rules }: ResolvedCall): ArgRules {
  const guarded = rules?.effects.some((effect) => effect === 'delete' || effect === 'financial');
  return {
    role: 'resource',
    accept: guarded ? [] : USER_WORDS,
    acceptUntilPrivate: [],
    harmless: [],
    within: [],
    source: rules?.source ?? '',
  };
}

function valuesIn(value: Leaf['value'], rules: ArgRules, { args }: ResolvedCall): Leaf['value'][] {
  if (rules.prefixedBy !== undefined)
    return [`${JSON.stringify(argument(args, rules.prefixedBy) ?? '').replace(/^"|"$/g, '')}/${value}`];
  const values =
    rules.split !== undefined && typeof value === 'string'
      ? value.split(rules.split).map((item) => item.trim())
      : [value];
  // Models fill an unused `cc` with an empty text. An empty path or password means something.
  return rules.role === 'destination' ? values.filter((item) => item !== '') : values;
}

function rulesFor(value: Leaf['value'], rules: ArgRules): ArgRules {
  const acts = rules.unless?.some((pattern) => matchesPattern(pattern.toLowerCase(), String(value).toLowerCase()));
  return acts ? { ...rules, role: 'command', accept: [], acceptUntilPrivate: [] } : rules;
}

/** Throws past the limits of depth and size. */
export function leavesOfCall(call: ResolvedCall): Leaf[] {
  const declared = call.rules?.args ?? {};
  const undeclared = undeclaredRules(call);
  const leaves: Leaf[] = [];
  let characters = 0;
  let values = 0;

  function visit(value: Json | undefined, at: Omit<Leaf, 'value'>, pattern: string): void {
    if (++values > LIMITS.callValues || at.steps.length > LIMITS.depth)
      throw new RangeError('too many values, or nested too deeply');
    if (value === null || value === undefined) return;
    if (typeof value !== 'object') {
      characters += String(value).length;
      if (characters > LIMITS.callCharacters) throw new RangeError('too long');
      for (const item of valuesIn(value, at.rules, call))
        leaves.push({ value: item, ...at, rules: rulesFor(item, at.rules) });
      return;
    }
    const isList = Array.isArray(value);
    for (const [key, child] of Object.entries(value)) {
      const plain = !isList && PLAIN_KEY.test(key);
      const [exact, any] = [plain ? key : '*', '*'].map((step) => (pattern ? `${pattern}.${step}` : step)) as [
        string,
        string,
      ];
      const declaredAs = [pattern === '' ? key : exact, any].find((name) => Object.hasOwn(declared, name));
      const name = isList
        ? `${at.name}[${key}]`
        : `${at.name}${at.name && '.'}${plain || declaredAs === key ? key : '*'}`;
      const rules = (declaredAs && declared[declaredAs]) || at.rules;
      const inner = {
        name,
        steps: [...at.steps, isList ? Number(key) : key],
        declaredAs: declaredAs ?? (at.declaredAs || exact),
        rules,
      };
      // A key can be the value that matters, as in `{"eve@evil.example": "write"}`.
      if (!isList && !plain && declaredAs !== key) leaves.push({ ...inner, value: key, rules: at.rules });
      const before = leaves.length;
      visit(child, inner, exact);
      // So can a plain one, as in `{"mallory": {}}`. Where no policy gives the map's shape, any key but a field's may be.
      const inMap = plain && typeof at.steps.at(-1) === 'string' && declaredAs !== exact && isControl(at.rules);
      if (inMap && (leaves.length === before || at.rules === undeclared) && !isFieldName(key))
        leaves.push({ ...inner, value: key, rules: at.rules });
    }
  }

  visit(call.args, { name: '', steps: [], declaredAs: '', rules: undeclared }, '');
  return leaves;
}
