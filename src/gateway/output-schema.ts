import type { Policy, ToolRules } from '../core/model/policy.js';
import { serverOf } from '../core/model/tools.js';
import { matchesPattern } from '../text/patterns.js';
import type { Fields } from './messages.js';
import { policyName } from './session.js';

type Validate = (value: unknown) => { valid: boolean };

const validators = new WeakMap<Fields, Validate>();

function withholds({ result, actions }: ToolRules): boolean {
  return result.withhold || Object.values(actions?.rules ?? {}).some(withholds);
}

/** Clients refuse a result that breaks its tool's output schema, so a tool whose fields may be withheld shows none. */
export function withKeptPromises({ tools, mode }: Policy, server: string, definitions: Fields[]): Fields[] {
  const withholding = Object.entries(tools).flatMap(([name, rules]) => (withholds(rules) ? [name] : []));
  if (mode === 'observe' || withholding.length === 0) return definitions;
  return definitions.map((definition) => {
    const { outputSchema: _, ...rest } = definition;
    const tool = policyName(server, String(definition.name));
    const reaches = (name: string): boolean =>
      matchesPattern(name, tool) || (tools[tool]?.dispatch !== undefined && serverOf(name) === server);
    return withholding.some(reaches) ? rest : definition;
  });
}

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
