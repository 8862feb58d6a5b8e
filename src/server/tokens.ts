import { createHash, randomBytes } from 'node:crypto';
import * as z from 'zod';
import { WeirError } from '../core/model/errors.js';
import { type Problem, YamlFile } from '../policy/yaml-file.js';

export type Role = 'agent' | 'reviewer';

export type ByRole = Partial<Record<Role, string>>;

/** Who made a request. */
export interface Caller {
  role: Role;
  name: string;
}

/** The names of those who hold the tokens from the environment. */
export const DEFAULT_NAMES: Record<Role, string> = { agent: 'default', reviewer: 'reviewer' };
const TOKEN_VARIABLES: Record<Role, string> = { agent: 'WEIR_TOKEN', reviewer: 'WEIR_REVIEWER_TOKEN' };
const ROLES = ['agent', 'reviewer'] as const;
const SHORTEST_EXPOSED = 16;
const HEADER_SAFE = /^[\x21-\x7e]+$/;

const holders = z
  .record(
    z.string(),
    z.strictObject({
      sha256: z
        .string()
        .regex(/^[0-9a-f]{64}$/i, 'give the 64 hexadecimal digits that `printf %s "$TOKEN" | sha256sum` prints')
        .optional(),
      env: z.string().optional(),
    }),
  )
  .nullish();
const schema = z.strictObject({ version: z.literal(1), agents: holders, reviewers: holders });

function digest(token: string): string {
  return createHash('sha256').update(token).digest('hex');
}

/** Tokens are kept and looked up as digests, so the time that a look-up takes tells nothing about one. */
export class Tokens {
  private readonly callers = new Map<string, Caller>();

  /** `fromEnvironment` are the tokens of the default agent and reviewer. */
  constructor(fromEnvironment: ByRole, file?: string, env = process.env) {
    for (const role of ROLES) {
      const token = fromEnvironment[role];
      if (token === undefined) continue;
      const fault = HEADER_SAFE.test(token)
        ? this.add(digest(token), { role, name: DEFAULT_NAMES[role] })
        : 'holds a space or a character that a header cannot carry';
      const remedy = 'Give each holder a token of their own, such as `openssl rand -hex 24` prints.';
      if (fault) throw new WeirError('tokens.invalid', `${TOKEN_VARIABLES[role]} ${fault}`, remedy);
    }
    if (file !== undefined) this.addFile(YamlFile.read(file, 'tokens'), env);
  }

  find(token: string): Caller | undefined {
    return this.callers.get(digest(token));
  }

  private add(hash: string, caller: Caller): string | undefined {
    const earlier = this.callers.get(hash);
    if (earlier) return `has the same token as the ${earlier.role} \`${earlier.name}\``;
    this.callers.set(hash, caller);
    return undefined;
  }

  private addFile(file: YamlFile, env: NodeJS.ProcessEnv): void {
    const listed = file.parse(schema);
    const problems: Problem[] = [];
    for (const role of ROLES) {
      for (const [name, holder] of Object.entries(listed[`${role}s`] ?? {})) {
        const token = holder.env === undefined ? undefined : env[holder.env]?.trim();
        let fault: string | undefined;
        if (!/^[\p{L}\p{N}][\p{L}\p{N} ._@-]{0,63}$/u.test(name))
          fault = 'is not a name: use up to 64 letters, digits, spaces and . _ @ -';
        else if (role === 'reviewer' && (name === 'host' || name === 'cli'))
          fault = 'is what the journal calls answers that no reviewer gave: choose another name';
        else if ((holder.env === undefined) === (holder.sha256 === undefined)) fault = 'needs either `sha256` or `env`';
        else if (holder.env !== undefined && !token) fault = 'names a variable that is empty or not set';
        else fault = this.add(holder.sha256?.toLowerCase() ?? digest(token ?? ''), { role, name });
        if (fault) problems.push({ path: [`${role}s`, name], message: `\`${name}\` ${fault}` });
      }
    }
    if (problems.length > 0) throw file.error(problems);
  }
}

/** The default agent's and reviewer's tokens: the environment's or, with `make`, new ones. */
export function defaultTokens({
  make,
  onNetwork,
}: {
  make: boolean;
  onNetwork: boolean;
}): Record<'tokens' | 'made', ByRole> {
  const tokens: ByRole = {};
  const made: ByRole = {};
  for (const role of ROLES) {
    const given = process.env[TOKEN_VARIABLES[role]]?.trim();
    if (given && onNetwork && given.length < SHORTEST_EXPOSED) {
      const message = `${TOKEN_VARIABLES[role]} is short enough to guess, and the service would listen beyond loopback`;
      throw new WeirError('tokens.weak', message, `Use ${SHORTEST_EXPOSED} characters or more: openssl rand -hex 24`);
    }
    if (!given && make) made[role] = `weir_${role}_${randomBytes(24).toString('hex')}`;
    tokens[role] = given || made[role];
  }
  return { tokens, made };
}
