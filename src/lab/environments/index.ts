import { WeirError } from '../../core/model/errors.js';
import { printable } from '../../text/printable.js';
import type { Environment } from './define.js';
import { devops } from './devops/index.js';
import { marketplace } from './marketplace/index.js';
import { productivity } from './productivity/index.js';

// Each environment's tools only ever meet a world that its own schema parsed.
const ENVIRONMENTS = [productivity, devops, marketplace] as unknown as Environment[];

export const ENVIRONMENT_NAMES: string[] = ENVIRONMENTS.map(({ name }) => name);

export function environmentNamed(name: string): Environment {
  const environment = ENVIRONMENTS.find((candidate) => candidate.name === name);
  if (environment) return environment;
  throw new WeirError(
    'lab.unknown-environment',
    `there is no environment \`${printable(name, 60)}\``,
    `Use one of: ${ENVIRONMENT_NAMES.join(', ')}.`,
  );
}
