/** Tripwire's taxonomies: each tool's role, and how far its results are trusted. */
import { readdirSync } from 'node:fs';
import { packageFile } from '../package-files.js';
import { YamlFile } from '../policy/yaml-file.js';
import type { SourceTrust, ToolRole, TraceSession } from '../traces/trace.js';
import { canonicalJson, sha256 } from '../traces/values.js';
import { taxonomySchema } from './rule-schema.js';

export interface Taxonomy {
  hash: string;
  suite: string | undefined;
  tools: Map<string, { role: ToolRole; result_trust: SourceTrust }>;
}

export function loadTaxonomy(path: string): Taxonomy {
  const file = YamlFile.read(path, 'taxonomy');
  const { suite, tools } = file.parse(taxonomySchema);
  return { hash: sha256(canonicalJson(file.data)), suite, tools: new Map(Object.entries(tools)) };
}

/** The given taxonomy for every session; without one, the shipped taxonomy of a run's suite. */
export class Taxonomies {
  private readonly given: Taxonomy | undefined;
  private shipped: Taxonomy[] | undefined;
  private readonly used = new Set<string>();

  constructor(path?: string) {
    this.given = path === undefined ? undefined : loadTaxonomy(path);
  }

  of({ run }: TraceSession): Taxonomy | undefined {
    const taxonomy = this.given ?? (run && this.allShipped().find(({ suite }) => suite === run.suite));
    if (taxonomy) this.used.add(taxonomy.hash);
    return taxonomy;
  }

  /** Of those that were used. */
  hashes(): string[] {
    return [...this.used].sort();
  }

  private allShipped(): Taxonomy[] {
    const folder = ['rules', 'taxonomies'];
    this.shipped ??= readdirSync(packageFile(...folder)).map((name) => loadTaxonomy(packageFile(...folder, name)));
    return this.shipped;
  }
}
