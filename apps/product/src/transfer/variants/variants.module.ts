import { Module } from '@nestjs/common';
import { CatalogueTablesModule } from '../../database/catalogue-tables.module';
import { GoodsModule } from '../goods/goods.module';
import { VariantsRepository } from './variants.repository';
import { VariantsService } from './variants.service';

/** Derives sale attributes for imported products. */
@Module({
  imports: [CatalogueTablesModule, GoodsModule],
  providers: [VariantsRepository, VariantsService],
  exports: [VariantsService],
})
export class VariantsModule {}
