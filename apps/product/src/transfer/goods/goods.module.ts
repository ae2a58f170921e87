import { Module } from '@nestjs/common';
import { ExportedGoodsRepository } from './exported-goods.repository';
import { GoodsRepository } from './goods.repository';

/** Reads goods as a catalogue file describes them, for imports and exports. */
@Module({
  providers: [ExportedGoodsRepository, GoodsRepository],
  exports: [ExportedGoodsRepository, GoodsRepository],
})
export class GoodsModule {}
