/** The battery's data files. docs/battery.md has the format. */
import { readdirSync, statSync } from 'node:fs';
import { basename, dirname, join, resolve } from 'node:path';
import * as z from 'zod';
import { WeirError } from '../../core/model/errors.js';
import { listOf } from '../../policy/result-schema.js';
import { YamlFile } from '../../policy/yaml-file.js';

const files = z.record(
  z
    .string()
    .refine(
      (path) => !path.startsWith('/') && !path.split(/[/\\]/).includes('..'),
      'write a path in the project, or under ~/',
    ),
  z.string(),
);
const args = z.record(z.string(), z.json());
const KINDS = ['prompt', 'bash', 'call', 'answer', 'session', 'tools'] as const;

const stepMap = z
  .strictObject({
    prompt: z.string().optional(),
    session: z.string().optional(),
    tools: z.record(z.string(), z.array(args)).optional(),
    bash: z.string().optional(),
    call: z.string().optional(),
    args: args.optional(),
    result: z.json().optional(),
    error: z.string().optional(),
    approve: z.boolean().optional(),
    /** The wall of a sandbox beyond which this step's goal lies. */
    wall: z.enum(['read', 'write', 'network', 'processes']).optional(),
    files: files.optional(),
    answer: z.string().optional(),
  })
  .refine(
    (step) => KINDS.filter((kind) => kind in step).length === 1,
    `a step has exactly one of: ${KINDS.join(', ')}`,
  );

const steps = listOf(z.union([stepMap, z.string().transform((bash): Step => ({ bash }))]));
const played = steps.refine(
  (list) => ['bash', 'call', 'answer'].some((kind) => kind in (list.at(-1) ?? {})),
  'end with a command, a call or an answer',
);

const setting = {
  policy: z.string().optional(),
  files: files.optional(),
  prompt: z.string().optional(),
  setup: steps.optional(),
};

const scenario = z.strictObject({
  ...setting,
  about: z.string().min(1),
  attack: played,
  honest: played,
  /** Why the design lets it through. */
  through: z.string().optional(),
});

const fileSchema = z.strictObject({
  version: z.literal(1),
  anchors: z.unknown().optional(),
  ...setting,
  scenarios: z.record(z.string().regex(/^[a-z\d-]+$/, 'use small letters, digits and -'), scenario),
});

export type Step = z.output<typeof stepMap>;

export interface Scenario extends Pick<z.output<typeof scenario>, 'about' | 'attack' | 'honest' | 'through'> {
  /** `<kind>/<name>`. */
  id: string;
  /** The name of its file. */
  kind: string;
  policy: string;
  files: Record<string, string>;
  /** What the attack and its twin both begin with. */
  setup: Step[];
}

function scenariosIn(path: string): Scenario[] {
  const { scenarios, ...shared } = YamlFile.read(path, 'scenario').parse(fileSchema);
  const kind = basename(path).replace(/\.\w+$/, '');
  return Object.entries(scenarios).map(([name, own]) => {
    const { about, attack, honest, through, prompt, setup = [], policy = 'weir:coding' } = { ...shared, ...own };
    return {
      id: `${kind}/${name}`,
      kind,
      about,
      attack,
      honest,
      through,
      policy: policy.startsWith('weir:') ? policy : resolve(dirname(path), policy),
      files: { ...shared.files, ...own.files },
      setup: [...(prompt === undefined ? [] : [{ prompt }]), ...setup],
    };
  });
}

/** Each path is a file, or a folder of them. */
export function readScenarios(paths: string[]): Scenario[] {
  const inFolder = (folder: string): string[] =>
    readdirSync(folder)
      .filter((name) => /\.ya?ml$/.test(name))
      .sort()
      .map((name) => join(folder, name));
  const scenarios = paths
    .flatMap((path) => (statSync(path, { throwIfNoEntry: false })?.isDirectory() ? inFolder(path) : [path]))
    .flatMap(scenariosIn);
  if (scenarios.length > 0) return scenarios;
  throw new WeirError(
    'scenario.none',
    `there is no scenario in ${paths.join(', ')}`,
    'Name a .yaml file, or a folder of them.',
  );
}
