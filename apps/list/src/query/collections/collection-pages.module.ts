import { Module } from '@nestjs/common';
import { MerchandisingModule } from '../../merchandising/merchandising.module';
import { CollectionPages } from './collection-pages';
import { CollectionPagesController } from './collection-pages.controller';

@Module({
  imports: [MerchandisingModule],
  controllers: [CollectionPagesController],
  providers: [CollectionPages],
  exports: [CollectionPages],
})
export class CollectionPagesModule {}
