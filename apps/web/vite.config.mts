import vue from '@vitejs/plugin-vue';
import { fileURLToPath } from 'node:url';
import { defineConfig, loadEnv, type Plugin } from 'vite';

/** Serves console.html for every /console URL, as the gateway does, so that reloading works under `nx dev web`. */
const consoleFallback: Plugin = {
  name: 'console-fallback',
  configureServer({ middlewares }) {
    middlewares.use((request: { url?: string }, _response, next) => {
      if (/^\/console($|[/?])/.test(request.url ?? '')) request.url = '/console.html';
      next();
    });
  },
};

const lib = (name: string): string =>
  fileURLToPath(new URL(`../../libs/${name}/src/index.ts`, import.meta.url));

/**
 * The storefront and the console are separate entries, so that a shopper never downloads the console's component
 * library.
 */
export default defineConfig(({ mode }) => ({
  plugins: [vue(), consoleFallback],
  cacheDir: '../../node_modules/.vite',
  define: { __VUE_OPTIONS_API__: true, __VUE_I18N_LEGACY_API__: false, __VUE_I18N_FULL_INSTALL__: false },
  resolve: {
    alias: [
      { find: '@huojia/catalogue-file', replacement: lib('catalogue-file') },
      { find: '@huojia/contracts', replacement: lib('contracts') },
      { find: '@huojia/messages', replacement: lib('messages') },
      // No page shows the `huojia` command's messages.
      {
        find: './command/all',
        replacement: lib('messages').replace('index.ts', 'catalogue/command/none.ts'),
      },
      // The default builds of these packages need Node's Buffer and streams.
      { find: /^(csv-parse|csv-stringify)(\/sync)?$/, replacement: '$1/browser/esm$2' },
    ],
  },
  // As an ES module, the import worker can load the Excel reader on demand.
  worker: { format: 'es' },
  build: {
    outDir: '../../build/web/site',
    emptyOutDir: true,
    reportCompressedSize: false,
    rolldownOptions: {
      input: ['index.html', 'console.html'],
      // Otherwise one plain function from the contracts would bring all their schemas, and zod, into the storefront.
      treeshake: { moduleSideEffects: [{ test: /\/libs\/contracts\//, sideEffects: false }] },
    },
  },
  server: {
    proxy: { '^/(api|admin|files)/': loadEnv(mode, '.', 'HUOJIA_URL').HUOJIA_URL ?? 'http://127.0.0.1:8080' },
  },
}));
