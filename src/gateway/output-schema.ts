import { withinSeconds } from '../analysis/time-limit.js';
import { makesHandles } from '../core/handles/handle.js';
import type { Policy, ToolRules } from '../core/model/policy.js';
import { declarationOf, serverOf, variantsOf } from '../core/model/tools.js';
import type { Fields } from './messages.js';
import { policyName } from './session.js';

type Validate = (value: unknown) => { valid: boolean };

/** With a server's `pattern`, even a short text can take for ever, and all other servers would wait. */
const VALIDATION_SECONDS = 2;

const validators = new WeakMap<Fields, Validate>();

function mayWithhold(policy: Policy, tool: string): boolean {
  const key = declarationOf(policy, tool);
  if (key === undefined) return false;
  const { tools } = policy;
  const reached = tools[key]?.dispatch ? Object.keys(tools).filter((name) => serverOf(name) === serverOf(key)) : [key];
  // The result of a call with a handle may repeat its text.
  const takesHandles = ({ args }: ToolRules): boolean =>
    makesHandles(policy) && Object.values(args).some(({ role }) => role === 'content');
  return reached
    .flatMap((name) => variantsOf(tools[name]))
    .some((rules) => rules.result.withhold || rules.result.withholdUnless || takesHandles(rules));
}

/** Clients refuse a result that breaks its tool's output schema, so a tool whose fields may be withheld shows none. */
export function withKeptPromises(policy: Policy, server: string, definitions: Fields[]): Fields[] {
  if (policy.mode === 'observe') return definitions;
  return definitions.map((definition) => {
    const { outputSchema: _, ...rest } = definition;
    return mayWithhold(policy, policyName(server, String(definition.name))) ? rest : definition;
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
    const check = validate;
    return withinSeconds(VALIDATION_SECONDS, Infinity, () => check(result.structuredContent).valid) ?? false;
  } catch {
    return false;
  }
}
