import type { FacetSettings } from '@huojia/contracts';
import { Column, Entity, PrimaryColumn } from 'typeorm';
import { LARGE_JSON } from './json-column';

/** How one category's page lists attributes. */
@Entity('facet_setting')
export class FacetSettingEntity {
  /** The `categoryKeyOf` the category. It is empty for the whole shop. */
  @PrimaryColumn('varchar', { length: 40 })
  page!: string;

  @Column(LARGE_JSON)
  content!: FacetSettings;
}
