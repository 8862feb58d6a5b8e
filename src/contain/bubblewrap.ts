/** The installed bubblewrap, and what it can do. */
export interface Bubblewrap {
  program: string;
  /** From 0.11, on Linux 5.11 and later. Without them caches are read-only or empty. */
  overlays: boolean;
  /** `--disable-userns`, from 0.8. */
  disablesNesting: boolean;
}
