import { Module } from '@nestjs/common';
import { SkuKeywordsRepository } from './sku-keywords.repository';

/** Lets the list of SKUs and the history read a keyword in the same way. */
@Module({ providers: [SkuKeywordsRepository], exports: [SkuKeywordsRepository] })
export class SkuKeywordsModule {}
