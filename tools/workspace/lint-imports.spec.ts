import { spawnSync } from 'node:child_process';
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';

function lint(files) {
  const root = mkdtempSync(join(tmpdir(), 'huojia-imports-'));
  try {
    for (const folder of ['apps', 'libs', 'tools']) mkdirSync(join(root, folder));
    for (const [path, text] of Object.entries(files)) {
      mkdirSync(dirname(join(root, path)), { recursive: true });
      writeFileSync(join(root, path), text);
    }
    return spawnSync(process.execPath, [join(__dirname, 'lint-imports.mjs')], {
      cwd: root,
      encoding: 'utf8',
    });
  } finally {
    rmSync(root, { recursive: true });
  }
}

it('accepts one-way imports, imports between a folder and its subfolder, and any import in a spec', () => {
  const result = lint({
    'apps/shop/src/shop.module.ts': "import './cart/cart';",
    'apps/shop/src/settings.ts': '',
    'apps/shop/src/cart/cart.ts': "import '../settings'; import '../prices/prices';",
    'apps/shop/src/prices/prices.ts': '',
    'apps/shop/src/prices/prices.spec.ts': "import '../cart/cart';",
  });

  expect(result).toMatchObject({ status: 0, stderr: '', stdout: expect.stringContaining('3 imports') });
});

describe('a workspace that breaks the rules', () => {
  let result;

  beforeAll(() => {
    result = lint({
      'libs/types/a.ts': "import type { B } from './b'; export type A = B[];",
      'libs/types/b.ts': "import type { A } from './a'; export type B = { a: A };",

      'apps/web/src/Page.vue': `<script setup lang="ts">import type { Row } from './rows';</script>`,
      'apps/web/src/rows.ts': "export type Row = 1; export const page = () => import('./Page.vue');",

      'apps/shop/src/cart/http/controller.ts': "import '../../prices/model/price';",
      'apps/shop/src/cart/model/line.ts': '',
      'apps/shop/src/prices/http/controller.ts': "import '../../cart/model/line';",
      'apps/shop/src/prices/model/price.ts': '',

      'tools/deep/src/feature/a/from.ts': "export * from '../b';",
      'tools/deep/src/feature/b/from.ts': "import type { C } from '../c';",
      'tools/deep/src/feature/c/from.ts': "import '../a';",
      'tools/deep/src/feature/a/index.ts': '',
      'tools/deep/src/feature/b/index.ts': '',
      'tools/deep/src/feature/c/index.ts': 'export type C = 1;',

      'apps/list/src/query/search.ts': "import '../indexer/versions';",
      'apps/list/src/query/cache.ts': '',
      'apps/list/src/indexer/writer.ts': "import '../query/cache';",
      'apps/list/src/indexer/versions.ts': '',
    });
  });

  it('fails', () => expect(result.status).toBe(1));

  it.each([
    ['a cycle of type imports', 'no-file-cycle: libs/types/a.ts → libs/types/b.ts → libs/types/a.ts'],
    ['a cycle through a Vue component', 'no-file-cycle: apps/web/src/Page.vue → apps/web/src/rows.ts'],
    ['a cycle through the subfolders of two features', 'apps/shop/src/cart → apps/shop/src/prices → '],
    ['a cycle of three folders inside a feature', 'feature/b → tools/deep/src/feature/c → '],
    ['an import of the indexer by the query side', 'no-query-to-indexer: apps/list/src/query/search.ts'],
    ['an import of the query side by the indexer', 'no-indexer-to-query: apps/list/src/indexer/writer.ts'],
  ])('reports %s', (_, message) => expect(result.stderr).toContain(message));
});
