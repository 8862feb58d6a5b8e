import { type Command, Option } from 'commander';
import { WeirError } from '../../core/model/errors.js';
import { decodeFile } from '../../setup/audit/files.js';
import { filesOf, type Reading, type Scan, scanFile } from '../../setup/audit/scan.js';
import { printable } from '../../text/printable.js';
import { print, printJson } from '../output.js';
import { failOnOption, reaches, summarise, type Threshold } from '../severity.js';

interface ScanOptions {
  as?: Reading;
  clean?: boolean;
  reveal?: boolean;
  json?: boolean;
  failOn?: Threshold;
}

function reportLines({ file, findings }: Omit<Scan, 'output'>): string[] {
  return findings.flatMap(({ line, column, severity, kind, message, count, revealed }) => [
    `${printable(file)}:${line}:${column}: ${severity} ${kind}: ${message}${count > 1 ? `, and ${count - 1} more of the kind` : ''}`,
    ...(revealed ? [`    ${printable(revealed, 2000)}`] : []),
  ]);
}

function printCleaned(scan: Scan): void {
  process.stdout.write(scan.output);
  const notes = reportLines(scan);
  if (scan.as === 'source' && notes.length > 0)
    notes.push('A source file is left as it is. To clean it, add --as rendered.');
  if (scan.lossy) notes.push('The input is not valid UTF-8: bad bytes became U+FFFD. Convert it first to keep them.');
  for (const note of notes) process.stderr.write(`${note}\n`);
}

async function scan(paths: string[], options: ScanOptions): Promise<void> {
  if (paths.length === 0 && process.stdin.isTTY)
    throw new WeirError('scan.no-input', 'there is nothing to scan', 'Name files or folders, or pipe text in.');
  const files = filesOf(paths.length > 0 ? paths : ['-']);
  if (options.clean && !options.json && files.length !== 1)
    throw new WeirError('scan.usage', '--clean prints one text', 'Name one file, or add --json.');
  const results = [];
  for (const file of files) {
    const result = await scanFile(file, options);
    const { as, findings, output } = result;
    const wanted = options.json && as === 'rendered' && (options.clean || files.length === 1);
    const text = wanted ? (typeof output === 'string' ? output : decodeFile(output).text) : undefined;
    results.push({ file, as, findings, text });
    if (options.json) continue;
    if (options.clean) printCleaned(result);
    else for (const line of reportLines(result)) print(line);
  }
  const findings = results.flatMap((result) => result.findings);
  const binary = results.filter(({ as }) => as === 'binary').length;
  if (options.json) printJson({ version: 1, files: results });
  else if (!options.clean)
    print(summarise(findings, results.length - binary) + (binary ? ` Binary files skipped: ${binary}.` : ''));
  if (reaches(findings, options.failOn ?? (options.clean ? 'none' : 'low'))) process.exitCode = 1;
}

export function define(command: Command): void {
  command
    .argument('[paths...]', 'files or folders (default: standard input)')
    .option('--clean', 'print the text without what is hidden; findings go to standard error')
    .option('--reveal', 'show what was hidden, decoded; for people, not for a model')
    .addOption(
      new Option('--as <kind>', "how to read the input (default: by the file's name)").choices(['rendered', 'source']),
    )
    .option('--json', 'print the findings as JSON, with the cleaned text of a single input')
    .addOption(failOnOption('low; with --clean, none'))
    .action(scan);
}
