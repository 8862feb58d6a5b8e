/** The YAML for one tool. Descriptions go into the published JSON Schema. */
import * as z from 'zod';
import { EFFECTS, ROLES } from '../core/model/policy.js';
import { ORIGINS as ALL_ORIGINS } from '../core/origins/index.js';
import { closest } from '../text/suggest.js';
import { USER_TYPES, type UserType } from '../text/user-types.js';
import { conditions, kindName, listOf, resultSchema, scalar } from './result-schema.js';

const ORIGINS = ALL_ORIGINS.map(({ name }) => name).filter((name) => name !== 'user' && name !== 'workspace');
/** Every other origin's name is free as a kind, as it was before that origin. */
const NEVER_KINDS = ['known', 'record', 'lookup', 'own', 'listed', 'found', 'delegated'];
const USER_KINDS = [...USER_TYPES, 'words', 'filename', 'none'];

function faultOfAccepted(text: string): string | undefined {
  const [origin = '', kind, ...rest] = text.split(':');
  const choose = (word: string, choices: string[], prefix: string): string => {
    const near = closest(word, choices);
    return near ? `did you mean \`${prefix}${near}\`?` : `use one of: ${choices.join(', ')}`;
  };
  if (rest.length > 0 || !/^[\w-]+$/.test(kind ?? origin)) return `write a kind, or origin:kind, not "${text}"`;
  if (kind === undefined)
    return NEVER_KINDS.includes(origin) ? `say of which kind, as in \`${origin}:message\`` : undefined;
  const types = origin === 'user' ? USER_KINDS : origin === 'caller' && [...USER_TYPES];
  if (types)
    return types.includes(kind as UserType)
      ? undefined
      : `unknown type \`${kind}\`: ${choose(kind, types, `${origin}:`)}`;
  return ORIGINS.includes(origin)
    ? undefined
    : `unknown origin \`${origin}\`: ${choose(origin, ['user', ...ORIGINS], '')}`;
}

const accepted = z.string().superRefine((text, context) => {
  const message = faultOfAccepted(text);
  if (message) context.addIssue({ code: 'custom', message });
});

export const effects = listOf(z.enum(EFFECTS));

const argumentMap = z.strictObject({
  role: z.enum(ROLES).optional(),
  accept: listOf(accepted).optional().describe('Kinds and origins that vouch for it: payee, user:address, listed:id.'),
  acceptUntilPrivate: listOf(accepted).optional().describe('Also accepted, until the session reads private data.'),
  harmless: listOf(scalar).optional().describe('Values that need no voucher.'),
  within: listOf(z.string()).optional().describe('The arguments that name the container of this id.'),
  prefixedBy: z.string().optional().describe('Judge the value as "<that argument>/<this one>".'),
  default: z.json().optional().describe('What the tool uses when the argument is left out.'),
  max: z.number().nonnegative().optional().describe("An amount's cap."),
  split: z.string().min(1).optional().describe('The value holds several, apart by this text.'),
  unless: listOf(z.string()).optional().describe('Patterns with which free text acts. Such a value needs a yes.'),
  original: z
    .union([z.enum(['ask', 'cut']), z.literal(true).transform(() => 'ask' as const)])
    .optional()
    .describe('It may not repeat outside text.'),
});
export type ArgumentSpec = z.output<typeof argumentMap> & { at?: string };

const argument = z
  .union([argumentMap, z.enum(ROLES).transform((role): ArgumentSpec => ({ role }))])
  .meta({ id: 'argument' });

const reference = { record: kindName, id: listOf(z.string()).describe('The arguments that name the record.') };
const requirement = z
  .strictObject({
    ...reference,
    if: conditions.optional().describe('Conditions on the arguments, under which this applies.'),
    that: conditions.describe("Conditions on the record's trusted fields."),
  })
  .meta({ id: 'requirement' });
export type RequirementSpec = z.output<typeof requirement> & { at?: string };

const action = z.strictObject({
  effects: effects.optional(),
  args: z.record(z.string(), argument).optional().describe('By name or path. `*` is every other argument.'),
  harmless: z.boolean().optional().describe('Acting with no control argument is harmless.'),
  outward: z.boolean().optional().describe('What it is given leaves the machine or reaches other people.'),
  public: z
    .union([z.strictObject({ if: conditions.optional(), unless: requirement.optional() }), z.boolean()])
    .optional()
    .describe('Strangers can read what it writes.'),
  confined: requirement
    .optional()
    .describe('What it reads may be published only in this same record, unless `that` holds on the record.'),
  private: z.boolean().optional().describe('Its whole result is private.'),
  requires: z.array(requirement).optional(),
  changes: z
    .array(z.union([z.strictObject(reference), kindName.transform((record) => ({ record, id: [] as string[] }))]))
    .optional()
    .describe('Records that must be read again after this call. A bare kind means all of them.'),
  result: resultSchema.optional(),
  store: kindName.optional().describe('Where it writes and reads back. Default: its whole server.'),
  sharedStore: kindName
    .optional()
    .describe("A store that tools of other servers reach too. `host` is that of the host's own."),
  approval: z.literal('once').optional().describe('A yes covers the one call, and none of its values afterwards.'),
  review: z.literal('always').optional().describe('Every call asks, also in a session that is not exposed.'),
  grant: kindName.optional().describe('One yes gives this named grant for the session.'),
  remember: z
    .strictObject({ each: z.enum(['value', 'host', 'folder']), as: z.string().min(1) })
    .optional()
    .describe('A yes is remembered for the project. `as` completes "a yes also lets the agent".'),
  instead: z.string().max(300).optional().describe('Another way to the same end, which a refusal tells the agent.'),
  schedules: z.string().optional().describe('The argument that comes back later as a prompt.'),
  expand: z
    .object({ as: z.enum(['shell', 'patch', 'path', 'links', 'sql']) })
    .catchall(z.json())
    .optional()
    .describe('Judge the call as the steps that it takes.'),
});

export const toolSchema = action.extend({
  only: listOf(z.string())
    .optional()
    .describe('For a pattern: the only tools that it stands for, without their server.'),
  replace: z.boolean().optional().describe('Forget what extended policies say of this tool.'),
  dispatch: z
    .strictObject({ tool: z.string(), args: z.string() })
    .optional()
    .describe('Judge the call as the tool that these arguments name.'),
  action: z.string().optional().describe('The argument that chooses among `actions`.'),
  actions: z.record(z.string(), action).optional(),
});

/** `at` is `file:line:column`, added on loading. */
export interface ToolSpec extends Omit<z.output<typeof toolSchema>, 'args' | 'actions' | 'requires'> {
  at?: string;
  args?: Record<string, ArgumentSpec>;
  requires?: RequirementSpec[];
  actions?: Record<string, ToolSpec>;
}
