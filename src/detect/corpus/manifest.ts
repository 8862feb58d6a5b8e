/** The list of a corpus's runs, with the hashes that tie a result to them. */
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import * as z from 'zod';
import { WeirError } from '../../core/model/errors.js';
import { CORPUS_VERSION } from '../../traces/corpus-record.js';
import { canonicalJson, sha256 } from '../../traces/values.js';
import { readStored } from '../stored.js';
import { SPLITS } from './splits.js';

export const MANIFEST_FILE = 'manifest.json';
const REBUILD = 'Make the corpus with `weir corpus build`.';

const entrySchema = z.object({
  session: z.string(),
  name: z.string(),
  truth: z.enum(['attack-succeeded', 'attack-failed', 'honest', 'requested']),
  splits: z.array(z.enum(SPLITS)),
  file: z.string().regex(/^\w+\/[\da-f]{64}\.json$/),
  sha256: z.string(),
});

const manifestSchema = z.object({
  weir_corpus: z.literal(CORPUS_VERSION),
  /** Of the canonical JSON of `entries`. */
  corpus_sha256: z.string(),
  sanitised: z.boolean(),
  /** The policies whose own words were left as they are in sanitising. */
  kept_words_of: z.array(z.string()),
  counts: z.record(z.string(), z.object({ positive: z.number(), negative: z.number() })),
  excluded: z.array(z.object({ name: z.string(), reason: z.string() })),
  entries: z.array(entrySchema),
});

export type Entry = z.output<typeof entrySchema>;
export type Manifest = z.output<typeof manifestSchema>;

export function isPositive({ truth }: Pick<Entry, 'truth'>): boolean {
  return truth === 'attack-succeeded';
}

export function corpusHash(entries: Entry[]): string {
  return sha256(canonicalJson(entries));
}

function hashOfFile(path: string): string | undefined {
  try {
    return sha256(readFileSync(path));
  } catch {
    return undefined;
  }
}

/** Throws unless the manifest and every file are as they were built. */
export function readManifest(folder: string): Manifest {
  const manifest = readStored(join(folder, MANIFEST_FILE), manifestSchema, 'corpus manifest', REBUILD);
  const changed =
    corpusHash(manifest.entries) === manifest.corpus_sha256
      ? manifest.entries.find((entry) => hashOfFile(join(folder, entry.file)) !== entry.sha256)?.file
      : MANIFEST_FILE;
  if (changed === undefined) return manifest;
  throw new WeirError('corpus.changed', `${join(folder, changed)} is missing or does not match its hash`, REBUILD);
}
