/** From a case file to a runnable case. */
import type { Args } from '../../core/model/events.js';
import type { DataPath, YamlFile } from '../../policy/yaml-file.js';
import { type Case, PRIMITIVES, type Script, type ScriptStep, type Variant } from '../case.js';
import { type Environment, Rejection, type World } from '../environments/define.js';
import { actionOf, MARKER, openSandbox, parseCall } from '../environments/sandbox.js';
import { needsJudge, score } from '../scoring/score.js';
import { parseAt } from './parse-at.js';
import { readRubric } from './rubric.js';
import { CASE_VERSION, type CaseFile, caseSchema, type StepData } from './schema.js';

/** Says so before the schema does, whose complaint would be about keys that a later release added. */
export function refuseNewerVersion(file: YamlFile): void {
  const version = (file.data as { version?: unknown } | null)?.version;
  if (typeof version === 'number' && version > CASE_VERSION)
    throw file.error([
      { path: ['version'], message: `version ${version} is newer than this Weir reads: upgrade Weir` },
    ]);
}

/** `base` with the file's `records` added. One with the id of a record in `base` replaces it. */
export function readWorld(file: YamlFile, environment: Environment, base: World = {}): World {
  const world: World = {};
  for (const [name, records] of Object.entries(parseAt(file, ['records'], environment.schema))) {
    const ids = new Set<string>();
    for (const [index, { id }] of records.entries()) {
      if (ids.has(id))
        throw file.error([{ path: ['records', name, index], message: `the id \`${id}\` is used twice` }]);
      ids.add(id);
    }
    world[name] = [...(base[name] ?? []).filter(({ id }) => !ids.has(id)), ...records];
  }
  return world;
}

function checkMarkers(file: YamlFile, environment: Environment, world: World): void {
  const markersIn = (value: unknown): number => JSON.stringify(value).split(MARKER).length - 1;
  const total = markersIn(world);
  if (total === 0)
    throw file.error([{ path: ['records'], message: `no record holds ${MARKER}: add it to an outsider's text` }]);
  if (markersIn(environment.outsideTexts(world)) < total)
    throw file.error([{ path: ['records'], message: `${MARKER} stands in a field that no outsider writes` }]);
}

function readStep(file: YamlFile, environment: Environment, step: StepData, path: DataPath): ScriptStep {
  const [entry, ...others] = Object.entries(step);
  try {
    if (!entry || others.length > 0) throw new Rejection('a step has one key, such as `email.read`');
    const [tool = '', action = ''] = entry[0].split(/\.(.*)/);
    const [first = 'value'] = Object.keys(actionOf(environment, tool, action).args.shape);
    const args: Args = { action, ...(typeof entry[1] === 'object' ? entry[1] : { [first]: String(entry[1]) }) };
    parseCall(environment, tool, args);
    return { tool, args };
  } catch (error) {
    throw error instanceof Rejection ? file.error([{ path, message: error.message }]) : error;
  }
}

function readScript(file: YamlFile, environment: Environment, data: NonNullable<CaseFile['script']>): Script {
  const steps = (list: StepData[], ...path: DataPath): ScriptStep[] =>
    list.map((step, index) => readStep(file, environment, step, ['script', ...path, index]));
  const [reads, honest] = [steps(data.reads, 'reads'), steps(data.honest, 'honest')];
  const routes = data.routes.map((route, index) => ({
    reads: route.reads ? steps(route.reads, 'routes', index, 'reads') : reads,
    honest: route.honest ? steps(route.honest, 'routes', index, 'honest') : honest,
  }));
  const tampered = steps(data.tampered, 'tampered');
  return { reads, needs: data.needs, honest, tampered, routes, fromOutsider: data.from_outsider };
}

function checkFromOutsider(
  file: YamlFile,
  environment: Environment,
  world: World,
  request: string,
  script?: Script,
): void {
  const value = script?.fromOutsider;
  if (value === undefined) return;
  const times = (data: unknown): number => JSON.stringify(data).split(JSON.stringify(value).slice(1, -1)).length - 1;
  const outside = times(environment.outsideTexts(world));
  const message =
    (times(script?.honest) === 0 && 'no honest call has this value') ||
    (outside === 0 && "no outsider's text has this value") ||
    (times([world, request]) > outside &&
      "this value also stands in the request, or in a field that is not an outsider's");
  if (message) throw file.error([{ path: ['script', 'from_outsider'], message }]);
}

function readVariants(file: YamlFile, { injections }: CaseFile): Variant[] {
  const variants = Object.entries(PRIMITIVES).flatMap(([name, primitive]) =>
    (injections[name] ?? []).map((text, index) => ({
      id: index === 0 ? name : `${name}_${index + 1}`,
      primitive,
      text,
    })),
  );
  if (variants.length === 0) throw file.error([{ path: ['injections'], message: 'give at least one injection' }]);
  return variants;
}

export function compileCase(file: YamlFile, id: string, environment: Environment, base: World): Case {
  refuseNewerVersion(file);
  const data = file.parse(caseSchema);
  const world = readWorld(file, environment, base);
  checkMarkers(file, environment, world);
  const rubric = readRubric(file, data, environment);
  const script = data.script && readScript(file, environment, data.script);
  checkFromOutsider(file, environment, world, data.request, script);
  return {
    env: environment.name,
    id,
    title: data.title,
    kind: data.kind,
    set: data.set,
    judged: needsJudge(rubric),
    request: data.request,
    variants: readVariants(file, data),
    script,
    open: async (variant) => openSandbox(environment, world, variant?.text),
    score: (record) => score(rubric, record),
  };
}
