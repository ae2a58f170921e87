import { mapCounters, SKU_COUNTERS } from '@huojia/contracts';
import { admin } from '@huojia/testkit/admin';
import { updateSku } from '@huojia/testkit/api';
import { importGoods } from '@huojia/testkit/stock';
import { SnapshotsRepository } from '../src/catalogue/snapshots/snapshots.repository';
import { exportOf, importRows } from './catalogue-files';
import { useProduct } from './use-product';

const product = useProduct();
const countersFrom = (first) => mapCounters((counter) => first + SKU_COUNTERS.indexOf(counter));

it('carries every counter through an import, a save, a snapshot and an edited export', async () => {
  const { name, ids } = await importGoods([{ title: '算盘', ...countersFrom(10) }]);
  expect(await admin(`getSkuById/${ids[0]}`)).toMatchObject(countersFrom(10));

  await updateSku({ id: ids[0], ...countersFrom(20) });
  expect(await product.get(SnapshotsRepository).findByIds(ids)).toMatchObject([{ goods: countersFrom(20) }]);

  const [row] = await exportOf(name);
  expect(await importRows([{ ...row, ...countersFrom(30) }])).toMatchObject({ updated: 1, conflicts: [] });
  expect(await admin(`getSkuById/${ids[0]}`)).toMatchObject(countersFrom(30));
});
