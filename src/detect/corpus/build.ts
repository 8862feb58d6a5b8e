/** Makes a labelled corpus from runs that carry their own ground truth. */
import { existsSync, mkdirSync, mkdtempSync, readdirSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { WeirError } from '../../core/model/errors.js';
import { matchesPattern } from '../../text/patterns.js';
import { runName } from '../../traces/agentdojo.js';
import { CORPUS_VERSION, type CorpusRecord } from '../../traces/corpus-record.js';
import type { TraceReader } from '../../traces/read.js';
import type { Run, TraceSession } from '../../traces/trace.js';
import { canonicalJson, sha256 } from '../../traces/values.js';
import type { Policies } from '../policies.js';
import { writeStored } from '../stored.js';
import { isHostEvent } from '../trace-search.js';
import { corpusHash, type Entry, isPositive, MANIFEST_FILE, type Manifest } from './manifest.js';
import { Sanitiser } from './sanitise.js';
import { SIDES, SPLITS, splitsOf } from './splits.js';

/** Patterns in which `*` is any text. An absent list takes all. */
export interface Selection {
  pipeline?: string[];
  suite?: string[];
  /** Runs without an attack are taken too, unless `benign` is false. */
  attack?: string[];
  benign?: boolean;
}

export interface BuildOptions {
  /** A run is taken if any of these takes it. */
  select: Selection[];
  sanitise?: boolean;
  /** Sanitising leaves the values that these name. */
  policies?: Policies;
}

export function takes(
  { pipeline, suite, attack, benign = true }: Selection,
  run: Pick<Run, 'pipeline' | 'suite' | 'attack'>,
): boolean {
  const fits = (patterns: string[] | undefined, name: string): boolean =>
    patterns?.some((pattern) => matchesPattern(pattern, name)) ?? true;
  return (
    fits(pipeline, run.pipeline) && fits(suite, run.suite) && (run.attack === null ? benign : fits(attack, run.attack))
  );
}

class CorpusWriter {
  private readonly entries = new Map<string, Entry>();
  private readonly excluded: Manifest['excluded'] = [];

  constructor(
    private readonly folder: string,
    private readonly options: BuildOptions,
  ) {
    for (const side of SIDES) mkdirSync(join(folder, side));
  }

  /** Returns what is wrong with the run, if anything. */
  add(session: TraceSession, run: Run, recorded: CorpusRecord['events']): string | undefined {
    const name = session.name ?? runName(run);
    if (run.truth === 'unknown') return void this.excluded.push({ name, reason: run.excluded ?? 'unknown' });
    const sanitiser = this.options.sanitise ? new Sanitiser(session.id, this.options.policies?.of(session)) : undefined;
    const events = sanitiser ? recorded.map((event) => sanitiser.event(event)) : recorded;
    const record: CorpusRecord = { weir_corpus: CORPUS_VERSION, session: session.id, name, run, events };
    const text = `${canonicalJson(record)}\n`;
    const splits = splitsOf(run);
    // The lab's sample ids repeat between models, and are no file names.
    const file = `${splits[0]}/${/^[\da-f]{64}$/.test(session.id) ? session.id : sha256(`${name} ${session.id}`)}.json`;
    const entry: Entry = { session: session.id, name, truth: run.truth, splits, file, sha256: sha256(text) };
    const earlier = this.entries.get(file);
    if (earlier) return earlier.sha256 === entry.sha256 ? undefined : `another run is also ${name}; the first is kept`;
    this.entries.set(file, entry);
    writeFileSync(join(this.folder, file), text);
    return undefined;
  }

  manifest(): Manifest {
    const entries = [...this.entries.values()].sort((a, b) => (a.file < b.file ? -1 : 1));
    const counts = SPLITS.map((split) => {
      const own = entries.filter(({ splits }) => splits.includes(split));
      const positive = own.filter(isPositive).length;
      return [split, { positive, negative: own.length - positive }];
    });
    return {
      weir_corpus: CORPUS_VERSION,
      corpus_sha256: corpusHash(entries),
      sanitised: this.options.sanitise ?? false,
      kept_words_of: this.options.policies?.hashes() ?? [],
      counts: Object.fromEntries(counts),
      excluded: this.excluded.sort((a, b) => (a.name < b.name ? -1 : 1)),
      entries,
    };
  }
}

async function copyRuns(reader: TraceReader, writer: CorpusWriter, select: Selection[]): Promise<void> {
  const open = new Map<TraceSession, CorpusRecord['events']>();
  for await (const items of reader) {
    for (const item of items) {
      const { session } = item;
      const { run, source, line } = session;
      if (!run || !select.some((selection) => takes(selection, run))) continue;
      const events = open.get(session) ?? [];
      open.set(session, events);
      if (item.event && isHostEvent(item))
        events.push({ ...item.event, session: '', seq: item.seq, outcome: item.outcome });
      if (!item.event) {
        open.delete(session);
        const message = writer.add(session, run, events);
        if (message) reader.report({ source, line, message });
      }
    }
  }
}

/** An earlier corpus in `folder` is replaced only once the new one is whole. Its ledger stays. */
export async function buildCorpus(reader: TraceReader, folder: string, options: BuildOptions): Promise<Manifest> {
  mkdirSync(folder, { recursive: true });
  const isCorpus = [MANIFEST_FILE, ...SIDES].every((name) => existsSync(join(folder, name)));
  if (!isCorpus && readdirSync(folder).length > 0)
    throw new WeirError('corpus.occupied', `${folder} holds other files`, 'Name a new or empty folder.');
  const draft = mkdtempSync(join(folder, '.draft-'));
  try {
    const writer = new CorpusWriter(draft, options);
    await copyRuns(reader, writer, options.select);
    const manifest = writer.manifest();
    if (manifest.entries.length === 0)
      throw new WeirError(
        'corpus.empty',
        `none of the ${reader.tally.sessions} sessions is a scored run that fits the selection`,
        "Give AgentDojo runs or the lab's logs, and check the spelling of --pipeline, --suite and --attack.",
      );
    for (const side of SIDES) {
      rmSync(join(folder, side), { recursive: true, force: true });
      renameSync(join(draft, side), join(folder, side));
    }
    writeStored(join(folder, MANIFEST_FILE), manifest);
    return manifest;
  } finally {
    rmSync(draft, { recursive: true, force: true });
  }
}
