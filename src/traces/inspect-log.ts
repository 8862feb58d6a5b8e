/** Inspect's `.eval` format, as far as Weir reads it: a ZIP of JSON members. */
import * as z from 'zod';
import { describeError, isWeirError, WeirError } from '../core/model/errors.js';
import { printable } from '../text/printable.js';
import { parseJson } from './values.js';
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

async function guarded<T>(path: string, work: () => Promise<T>): Promise<T> {
  try {
    return await work();
  } catch (error) {
    if (isWeirError(error)) throw error;
    const cause = `cannot read the log ${printable(path)}: ${printable(describeError(error), 200)}`;
    throw new WeirError('log.unreadable', cause, 'Restore the file, or move it out of the folder.');
  }
}

function checked<T>(value: unknown, schema: z.ZodType<T>, name: string): T {
  const parsed = schema.safeParse(value);
  if (parsed.success) return parsed.data;
  const [issue] = parsed.error.issues;
  throw new Error(`${name}, at ${issue?.path.join('.') || 'the top'}: ${issue?.message}`);
}

export function checkHeader(value: unknown, path: string): InspectHeader {
  const header = checked(value, headerSchema, 'the header');
  const lab = header.eval.metadata?.weir as { version?: number } | undefined;
  if (header.version > INSPECT_VERSION || (lab?.version ?? 0) > LAB_LOG_VERSION)
    throw new WeirError('log.newer', `${printable(path)} is in a newer format than this Weir reads`, 'Update Weir.');
  return header;
}

export function checkSample(value: unknown, name: string): InspectSample {
  return checked(value, sampleSchema, name);
}

async function bytesIn(zip: ZipFile, name: string): Promise<Buffer> {
  const bytes = await zip.read(name);
  if (!bytes) throw new Error(`it has no ${name}`);
  return bytes;
}

/** V8's message can quote the text, which may hold a secret. */
async function jsonIn(zip: ZipFile, name: string): Promise<unknown> {
  const text = String(await bytesIn(zip, name));
  try {
    return parseJson(text);
  } catch {
    throw new Error(`${name} is not valid JSON`);
  }
}

/** An open log. Close it when done. */
export class InspectLog {
  private constructor(
    readonly path: string,
    readonly header: InspectHeader,
    private readonly zip: ZipFile,
  ) {}

  /** `bytes`: the file's content, where it has been read already. */
  static open(path: string, bytes?: Buffer): Promise<InspectLog> {
    return guarded(path, async () => {
      const zip = await ZipFile.open(bytes ?? path);
      try {
        // A run that never finished has only the journal's copy of the header.
        const name = zip.names().includes('header.json') ? 'header.json' : '_journal/start.json';
        return new InspectLog(path, checkHeader(await jsonIn(zip, name), path), zip);
      } catch (error) {
        zip.close();
        throw error;
      }
    });
  }

  sampleMembers(): string[] {
    return this.zip.names().filter((name) => /^samples\/.*\.json$/s.test(name));
  }

  sample(member: string): Promise<InspectSample> {
    return this.member(member, sampleSchema);
  }

  bytes(name: string): Promise<Buffer> {
    return guarded(this.path, () => bytesIn(this.zip, name));
  }

  member<T>(name: string, schema: z.ZodType<T>): Promise<T> {
    return guarded(this.path, async () => checked(await jsonIn(this.zip, name), schema, name));
  }

  close(): void {
    this.zip.close();
  }
}

export async function withLog<T>(path: string, work: (log: InspectLog) => T | Promise<T>): Promise<T> {
  const log = await InspectLog.open(path);
  try {
    return await work(log);
  } finally {
    log.close();
  }
}
