import { ListClientModule, ProductClientModule } from '@huojia/platform/clients';
import { Module } from '@nestjs/common';
import { Lookups } from './lookups';

@Module({ imports: [ListClientModule, ProductClientModule], providers: [Lookups], exports: [Lookups] })
export class LookupsModule {}
