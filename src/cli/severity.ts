import { Option } from 'commander';
import { SEVERITIES, type Severity } from '../text/hidden/finding.js';

export type Threshold = Severity | 'none';

export function failOnOption(byDefault: string): Option {
  const help = `exit with status 1 on a finding of this severity or above (default: ${byDefault})`;
  return new Option('--fail-on <severity>', help).choices([...SEVERITIES, 'none']);
}

export function reaches(findings: readonly { severity: Severity }[], threshold: Threshold): boolean {
  if (threshold === 'none') return false;
  return findings.some(({ severity }) => SEVERITIES.indexOf(severity) >= SEVERITIES.indexOf(threshold));
}

/** "3 findings (1 high, 2 low) in 4 files." */
export function summarise(findings: readonly { severity: Severity; count?: number }[], files: number): string {
  const total = (some: typeof findings): number => some.reduce((sum, { count = 1 }) => sum + count, 0);
  const plural = (count: number, noun: string): string => `${count} ${noun}${count === 1 ? '' : 's'}`;
  const parts = SEVERITIES.toReversed().flatMap((severity) => {
    const count = total(findings.filter((finding) => finding.severity === severity));
    return count > 0 ? [`${count} ${severity}`] : [];
  });
  const found = parts.length > 0 ? `${plural(total(findings), 'finding')} (${parts.join(', ')})` : 'No findings';
  return `${found} in ${plural(files, 'file')}.`;
}
