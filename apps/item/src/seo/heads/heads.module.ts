import { Module } from '@nestjs/common';
import { PageModule } from '../../page/page.module';
import { LookupsModule } from '../lookups/lookups.module';
import { HeadsController } from './heads.controller';
import { HeadsService } from './heads.service';

/** Writes the title, description, canonical address and structured data of the storefront's first HTML. */
@Module({ imports: [LookupsModule, PageModule], controllers: [HeadsController], providers: [HeadsService] })
export class HeadsModule {}
