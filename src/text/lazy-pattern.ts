/** A pattern that is compiled on first use: Unicode properties are slow to compile, and most hook runs need none. */
export function lazyPattern(source: string, flags: string): () => RegExp {
  let pattern: RegExp | undefined;
  return () => {
    pattern ??= new RegExp(source, flags);
    return pattern;
  };
}
