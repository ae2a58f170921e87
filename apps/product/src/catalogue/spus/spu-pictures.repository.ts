import type { PictureInput, SpuPicture } from '@huojia/contracts';
import { Database, type Sql } from '@huojia/platform/mysql';
import { Injectable } from '@nestjs/common';
import { uniqBy } from 'es-toolkit';
import { idsOf } from '../../database/row';
import { RowsRepository } from '../../database/rows.repository';

export type SpuPictureTable = 'spu_image' | 'spu_poster';

/** Reads and writes an SPU's images and posters, whose tables have the same columns. */
@Injectable()
export class SpuPicturesRepository {
  constructor(
    private readonly database: Database,
    private readonly rows: RowsRepository,
  ) {}

  /** Handwritten, because item pages read posters. */
  findBySpu(table: SpuPictureTable, spuId: number, sql: Sql = this.database): Promise<SpuPicture[]> {
    return sql.rows(
      `SELECT id, img_name AS imgName, img_url AS imgUrl FROM ${table} WHERE spu_id = ? ORDER BY id`,
      [spuId],
    );
  }

  /**
   * Replaces an SPU's images or posters. Clients send pictures back without ids, so they are matched by URL. A SKU
   * keeps its copy of a picture that is removed from its SPU.
   */
  async replace(
    sql: Sql,
    table: SpuPictureTable,
    spuId: number,
    sent: readonly PictureInput[],
  ): Promise<void> {
    const wanted = uniqBy(sent, ({ imgUrl }) => imgUrl);
    const stored = await this.findBySpu(table, spuId, sql);
    const stillWanted = stored.filter(({ imgUrl }) => wanted.some((picture) => picture.imgUrl === imgUrl));
    // Pictures are shown in order of id, so the first one that moved and all after it need new ids.
    const firstMoved = stillWanted.findIndex(({ imgUrl }, index) => wanted[index]?.imgUrl !== imgUrl);
    const kept = firstMoved < 0 ? stillWanted : stillWanted.slice(0, firstMoved);
    const dropped = stored.filter((picture) => !kept.includes(picture));

    const added = await this.rows.insertMany(
      sql,
      table,
      wanted.slice(kept.length),
      ({ imgName, imgUrl }) => ({ spu_id: spuId, img_name: imgName ?? null, img_url: imgUrl }),
    );
    if (table === 'spu_image') {
      for (const { id, imgUrl } of dropped) {
        const newId = added.find(([picture]) => picture.imgUrl === imgUrl)?.[1] ?? null;
        await sql.execute('UPDATE sku_image SET spu_img_id = ? WHERE spu_img_id = ?', [newId, id]);
      }
    }
    await this.rows.deleteWhereIn(sql, table, 'id', idsOf(dropped));
  }

  /** Clears the references from SKUs' pictures to SPU images that are about to be deleted. */
  async unlinkSkuImages(sql: Sql, spuImageIds: readonly number[]): Promise<void> {
    await sql.execute('UPDATE sku_image SET spu_img_id = NULL WHERE spu_img_id IN (?)', [spuImageIds]);
  }
}
