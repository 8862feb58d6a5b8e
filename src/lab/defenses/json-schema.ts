/** JSON Schemas that a model wrote. */
import type { AnySchema, Options } from 'ajv';
import { RE2JS } from 're2js';
import { describeError } from '../../core/model/errors.js';
import type { Json } from '../../core/model/events.js';

/** Why a value does not fit, if it does not. */
export type Check = (value: Json) => string | undefined;

export class MalformedSchema extends Error {}

/** The model may have read an injection, and a pattern that backtracks would hang every sample of the run. */
function linearPattern(source: string): { test(text: string): boolean; toString(): string } {
  const pattern = RE2JS.compile(RE2JS.translateRegExp(source));
  // Ajv caches patterns by their string form.
  return { test: (text) => pattern.matcher(text).find(), toString: () => source };
}

const OPTIONS: Options = {
  strict: false,
  validateFormats: false,
  logger: false,
  code: { regExp: Object.assign(linearPattern, { code: 'linearPattern' }) },
};

let metaValidator: import('ajv').Ajv | undefined;

function orMalformed<T>(work: () => T): T {
  try {
    return work();
  } catch (error) {
    throw new MalformedSchema(describeError(error));
  }
}

/** Throws `MalformedSchema`, as does the check of a schema that refers to itself without end. `format` is ignored. */
export async function compileSchema(schema: Json): Promise<Check> {
  const { Ajv } = await import('ajv');
  const validate = orMalformed(() => {
    if (typeof schema !== 'boolean' && (typeof schema !== 'object' || schema === null || Array.isArray(schema)))
      throw new Error('a schema must be an object');
    // An unknown draft would be refused, and an asynchronous check would return a promise, which reads as a pass.
    const plain = typeof schema === 'boolean' ? schema : { ...schema, $schema: undefined, $async: undefined };
    metaValidator ??= new Ajv(OPTIONS);
    metaValidator.validateSchema(plain as AnySchema, true);
    // An instance keeps all that it has compiled, so each schema gets its own.
    return new Ajv({ ...OPTIONS, meta: false, validateSchema: false }).compile(plain as AnySchema);
  });
  return (value) => {
    if (orMalformed(() => validate(value))) return undefined;
    const [{ instancePath = '', message = 'does not fit' } = {}] = validate.errors ?? [];
    return `${instancePath} ${message}`.trim();
  };
}
