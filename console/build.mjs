// Builds the console into dist/console, from where `weir serve` serves it.
import { build } from 'esbuild';

await build({
  entryPoints: ['console/src/main.tsx', 'console/src/style.css', 'console/src/index.html', 'console/src/icon.svg'],
  loader: { '.html': 'copy', '.svg': 'copy' },
  outdir: 'dist/console',
  bundle: true,
  minify: true,
  format: 'esm',
  target: 'es2022',
  logLevel: 'warning',
});
