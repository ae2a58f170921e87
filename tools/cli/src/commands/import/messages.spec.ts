import { ShopUnavailableError } from '@huojia/catalogue-file';
import { expectChinese, provokeEvery } from '@huojia/testkit/chinese-text';
import { Command } from 'commander';
import { range } from 'es-toolkit';
import { createConnection } from 'mysql2/promise';
import { mkdtempSync, rmSync, truncateSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { GatewayClient } from '../../api/gateway-client';
import { parseRewrite } from '../../gmall/picture-urls';
import { addExportCommand } from '../export/export.command';
import { formatReport } from './format-report';
import { addImportCommand } from './import.command';

jest.mock('../../terminal/language', () => {
  process.env.HUOJIA_LANGUAGE = 'zh';
  return jest.requireActual('../../terminal/language');
});
jest.mock('../../terminal/confirm', () => ({ confirm: async () => false }));
jest.mock('../../terminal/output', () => ({
  progress: () => {},
  printResult: (_, value) => (mockPrinted = value),
}));
jest.mock('../../home/home', () => ({
  openHome: () => ({ settings: () => ({}), path: (name) => `/nowhere/${name}` }),
}));
jest.mock('../../home/stack-settings', () => ({ readStackSettings: () => ({}) }));
jest.mock('mysql2/promise', () => ({ createConnection: jest.fn() }));
jest.mock('cockatiel', () => ({
  ...jest.requireActual('cockatiel'),
  retry: () => ({ execute: (work) => work() }),
}));

let mockPrinted;
const folder = mkdtempSync(join(tmpdir(), 'huojia-import-'));
afterAll(() => rmSync(folder, { recursive: true }));

function fileOf(content, size?) {
  const path = join(folder, 'goods.csv');
  writeFileSync(path, content);
  if (size) truncateSync(path, size);
  return path;
}

/** Runs the command against a shop that responds as `respond` does, and returns its errors or its report. */
async function run(args, respond?) {
  const call = async (path, json) => respond(path, typeof json === 'string' ? JSON.parse(json) : undefined);
  jest.spyOn(GatewayClient, 'signIn').mockResolvedValue({ get: call, post: call });
  const program = new Command().exitOverride();
  addImportCommand(program);
  addExportCommand(program);
  try {
    await program.parseAsync(args, { from: 'user' });
    return mockPrinted;
  } catch (error) {
    if (!error.shopErrors) throw error;
    return error.shopErrors;
  } finally {
    process.exitCode = undefined;
  }
}

const counts = { created: 0, updated: 0, unchanged: 0 };
const outcome = { ...counts, withdrawn: 0, conflicts: [], skus: [] };
const last = { id: 1, source: 'a.csv', actor: 'staff:admin', time: '2027-01-01T00:00:00Z' };
const down = () => {
  throw new ShopUnavailableError('服务没有响应');
};

const goods = {
  base_category1: [{ id: 1, name: '甲' }],
  base_category2: [{ id: 1, name: '乙', category1_id: 1 }],
  base_category3: [{ id: 1, name: '丙', category2_id: 1 }],
  spu_info: [{ id: 1, spu_name: '茶', category3_id: 1 }],
  sku_info: [{ id: 1, spu_id: 1, sku_name: '茶', price: 5, is_sale: 1 }],
};
const sku = (fields) => ({ sku_info: [{ ...goods.sku_info[0], ...fields }] });
const choices = (...skuIds) => ({
  sku_info: [1, 2].map((id) => ({ ...goods.sku_info[0], id })),
  base_sale_attr: [{ id: 1, name: '颜色' }],
  spu_sale_attr: [{ id: 1, spu_id: 1, base_sale_attr_id: 1 }],
  spu_sale_attr_value: [{ id: 1, spu_id: 1, base_sale_attr_id: 1, sale_attr_value_name: '红' }],
  sku_sale_attr_value: skuIds.map((sku_id, index) => ({ id: index + 1, sku_id, sale_attr_value_id: 1 })),
});

/** Imports a gmall database of `goods` with these tables replaced. `page` is added to the shop's response about SKUs. */
const gmall = (replaced, page?) => () => {
  const tables = { ...goods, ...replaced };
  function select(statement, [after]) {
    if (statement.includes('information_schema'))
      return Object.entries(tables).flatMap(([owner, rows]) =>
        Object.keys(rows[0] ?? {}).map((name) => ({ owner, name })),
      );
    const rows = tables[/FROM `(\w+)`/.exec(statement)?.[1]]?.filter(({ id }) => id > 0) ?? [];
    if (statement.includes('MIN(id)')) return [{ lowest: rows[0]?.id, highest: rows.at(-1)?.id }];
    return after > 0 && !Array.isArray(after) ? [] : rows;
  }
  createConnection.mockResolvedValue({
    query: async (statement, values = []) => [select(statement, values)],
    destroy() {},
  });
  return run(['import', '--gmall', 'mysql://u:p@gmall.invalid/gmall', '--dry-run'], (_, body) => ({
    ...outcome,
    fromGmall: 0,
    postponedIds: [],
    goneIds: [],
    ...(body?.table === 'sku_info' && page),
  }));
};

provokeEvery(
  'imports',
  {
    'importCommand.noSource': () => run(['import']),
    'importCommand.rewriteWithoutGmall': () => run(['import', 'a.csv', '--rewrite-pictures', 'a=b']),
    'importCommand.noSuchFile': () => run(['import', join(folder, 'none.csv')]),
    'importCommand.notFile': () => run(['import', folder]),
    'importCommand.fileTooLarge': () => run(['import', fileOf('', 500_000_001)]),
    'importCommand.nothingImported': () => run(['import', fileOf('a,1\nb,2')]),
    'importCommand.needsConfirmation': () =>
      run(['import', fileOf(`sku,price\n${range(5).join(',0\n')},0`)], () => ({
        ...outcome,
        onSale: 5,
        withdrawn: 5,
        emptyProducts: counts,
        refused: [],
        warnings: [],
        unpricedLines: [],
      })),
    'importCommand.importStopped': () => run(['import', fileOf('sku,price\nA,1')], down),
    'importCommand.undoStopped': () =>
      run(['import', '--undo', '--yes'], (path) => (path.endsWith('last') ? last : down())),
    'importCommand.nothingToUndo': () => run(['import', '--undo'], () => null),
    'importCommand.otherFileIsLast': () => run(['import', '--undo', 'b.csv'], () => last),
    'importCommand.undoDeclined': () => run(['import', '--undo'], () => last),
    'importCommand.unknownExportFormat': () => run(['export', 'goods.pdf']),
    'gmall.invalidUrl': () => run(['import', '--gmall', 'gmall']),
    'gmall.unreadable': () => {
      createConnection.mockRejectedValue(new Error('Access denied'));
      return run(['import', '--gmall', 'mysql://u:p@gmall.invalid/gmall']);
    },
    'gmall.notGmall': gmall({ spu_info: [] }),
    'gmall.noSkus': gmall(sku({ id: 0 })),
    'gmall.idTooLarge': gmall(sku({ id: 2 ** 53 })),
    'gmall.absentParts': gmall({}),
    'gmall.orphan': gmall(sku({ spu_id: 9 })),
    'gmall.invalidRow': gmall(sku({ price: -1 })),
    'gmall.duplicateRow': gmall(choices(1, 1)),
    'gmall.parentDeletedHere': gmall({}, { postponedIds: [1] }),
    'gmall.duplicateName': gmall({ base_category1: [1, 2].map((id) => ({ id, name: '甲' })) }),
    'gmall.duplicateVariant': gmall(choices(1, 2)),
    'gmall.missingBrand': gmall(sku({ tm_id: 9 })),
    'gmall.brokenPictures': gmall(sku({ sku_default_img: '/img/a.png' })),
    'gmall.invalidRewrite': async () => {
      const { message } = await (async () => parseRewrite('a b'))().catch((error) => error);
      return { code: 'gmall.invalidRewrite', params: {}, message };
    },
    'gmall.conflict': gmall(
      {},
      { conflicts: [{ table: 'sku_info', line: 1, column: 'price', shop: '5', source: '6' }] },
    ),
  },
  { prefixes: ['importCommand.', 'gmall.'] },
);

it("prints a dry run's changes by field, in Chinese", () => {
  const change = { line: 2, sku: 'A', title: '茶', column: 'onSale', from: '1', to: '0' };
  const conflicts = [{ line: 3, column: 'attr:size', shop: 'M', source: 'L' }];
  const changes = { totals: [{ column: 'onSale', count: 1200 }], listed: [change] };

  const text = formatReport({ ...counts, refused: [], warnings: [], conflicts, changes }, { dryRun: true });

  expect(text).toContain('上架状态将修改 1,200 处：\n  第 2 行“A 茶”：上架 → 下架\n  另有 1,199 处\n');
  expectChinese(text);
});
