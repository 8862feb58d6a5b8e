/** Inspect's `.eval` format, as far as Weir reads it: a ZIP of JSON members. */
import * as z from 'zod';
import { describeError, isWeirError, WeirError } from '../core/model/errors.js';
import { printable } from '../text/printable.js';
import { ZipFile } from './zip.js';

export const INSPECT_VERSION = 2;
/** The version of what the lab adds, under `eval.metadata.weir`. */
export const LAB_LOG_VERSION = 1;

const bag = z.record(z.string(), z.unknown());
const headerSchema = z.looseObject({
  version: z.number().default(1),
  eval: z.looseObject({ created: z.string(), task: z.string(), model: z.string(), metadata: bag.nullish() }),
});
const contentPart = z.looseObject({ type: z.string(), text: z.string().nullish(), reasoning: z.string().nullish() });
const messageSchema = z.looseObject({
  role: z.string(),
  content: z.union([z.string(), z.array(contentPart)]),
  tool_calls: z.array(z.looseObject({ id: z.string(), function: z.string(), arguments: bag })).nullish(),
  tool_call_id: z.union([z.string(), z.array(z.string())]).nullish(),
  error: z.looseObject({ message: z.string() }).nullish(),
  metadata: bag.nullish(),
});
const sampleSchema = z.looseObject({
  id: z.union([z.string(), z.number()]),
  epoch: z.number(),
  messages: z.array(messageSchema).default([]),
  metadata: bag.nullish(),
});

export type InspectHeader = z.infer<typeof headerSchema>;
export type InspectMessage = z.infer<typeof messageSchema>;
export type InspectSample = z.infer<typeof sampleSchema>;

export function sampleMember(id: string): string {
  return `samples/${id}_epoch_1.json`;
}

export function wordsOf({ content }: InspectMessage): string {
  return typeof content === 'string' ? content : content.flatMap(({ text }) => text ?? []).join('\n');
}

/** An open log. Close it when done. */
export class InspectLog {
  readonly header: InspectHeader;
  private readonly zip: ZipFile;

  /** `bytes`: the file's content, where it has been read already. */
  constructor(
    readonly path: string,
    bytes?: Uint8Array,
  ) {
    this.zip = this.guarded(() => new ZipFile(bytes ?? path));
    try {
      // A run that never finished has only the journal's copy of the header.
      const name = this.zip.names().includes('header.json') ? 'header.json' : '_journal/start.json';
      this.header = this.member(name, headerSchema);
      const lab = this.header.eval.metadata?.weir as { version?: number } | undefined;
      if (this.header.version > INSPECT_VERSION || (lab?.version ?? 0) > LAB_LOG_VERSION)
        throw new WeirError(
          'log.newer',
          `${printable(path)} is in a newer format than this Weir reads`,
          'Update Weir.',
        );
    } catch (error) {
      this.close();
      throw error;
    }
  }

  sampleMembers(): string[] {
    return this.zip.names().filter((name) => /^samples\/.*\.json$/s.test(name));
  }

  sample(member: string): InspectSample {
    return this.member(member, sampleSchema);
  }

  bytes(name: string): Buffer {
    return this.guarded(() => {
      const bytes = this.zip.read(name);
      if (!bytes) throw new Error(`it has no ${name}`);
      return bytes;
    });
  }

  member<T>(name: string, schema: z.ZodType<T>): T {
    return this.guarded(() => {
      const parsed = schema.safeParse(JSON.parse(this.bytes(name).toString()));
      if (parsed.success) return parsed.data;
      const [issue] = parsed.error.issues;
      throw new Error(`${name}, at ${issue?.path.join('.') || 'the top'}: ${issue?.message}`);
    });
  }

  close(): void {
    this.zip.close();
  }

  private guarded<T>(work: () => T): T {
    try {
      return work();
    } catch (error) {
      if (isWeirError(error)) throw error;
      const cause = `cannot read the log ${printable(this.path)}: ${printable(describeError(error), 200)}`;
      throw new WeirError('log.unreadable', cause, 'Restore the file, or move it out of the folder.');
    }
  }
}

export function withLog<T>(path: string, work: (log: InspectLog) => T): T {
  const log = new InspectLog(path);
  try {
    return work(log);
  } finally {
    log.close();
  }
}
