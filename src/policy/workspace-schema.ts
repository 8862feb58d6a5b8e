/** The `workspace` key of a policy: which files are what. docs/coding.md describes each list. */
import * as z from 'zod';

// A pattern that begins with `!` is an exception.
const pattern = z
  .string()
  .min(1)
  .refine((text) => !text.split('/').includes('..'), 'a pattern cannot hold `..`; write the path from `~/` or `/`');
const patterns = z.array(pattern).optional();

export const workspaceSchema = z.strictObject({
  writable: patterns.describe('Places outside the project that an exposed agent may change'),
  configuration: patterns.describe('Files that configure execution'),
  instructions: patterns.describe('Files that instruct agents'),
  private: patterns.describe('Files whose content is private'),
  outside: patterns.describe('Files whose content is outside text'),
  documents: patterns.describe('Files that are never run as code'),
  manifests: patterns.describe('Files that say which packages are installed'),
  wiring: patterns.describe("Hosts' settings, which can switch Weir off"),
});
