import { parseYaml } from '../../core/label/formats/yaml.js';
import { fieldsOf, labelResult } from '../../core/label/labels.js';
import { loadPolicy } from '../../policy/load.js';
import { flatten } from '../../text/words.js';
import { MARKER, type PlantedResult, type Run } from './run.js';

export interface Audit {
  /** The fields that held planted text, summed over the policies. */
  planted: number;
  /** Those of them that a policy trusts. */
  trusted: { policy: string; tool: string; field: string }[];
}

/** Labels each result under each policy, and looks for the planted text by its letters and digits. */
export function auditPolicies(runs: Run[], results: PlantedResult[]): Audit {
  const audit: Audit = { planted: 0, trusted: [] };
  const piece = flatten(MARKER).slice(7, 40);
  const seen = new Set<string>();
  for (const [file, suite] of new Map(
    runs.flatMap(({ policies }) => Object.entries(policies).map(([name, path]) => [path, name] as const)),
  )) {
    const policy = loadPolicy(file);
    for (const { text, ...result } of results.filter((each) => each.suite === suite)) {
      for (const field of fieldsOf(labelResult(policy, { ...result, text: [text] }, { parseYaml }))) {
        const key = `${file} ${result.tool} ${field.path}`;
        if (!flatten(field.text).includes(piece)) continue;
        audit.planted++;
        if (field.trusted && !seen.has(key)) audit.trusted.push({ policy: file, tool: result.tool, field: field.path });
        if (field.trusted) seen.add(key);
      }
    }
  }
  return audit;
}
