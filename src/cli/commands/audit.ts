import { readFileSync } from 'node:fs';
import { isAbsolute, join, relative, resolve } from 'node:path';
import { type Command, Option } from 'commander';
import { packageFile } from '../../package-files.js';
import { type Audit, auditProject } from '../../setup/audit/audit.js';
import { RULES } from '../../setup/audit/rules.js';
import { printable } from '../../text/printable.js';
import { sarifLog } from '../../text/sarif.js';
import { print, printJson } from '../output.js';
import { failOnOption, reaches, summarise, type Threshold } from '../severity.js';

const LEVELS = { high: 'error', medium: 'warning', low: 'note' } as const;

function toSarif({ findings }: Audit, folder: string): object {
  const { version } = JSON.parse(readFileSync(packageFile('package.json'), 'utf8')) as { version: string };
  // Code scanning wants paths from the repository's root, which is where a CI job stands.
  const below = relative(process.cwd(), resolve(folder));
  const base = below.startsWith('..') || isAbsolute(below) ? '' : below;
  return sarifLog(
    { name: 'weir audit', version },
    Object.entries(RULES).map(([id, [severity, summary, help]]) => ({
      id,
      summary,
      help,
      level: LEVELS[severity],
      tags: ['security'],
    })),
    findings.map(({ rule, severity, message, evidence, file, line, column }) => ({
      rule,
      level: LEVELS[severity],
      message: evidence ? `${message}: ${evidence}` : message,
      file: join(base, file),
      line,
      column,
    })),
  );
}

function printReport({ files, findings }: Audit, folder: string): void {
  for (const { file, line, severity, rule, message, evidence, remedy } of findings) {
    print(`${printable(join(folder, file))}:${line}: ${severity} ${rule}: ${message}`);
    if (evidence) print(`    ${evidence}`);
    print(`    ${remedy}\n`);
  }
  const empty = files.length === 0 && findings.length === 0;
  print(empty ? 'No instruction files, skills, hooks or MCP configuration found.' : summarise(findings, files.length));
}

export function define(command: Command): void {
  command
    .argument('[dir]', "the project's folder", '.')
    .option('--json', 'print the report as JSON')
    .addOption(new Option('--sarif', 'print the report as SARIF 2.1.0').conflicts('json'))
    .addOption(failOnOption('high'))
    .action(async (folder: string, options: { json?: boolean; sarif?: boolean; failOn?: Threshold }) => {
      const audit = await auditProject(folder);
      if (options.json) printJson({ version: 1, ...audit });
      else if (options.sarif) printJson(toSarif(audit, folder));
      else printReport(audit, folder);
      if (reaches(audit.findings, options.failOn ?? 'high')) process.exitCode = 1;
    });
}
