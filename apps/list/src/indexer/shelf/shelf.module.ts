import { ProductClientModule } from '@huojia/platform/clients';
import { Module } from '@nestjs/common';
import { JobsModule } from '../jobs/jobs.module';
import { WriteModule } from '../write/write.module';
import { ShelfController } from './shelf.controller';
import { ShelfService } from './shelf.service';

@Module({
  imports: [ProductClientModule, WriteModule, JobsModule],
  controllers: [ShelfController],
  providers: [ShelfService],
  exports: [ShelfService],
})
export class ShelfModule {}
