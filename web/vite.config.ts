import { cp } from 'node:fs/promises';
import { fileURLToPath } from 'node:url';
import { defineConfig } from 'vite';

const outDir = fileURLToPath(new URL('../dist/web', import.meta.url));

export default defineConfig({
  logLevel: 'error',
  // An inlined asset is a data: address, which the content policy forbids.
  build: { outDir, emptyOutDir: true, assetsInlineLimit: 0, license: { fileName: 'assets/licenses.md' } },
  // The legacy build of pdf.js also runs in browsers that are a year or two old.
  resolve: { alias: [{ find: /^pdfjs-dist$/, replacement: 'pdfjs-dist/legacy/build/pdf.mjs' }] },
  plugins: [
    {
      name: 'pdf-data',
      async writeBundle() {
        for (const folder of ['cmaps', 'standard_fonts', 'wasm']) {
          const from = new URL(folder, import.meta.resolve('pdfjs-dist/package.json'));
          await cp(from, `${outDir}/assets/pdf/${folder}`, { recursive: true });
        }
      },
    },
  ],
});
