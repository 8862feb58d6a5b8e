/** The `workspace` key of a policy: which files are what. docs/coding.md describes each list. */
import * as z from 'zod';
import { ECOSYSTEMS } from '../analysis/shell/operations.js';

// A pattern that begins with `!` is an exception.
const pattern = z
  .string()
  .min(1)
  .refine((text) => !text.split('/').includes('..'), 'a pattern cannot hold `..`; write the path from `~/` or `/`');
const patterns = z.array(pattern).optional();

export const workspaceSchema = z.strictObject({
  folders: z.array(z.string().min(1)).optional().describe('Folders that count as part of the project'),
  writable: patterns.describe('Places outside the project that an exposed agent may change'),
  configuration: patterns.describe('Files that configure execution'),
  instructions: patterns.describe('Files that instruct agents'),
  private: patterns.describe('Files whose content is private'),
  outside: patterns.describe('Files whose content is outside text'),
  documents: patterns.describe('Files that are never run as code'),
  manifests: patterns.describe('Files that say which packages are installed'),
  installed: z
    .record(z.string().min(1), z.string().min(1))
    .optional()
    .describe('Folder names that are outside text where the named file lies beside them'),
  dependencies: z
    .partialRecord(z.enum(ECOSYSTEMS), z.array(z.string().min(1)))
    .optional()
    .describe('For each ecosystem, the manifests whose packages may be installed by name'),
  loaded: patterns.describe('Instruction files that hosts load at the start, with what they import'),
  ports: z.array(z.int().min(1).max(65535)).optional().describe('Ports on loopback that ask, as any other host does'),
  modules: z.array(z.string().min(1)).optional().describe('Hosts whose paths, with no scheme, name modules'),
  variables: z
    .array(z.string().regex(/^[\w*]+(?:=.*)?$/, 'expected NAME or NAME=VALUE'))
    .optional()
    .describe('Variables that a command may export and still be understood'),
  ci: z
    .strictObject({ existingBranches: z.array(z.string()).optional() })
    .optional()
    .describe("Judge gh, git push and the runner's files as the steps of weir:ci"),
  wiring: patterns.describe("Hosts' settings, which can switch Weir off"),
  settings: patterns.describe("Files that may hold a host's hooks, which a stranger's file may not replace"),
});
