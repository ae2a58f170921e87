import { Module } from '@nestjs/common';
import { IndexStateModule } from '../../engine/state/index-state.module';
import { MerchandisingModule } from '../../merchandising/merchandising.module';
import { SqlController } from './sql.controller';
import { SqlService } from './sql.service';

@Module({
  imports: [IndexStateModule, MerchandisingModule],
  controllers: [SqlController],
  providers: [SqlService],
})
export class SqlModule {}
