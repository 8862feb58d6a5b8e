import type { Fields } from './messages.js';

type Validate = (value: unknown) => { valid: boolean };

const validators = new WeakMap<Fields, Validate>();

/** Whether a result is what its tool promised. A schema that cannot be used vouches for nothing. */
export async function keepsItsSchema(definition: Fields | undefined, result: Fields): Promise<boolean> {
  if (definition?.outputSchema === undefined || result.isError === true) return true;
  try {
    let validate = validators.get(definition);
    if (!validate) {
      // This validator interprets a schema. The SDK's default would compile a server's words into code.
      const { CfWorkerJsonSchemaValidator } = await import('@modelcontextprotocol/server/validators/cf-worker');
      validate = new CfWorkerJsonSchemaValidator().getValidator(structuredClone(definition.outputSchema) as object);
      validators.set(definition, validate);
    }
    return validate(result.structuredContent).valid;
  } catch {
    return false;
  }
}
