import { Module } from '@nestjs/common';
import { ImportedOffersRepository } from './imported-offers.repository';
import { ScheduledPricesRepository } from './scheduled-prices.repository';

/** The stored scheduled prices, and the rule that says which price is in force. */
@Module({
  providers: [ImportedOffersRepository, ScheduledPricesRepository],
  exports: [ImportedOffersRepository, ScheduledPricesRepository],
})
export class PricesModule {}
