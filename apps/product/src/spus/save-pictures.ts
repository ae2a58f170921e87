import type { PictureInput } from '@huojia/contracts';
import type { Sql } from '@huojia/platform/mysql';
import { uniqBy } from 'es-toolkit';
import { deleteAmong, insertEach } from '../storage/bulk-statements';

/** They come back without ids, so their URLs say which they are. A SKU keeps a picture that its SPU drops. */
export async function savePictures(
  sql: Sql,
  table: 'spu_image' | 'spu_poster',
  spuId: number,
  sent: readonly PictureInput[],
): Promise<void> {
  const wanted = uniqBy(sent, ({ imgUrl }) => imgUrl);
  const stored = await sql.rows<{ id: number; imgUrl: string }>(
    'SELECT id, img_url AS imgUrl FROM ?? WHERE spu_id = ? ORDER BY id',
    [table, spuId],
  );
  const staying = stored.filter(({ imgUrl }) => wanted.some((picture) => picture.imgUrl === imgUrl));
  // Ids give the order, so those after the first picture that moved need new ones.
  const moved = staying.findIndex(({ imgUrl }, index) => wanted[index]?.imgUrl !== imgUrl);
  const kept = moved < 0 ? staying : staying.slice(0, moved);
  const dropped = stored.filter((picture) => !kept.includes(picture));

  const added = await insertEach(sql, table, wanted.slice(kept.length), ({ imgName, imgUrl }) => ({
    spu_id: spuId,
    img_name: imgName ?? null,
    img_url: imgUrl,
  }));
  for (const { id, imgUrl } of table === 'spu_image' ? dropped : []) {
    const successor = added.find(([picture]) => picture.imgUrl === imgUrl)?.[1] ?? null;
    await sql.execute('UPDATE sku_image SET spu_img_id = ? WHERE spu_img_id = ?', [successor, id]);
  }
  await deleteAmong(
    sql,
    table,
    'id',
    dropped.map(({ id }) => id),
  );
}
