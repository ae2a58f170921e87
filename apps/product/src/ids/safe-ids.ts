import { BadInputError } from '@huojia/platform/nest';

/** The ids that a JSON number carries exactly, and so the only ones that the API and search can use. */
export const HAS_SAFE_ID = `id BETWEEN 1 AND ${Number.MAX_SAFE_INTEGER}`;

/** The highest id that plain SQL may choose. It leaves the table's counter room for seven trillion more rows. */
export const MAX_CHOSEN_ID = 9_000_000_000_000_000;

/** The tables whose ids the API shows. */
export const TABLES_WITH_SHOWN_IDS = [
  'sku_info',
  'spu_info',
  'base_trademark',
  'base_category1',
  'base_category2',
  'base_category3',
  'base_attr_info',
  'base_attr_value',
  'base_sale_attr',
  'sku_image',
  'spu_image',
  'spu_poster',
  'spu_sale_attr',
  'spu_sale_attr_value',
] as const;

/** Stops a save whose new ids would be rounded, and so name other rows. It matters where the triggers are missing. */
export function checkNewId(table: string, id: number): number {
  if (Number.isSafeInteger(id)) return id;
  throw new BadInputError(
    `${table}: plain SQL has raised this table's ids above ${Number.MAX_SAFE_INTEGER}, so nothing was saved. ` +
      'Restart product, which renumbers those rows',
  );
}
