import type { FacetSettings, Rejection } from '@huojia/contracts';
import { Injectable } from '@nestjs/common';
import { MerchandisingWriter } from '../merchandising/merchandising-writer';
import { categoryKeyOf } from '../merchandising/page-keys';
import { PageRepository } from '../merchandising/page.repository';
import { CatalogueIdCheck } from './catalogue-id-check';

@Injectable()
export class FacetSettingsService {
  constructor(
    private readonly pages: PageRepository,
    private readonly writer: MerchandisingWriter,
    private readonly ids: CatalogueIdCheck,
  ) {}

  list(): Promise<FacetSettings[]> {
    return this.pages.listFacetSettings();
  }

  async save(settings: FacetSettings): Promise<null | Rejection> {
    const saved = (await this.list()).find((each) => categoryKeyOf(each) === categoryKeyOf(settings));
    const unknown = await this.ids.rejectUnknown(
      [settings, ...settings.attributes],
      saved ? [saved, ...saved.attributes] : [],
    );
    if (unknown) return unknown;
    return this.writer.write('facetSettings', async (sql) => {
      await this.pages.saveFacetSettings(settings, sql);
      return null;
    });
  }
}
