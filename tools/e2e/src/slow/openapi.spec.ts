import { PNG } from '@huojia/testkit/admin';
import { credentials } from '@huojia/testkit/api';
import { root, settings, whileStopped } from '@huojia/testkit/home';
import { uniqueName } from '@huojia/testkit/stock';
import { execFile } from 'node:child_process';
import { copyFileSync, mkdirSync, mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { useBrowser } from '../support/browser';

const open = useBrowser();
const documentUrl = () => `${settings.HUOJIA_URL}/openapi.json`;

// It is inside the checkout, so that the generated client finds the npm packages.
let folder;
beforeAll(() => {
  mkdirSync(join(root, 'build'), { recursive: true });
  folder = mkdtempSync(join(root, 'build', 'client-'));
});
afterAll(() => rmSync(folder, { recursive: true }));

async function node(script, ...args) {
  const running = promisify(execFile)(process.execPath, [script, ...args], { cwd: folder });
  // The compiler prints its errors on stdout.
  const { stdout } = await running.catch((error) => Promise.reject(new Error(error.message + error.stdout)));
  return stdout;
}
const bin = (name) => join(root, 'node_modules/.bin', name);

it('serves the document that `npm run openapi` writes from the code as it is now', async () => {
  await node(join(root, 'tools/build/write-openapi.mjs'), 'openapi.json');

  const served = await (await fetch(documentUrl())).json();

  expect(served).toEqual(JSON.parse(readFileSync(join(folder, 'openapi.json'), 'utf8')));
});

it('gives a generated client that compiles, and keeps a catalogue up to date', async () => {
  const name = uniqueName();
  copyFileSync(join(__dirname, '../support/erp-job.ts'), join(folder, 'erp-job.mts'));

  await node(
    bin('openapi-typescript'),
    documentUrl(),
    '--output',
    'huojia-api.ts',
    '--default-non-nullable=false',
  );
  await node(
    bin('tsc'),
    'erp-job.mts',
    ...'--strict --module nodenext --types node --skipLibCheck'.split(' '),
  );
  const { username, password } = credentials;
  const printed = await node(
    'erp-job.mjs',
    settings.HUOJIA_URL,
    username,
    password,
    name,
    PNG.toString('base64'),
  );

  expect(JSON.parse(printed)).toMatchObject({
    updated: 1,
    sku: {
      skuCode: name,
      price: 79.9,
      listPrice: null,
      stock: 7,
      skuDefaultImg: expect.stringContaining('/files/uploads/'),
    },
    forbidden: { code: 209, data: null, ok: false },
  });
});

it('shows the document as a page that needs no other host, even while services are down', async () => {
  await whileStopped(['product', 'user'], async () => {
    const page = await open('/api/docs#/Catalogue/SkuAdmin_update');

    await page.getByText('Needs a staff token of at least the role').waitFor();
    expect(await page.locator('.opblock.is-open').innerText()).toContain('"listPrice": ""');
  });
});
