import { type Command, Option } from 'commander';
import { describeAlert } from '../../detect/detector.js';
import type { Rule } from '../../detect/rule.js';
import { loadRules } from '../../detect/rule-files.js';
import { Taxonomies } from '../../detect/taxonomies.js';
import { type TraceAlert, TraceSearch } from '../../detect/trace-search.js';
import { weirHome } from '../../guard/home.js';
import type { Severity } from '../../text/hidden/finding.js';
import { printable } from '../../text/printable.js';
import { type SarifLevel, sarifLog } from '../../text/sarif.js';
import { repeated, type SharedOptions } from '../options.js';
import { print, printJson, table } from '../output.js';
import { failOnOption, reaches, type Threshold } from '../severity.js';
import { counted, note, PATHS_HELP, policiesOf, ShownReader, taxonomyOption } from '../traces.js';

interface Options extends SharedOptions {
  rules?: string[];
  taxonomy?: string;
  json?: boolean;
  sarif?: boolean;
  failOn?: Threshold;
}

interface Report {
  add(alert: TraceAlert): void;
  end(read: string): void;
}

const LEVELS: Record<Severity, SarifLevel> = { low: 'note', medium: 'warning', high: 'error' };

/** A rule's severity is free text. One that Weir does not know must not slip under a threshold. */
function rankOf(severity: string): Severity {
  if (/^(low|info\w*|note)$/i.test(severity)) return 'low';
  return /^(medium|warning)$/i.test(severity) ? 'medium' : 'high';
}

function placeOf({ events, source }: TraceAlert): { file: string; line: number | undefined } {
  return { file: events.at(-1)?.source ?? source, line: events.at(-1)?.line };
}

function tableReport(rules: Rule[]): Report {
  const counts = new Map<string, number>();
  const width = Math.max(4, ...rules.map(({ id }) => id.length));
  const row = (severity: string, rule: string, text: string): void =>
    print(printable(`${severity.padEnd(8)}  ${rule.padEnd(width)}  ${text}`));
  return {
    add(alert) {
      if (counts.size === 0) row('Severity', 'Rule', 'Session and events');
      counts.set(alert.rule, (counts.get(alert.rule) ?? 0) + 1);
      const { file, line } = placeOf(alert);
      row(alert.severity, alert.rule, `${printable(alert.name ?? alert.session, 200)}  (${file}:${line})`);
      row('', '', describeAlert(alert));
    },
    end(read) {
      const rows = rules.flatMap(({ id, title }) => (counts.has(id) ? [[id, counts.get(id) ?? 0, title]] : []));
      if (rows.length > 0) print(`\n${table(['Rule', 'Alerts', 'Title'], rows)}\n`);
      const total = [...counts.values()].reduce((sum, count) => sum + count, 0);
      print(`${counted(total, 'alert')} from ${counted(rules.length, 'rule')} in ${read}.`);
    },
  };
}

function sarifReport(rules: Rule[]): Report {
  const alerts: TraceAlert[] = [];
  return {
    add: (alert) => alerts.push(alert),
    end() {
      const described = rules.map(({ id, title, description, severity }) => ({
        id,
        summary: title,
        help: description,
        level: LEVELS[rankOf(severity)],
      }));
      const results = alerts.map((alert) => ({
        rule: alert.rule,
        level: LEVELS[rankOf(alert.severity)],
        message: `${alert.title}. ${describeAlert(alert)}`,
        ...placeOf(alert),
        properties: { session: alert.session, events: alert.events },
      }));
      printJson(sarifLog({ name: 'weir detect' }, described, results));
    },
  };
}

async function detect(paths: string[], options: Options): Promise<void> {
  const rules = loadRules(options.rules);
  const reader = new ShownReader(paths);
  const search = new TraceSearch({
    rules,
    policies: policiesOf(options),
    taxonomies: new Taxonomies(options.taxonomy),
    home: weirHome(options.home),
    onProblem: reader.report,
  });
  const lines: Report = { add: (alert) => printJson({ version: 1, ...alert }), end() {} };
  const report = options.json ? lines : options.sarif ? sarifReport(rules) : tableReport(rules);
  for await (const items of reader) {
    for (const alert of await search.push(items)) {
      reader.status.done();
      report.add(alert);
      if (reaches([{ severity: rankOf(alert.severity) }], options.failOn ?? 'none')) process.exitCode ||= 1;
    }
  }
  report.end(reader.describe());
  if (options.rules) for (const warning of search.warnings()) note(warning);
}

export function define(command: Command): void {
  command
    .argument('<paths...>', PATHS_HELP)
    .option(
      '--rules <path>',
      "a rule file, a folder of them, or a shipped rule's id; may be repeated (default: all shipped rules)",
      repeated,
    )
    .addOption(taxonomyOption())
    .option('--json', 'print one JSON line for each alert')
    .addOption(new Option('--sarif', 'print a SARIF 2.1.0 log').conflicts('json'))
    .addOption(failOnOption('none'))
    .action(detect);
}
