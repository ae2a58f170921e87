import { scratchFolder, somePort, startOwnShop } from '@huojia/testkit/own-shop';
import { execFile } from 'node:child_process';
import { rmSync } from 'node:fs';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { installOnce, runInstaller } from './servers/install-once';
import { runDependencyGoal } from './servers/maven';

const innerPort = somePort();
const classes = scratchFolder();
const jars = installOnce('openfeign-hoxton-sr8', (scratch) => {
  const pom = join(__dirname, 'servers/feign-pom.xml');
  runDependencyGoal('copy-dependencies', ['-f', pom, `-DoutputDirectory=${scratch}/lib`]);
  return join(scratch, 'lib');
});
const classPath = `${jars}/*:${classes}`;
runInstaller('javac', [
  '--release',
  '8',
  '-proc:none',
  '-cp',
  classPath,
  '-d',
  classes,
  join(__dirname, 'servers/OldServices.java'),
]);
afterAll(() => rmSync(classes, { recursive: true, force: true }));

startOwnShop([], { INNER_PORT: innerPort, INNER_ALLOW: '127.0.0.1' });
const { admin } = jest.requireActual('@huojia/testkit/admin');
const { changeSettings } = jest.requireActual('@huojia/testkit/change-settings');
const { stock } = jest.requireActual('@huojia/testkit/stock');

jest.setTimeout(240_000);
let goods;

/** Runs the Java client with the properties that docs/gmall.md gives, and returns what it decoded. */
async function runOldServices() {
  const properties = ['product', 'list', 'item'].flatMap((service) => [
    `--service-${service}.ribbon.NIWSServerListClassName=com.netflix.loadbalancer.ConfigurationBasedServerList`,
    `--service-${service}.ribbon.listOfServers=127.0.0.1:${innerPort}`,
  ]);
  const { stdout } = await promisify(execFile)('java', [
    // Spring 5.2 defines its proxies by reflection, which a JDK 17 must be told to allow.
    '--add-opens=java.base/java.lang=ALL-UNNAMED',
    '-Dfile.encoding=UTF-8',
    '-Dstdout.encoding=UTF-8',
    '-cp',
    classPath,
    'oldshop.OldServices',
    `--skuId=${goods.ids[0]}`,
    '--ribbon.ReadTimeout=5000',
    ...properties,
  ]);
  return JSON.parse(/^RESULT (.*)$/m.exec(stdout)[1]);
}

beforeAll(async () => {
  const kettle = {
    product: 'kettle',
    brand: '暖冬',
    price: 300,
    weight: 1.25,
    image: '/files/a.png',
    posters: ['/files/p.png'],
  };
  goods = await stock(
    ['红', '蓝'].map((colour) => ({ ...kettle, title: `铁壶 ${colour}`, 'attr:颜色': colour })),
  );
  await admin('priceSchedules', {
    name: '促销',
    endTime: Date.now() + 600_000,
    items: [{ id: goods.ids[0], price: 19.99 }],
  });
});

it('an unchanged Spring Cloud OpenFeign client reads and changes goods from a listed address', async () => {
  const [id, siblingId] = goods.ids;

  const decoded = await runOldServices();

  expect(decoded).toMatchObject({
    sku: {
      id,
      skuName: '铁壶 红',
      price: 19.99,
      weight: 1.25,
      isSale: 1,
      skuImageList: [{ imgUrl: '/files/a.png', isDefault: '1' }],
    },
    price: '19.99',
    unknownSku: null,
    unknownPrice: null,
    category: { category1Name: goods.name, category3Id: decoded.sku.category3Id },
    brand: { tmName: '暖冬' },
    attributes: [{ attrName: '颜色', attrValueList: [{ valueName: '红' }] }],
    posters: [{ imgUrl: '/files/p.png' }],
    saleAttributes: [
      { saleAttrName: '颜色', spuSaleAttrValueList: [{ isChecked: '1' }, { isChecked: '0' }] },
    ],
    categoryCount: 1,
    pagePrice: 19.99,
    viewCode: 200,
    foundWhileWithdrawn: 1,
    found: 2,
  });
  expect(Object.values(decoded.variants)).toEqual([id, siblingId]);
});

it('fails from an address that is not listed, and does not decode the rejection as a SKU', async () => {
  await changeSettings({ INNER_ALLOW: '127.0.0.2' });

  expect(await runOldServices()).toEqual({ failedWith: 401 });
});
