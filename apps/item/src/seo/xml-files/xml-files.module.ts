import { ProductClientModule } from '@huojia/platform/clients';
import { Module } from '@nestjs/common';
import { LookupsModule } from '../lookups/lookups.module';
import { XmlFilesController } from './xml-files.controller';
import { XmlFilesService } from './xml-files.service';

/** Writes the XML files that search engines fetch: the sitemaps and the product feed. */
@Module({
  imports: [LookupsModule, ProductClientModule],
  controllers: [XmlFilesController],
  providers: [XmlFilesService],
})
export class XmlFilesModule {}
