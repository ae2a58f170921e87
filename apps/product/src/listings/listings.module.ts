import { Module } from '@nestjs/common';
import { PricesModule } from '../catalogue/prices/prices.module';
import { ListingsController } from './listings.controller';
import { ListingsRepository } from './listings.repository';
import { OnSaleRepository } from './on-sale.repository';

/** Serves the goods on sale to the item service, which writes the sitemap and the product feed. */
@Module({
  imports: [PricesModule],
  controllers: [ListingsController],
  providers: [ListingsRepository, OnSaleRepository],
})
export class ListingsModule {}
