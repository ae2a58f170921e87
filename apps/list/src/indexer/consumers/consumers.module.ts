import { Module } from '@nestjs/common';
import { MerchandisingModule } from '../../merchandising/merchandising.module';
import { JobsModule } from '../jobs/jobs.module';
import { ShelfModule } from '../shelf/shelf.module';
import { WriteModule } from '../write/write.module';
import { CatalogueChangesConsumer } from './catalogue-changes.consumer';
import { InFlightMessages } from './in-flight-messages';

@Module({
  imports: [WriteModule, ShelfModule, JobsModule, MerchandisingModule],
  controllers: [CatalogueChangesConsumer],
  providers: [InFlightMessages],
  exports: [InFlightMessages],
})
export class ConsumersModule {}
