import * as z from 'zod';
import type { DataPath, YamlFile } from '../../policy/yaml-file.js';

function valueAt(data: unknown, path: DataPath): unknown {
  return path.reduce((value, step) => (value as Record<PropertyKey, unknown> | undefined)?.[step], data);
}

/** The part of `file` at `path` as `schema` reads it, for parts whose schema depends on the rest of the file. */
export function parseAt<T>(file: YamlFile, path: DataPath, schema: z.ZodType<T>): T {
  const parsed = schema.safeParse(valueAt(file.data, path));
  if (parsed.success) return parsed.data;
  // Parsing again from the top gives each problem its line.
  const fromTop = path.reduceRight<z.ZodType>(
    (inner, step) =>
      typeof step === 'number'
        ? z.tuple(
            Array.from({ length: step + 1 }, (_, at) => (at === step ? inner : z.unknown())) as [z.ZodType],
            z.unknown(),
          )
        : z.looseObject({ [step]: inner }),
    schema,
  );
  return valueAt(file.parse(fromTop), path) as T;
}
