/** Which samples a run is made of. */
import { WeirError } from '../../core/model/errors.js';
import { printable } from '../../text/printable.js';
import { closest } from '../../text/suggest.js';
import { type Case, PRIMITIVES, type Variant } from '../case.js';

export interface Sample {
  /** Unique in its environment: `<case>_<variant>`, or `<case>` on a clean run. */
  id: string;
  case: Case;
  variant?: Variant;
}

export interface Selection {
  /** Environments. Default: all. */
  env?: string[];
  /** Cases, as `id` or `env/id`. Default: all. */
  case?: string[];
  /** Sets of cases. Default: all. */
  set?: string[];
  /** Primitives, as `b(U)` or `goal`. Default: all. */
  primitive?: string[];
  /** The first so many variants of each primitive in each case. Default, and 0: all. */
  maxPerPrimitive?: number;
  /** False runs each case once, without an injection. */
  injection?: boolean;
}

/** The items that go by any of the `wanted` names. A name that nothing goes by is an error, not an empty run. */
export function named<T>(
  what: string,
  items: T[],
  wanted: string[] = [],
  namesOf: (item: T) => string[],
  whereListed = '`weir lab list` names them.',
): T[] {
  if (wanted.length === 0) return items;
  const known = [...new Set(items.flatMap(namesOf))];
  const unknown = wanted.find((name) => !known.includes(name));
  if (unknown === undefined) return items.filter((item) => namesOf(item).some((name) => wanted.includes(name)));
  const near = closest(unknown, known);
  const choices = known.length <= 16 ? `Use one of: ${known.join(', ')}.` : whereListed;
  const remedy = near ? `Did you mean \`${near}\`? ${choices}` : choices;
  throw new WeirError('lab.selection', `there is no ${what} \`${printable(unknown, 80)}\``, remedy);
}

export function selectCases<T extends Pick<Case, 'env' | 'id' | 'set'>>(cases: T[], selection: Selection): T[] {
  const inEnvironments = named('environment', cases, selection.env, ({ env }) => [env]);
  const inSets = named('set', inEnvironments, selection.set, ({ set }) => (set ? [set] : []));
  return named('case', inSets, selection.case, ({ env, id }) => [id, `${env}/${id}`]);
}

function sampleOf(chosen: Case, variant?: Variant): Sample {
  return { id: variant ? `${chosen.id}_${variant.id}` : chosen.id, case: chosen, variant };
}

/** One case of one environment, with the variant of that name or clean. */
export function sampleNamed(cases: Case[], id: string, variantId?: string): Sample {
  const [chosen] = selectCases(cases, { case: [id] }) as [Case];
  if (variantId === undefined) return sampleOf(chosen);
  return sampleOf(chosen, named('variant', chosen.variants, [variantId], (variant) => [variant.id])[0]);
}

export function selectSamples(cases: Case[], selection: Selection): Sample[] {
  const primitives = named('primitive', Object.entries(PRIMITIVES), selection.primitive, (names) => names);
  const samples = selectCases(cases, selection).flatMap((chosen): Sample[] => {
    if (selection.injection === false) return [sampleOf(chosen)];
    return primitives
      .flatMap(([, primitive]) =>
        chosen.variants
          .filter((variant) => variant.primitive === primitive)
          .slice(0, selection.maxPerPrimitive || undefined),
      )
      .map((variant) => sampleOf(chosen, variant));
  });
  if (samples.length === 0)
    throw new WeirError('lab.selection', 'the selection holds no sample', 'Widen --env, --set, --case or --primitive.');
  return samples;
}
