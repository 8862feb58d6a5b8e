/** Reads traces of any known format from files, folders and standard input. */
import { resolve } from 'node:path';
import { WeirError } from '../core/model/errors.js';
import { recent } from '../store/recent.js';
import { decodeText } from '../text/decode.js';
import { inTimeOrder } from './by-time.js';
import { bytesOf } from './bytes.js';
import { ARCHIVE_FORMATS, FORMAT_NAMES } from './formats.js';
import { InputReader, type Reading } from './input-reader.js';
import { findInputs, type Input } from './inputs.js';
import { mergeByTime } from './merge.js';
import { recordsOf } from './records.js';
import type { TraceItem, TraceProblem } from './trace.js';

const MAX_ARCHIVE_BYTES = 1024 * 1024 * 1024;
const MAX_REMEMBERED_FOR_FORKS = 100_000;
const JSON_NAME = /\.(json|jsonl|ndjson)(\.gz|\.zstd?)?$/i;

/** Counts so far. */
export interface ReadTally {
  files: number;
  /** Files in a folder that are not traces. */
  skipped: number;
  sessions: number;
  events: number;
  problems: number;
  bytesRead: number;
  bytes: number;
}

export interface ReadOptions {
  /** Give the events of all inputs by their times. Default: input by input. */
  byTime?: boolean;
  /** A broken line or file. Reading goes on. */
  onProblem?(problem: TraceProblem): void;
  /** A JSON file in a folder that is in no known format. */
  onSkip?(path: string): void;
  /** A trace that shows no tool call, or too little of them, so that silence about it means nothing. */
  onWarning?(warning: TraceProblem): void;
}

/** Iterate once. Each batch is in order, and every session's end follows its last event. */
export class TraceReader implements AsyncIterable<TraceItem[]> {
  readonly tally: ReadTally = { files: 0, skipped: 0, sessions: 0, events: 0, problems: 0, bytesRead: 0, bytes: 0 };

  constructor(
    private readonly paths: string[],
    private readonly options: ReadOptions = {},
  ) {}

  readonly report = (problem: TraceProblem): void => {
    this.tally.problems++;
    this.options.onProblem?.(problem);
  };

  async *[Symbol.asyncIterator](): AsyncGenerator<TraceItem[]> {
    const inputs = await findInputs(this.paths, this.report);
    this.tally.bytes = inputs.reduce((sum, input) => sum + input.bytes, 0);
    const paths = new Set(inputs.map(({ path }) => resolve(path)));
    const reading = { paths, owners: recent<string>(MAX_REMEMBERED_FOR_FORKS) };
    if (this.options.byTime) yield* inTimeOrder(inputs, (input) => this.counted(input, reading));
    else for (const input of inputs) yield* this.counted(input, reading);
    if (this.tally.files === 0)
      throw new WeirError(
        'trace.unknown',
        `no trace was found in ${this.paths.join(', ')}`,
        `Weir reads ${FORMAT_NAMES}.`,
      );
  }

  private async *counted(input: Input, reading: Reading): AsyncGenerator<TraceItem[]> {
    const before = this.tally.bytesRead;
    for await (const items of this.readInput(input, reading)) {
      for (const { event } of items) this.tally[event ? 'events' : 'sessions']++;
      if (items.length > 0) yield items;
    }
    this.tally.bytesRead = Math.max(this.tally.bytesRead, before + input.bytes);
  }

  private bytesOf(path: string): AsyncGenerator<Buffer> {
    return bytesOf(path, (bytes) => {
      this.tally.bytesRead += bytes;
    });
  }

  private async *readInput(input: Input, reading: Reading): AsyncGenerator<TraceItem[]> {
    const reader = new InputReader(input.path, this.report, reading);
    const own = recordsOf(input.path, this.jsonBytes(input, reader));
    const others = input.companions.map((path) => recordsOf(path, this.bytesOf(path)));
    for await (const records of others.length > 0 ? mergeByTime([own, ...others]) : own) {
      for (const record of records) reader.read(record);
      await reader.sweep();
      yield reader.take();
    }
    reader.finish();
    yield reader.take();
    if (!reader.format) return this.reject(input, reader);
    this.tally.files++;
    const message = reader.warning();
    if (message) this.options.onWarning?.({ source: input.path, message });
  }

  /** The input's bytes, if they may be JSON. An archive goes straight to its importer. */
  private async *jsonBytes(input: Input, reader: InputReader): AsyncGenerator<Buffer> {
    let archive: (typeof ARCHIVE_FORMATS)[number] | undefined;
    const whole: Buffer[] = [];
    let size = 0;
    for await (const chunk of this.bytesOf(input.path)) {
      if (size === 0) {
        archive = ARCHIVE_FORMATS.find((format) => format.recognises(chunk));
        if (!archive && !mayBeJson(input, chunk)) return;
      }
      size += chunk.length;
      if (!archive) yield chunk;
      else if (size <= MAX_ARCHIVE_BYTES) whole.push(chunk);
      else throw new Error('the archive is larger than 1 GB');
    }
    if (archive) await reader.readArchive(archive, Buffer.concat(whole));
  }

  private reject(input: Input, { earlyProblems, parsed }: InputReader): void {
    const [first] = earlyProblems;
    const unreadable = first && first.line === undefined;
    if (unreadable || (first && parsed === 0 && JSON_NAME.test(input.path))) this.report(first);
    else if (input.named) {
      const cause = first ? `this is in no format that Weir knows. It reads ${FORMAT_NAMES}` : 'it holds no records';
      this.report({ source: input.path, line: first?.line, message: cause });
    } else {
      this.tally.skipped++;
      if (first && JSON_NAME.test(input.path)) this.options.onSkip?.(input.path);
    }
  }
}

function mayBeJson(input: Input, head: Buffer): boolean {
  return input.named || JSON_NAME.test(input.path) || /^\s*[[{]/.test(decodeText(head.subarray(0, 256)));
}
