/** The files through which a step of a GitHub Actions job speaks to its runner. Each step has its own. */
import type { Step } from '../../core/model/steps.js';
import type { Operation } from '../shell/operations.js';
import { isWithin } from '../shell/paths.js';
import { realPath } from '../workspace/files.js';
import { refusal } from './job.js';

const OUTPUTS = ['GITHUB_OUTPUT', 'GITHUB_STEP_SUMMARY'];
/** These decide what later steps run, and what they believe started the job. */
const STEERING = ['GITHUB_ENV', 'GITHUB_PATH', 'GITHUB_STATE', 'GITHUB_EVENT_PATH'];
const PUBLIC =
  /^(?:GITHUB_(?:REPOSITORY(?:_OWNER)?|WORKSPACE|SHA|RUN_(?:ID|NUMBER)|SERVER_URL|EVENT_NAME)|RUNNER_TEMP|GH_REPO)$/;
/** Workflows hand the item's number on under such a name. */
const ITEM_NUMBER = /(?:^|_)(?:ISSUE|PR|NUMBER)(?:_|$)/;

/** The variables whose values a command may rely on. The hook and the agent's shell both inherit them from the step. */
export function runnerEnvironment(): Record<string, string> {
  const isKnown = ([name, value = '']: [string, string | undefined]): boolean =>
    value !== '' &&
    ([...OUTPUTS, ...STEERING].includes(name) || PUBLIC.test(name) || (ITEM_NUMBER.test(name) && /^\d+$/.test(value)));
  return Object.fromEntries(Object.entries(process.env).filter(isKnown)) as Record<string, string>;
}

/** The step that stands in for an operation on one of those files. */
export function runnerStep(operation: Operation, environment: Record<string, string>): Step | undefined {
  if (operation.kind !== 'write' && operation.kind !== 'delete') return undefined;
  const [path, { program: label }] = [realPath(operation.path), operation];
  const touched = (names: string[]): string | undefined =>
    names.find((name) => {
      const file = environment[name] && realPath(environment[name]);
      return file && (file === path || (operation.kind === 'delete' && !operation.tree && isWithin(file, path)));
    });
  const [steering, output] = [touched(STEERING), touched(OUTPUTS)];
  if (steering) return refusal(label, `change $${steering}, which later steps obey`);
  if (!output) return undefined;
  // A link that is moved there would lead the next write elsewhere.
  if (operation.kind === 'delete' || operation.from !== undefined || operation.tree || label === 'ln')
    return refusal(label, `replace $${output}: append to it`);
  return { tool: 'ci:output', label, args: {}, output: 'local' };
}
