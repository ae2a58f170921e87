import { quoteZh } from '../files/phrases';

const CHINESE_NAMES = new Map(
  Object.entries({
    base_category1: '一级分类',
    base_category2: '二级分类',
    base_category3: '三级分类',
    base_trademark: '品牌',
    base_sale_attr: '销售属性',
    base_attr_info: '属性',
    base_attr_value: '属性值',
    spu_info: '款式',
    spu_image: '款式图片',
    spu_poster: '海报',
    spu_sale_attr: '款式的销售属性',
    spu_sale_attr_value: '款式的销售属性值',
    sku_info: 'SKU',
    sku_image: 'SKU 图片',
    sku_attr_value: 'SKU 的属性值',
    sku_sale_attr_value: 'SKU 的销售属性值',
  }),
);

/** Says in Chinese what a row of one of the catalogue's tables is. */
export const tableZh = (table: string): string => CHINESE_NAMES.get(table) ?? quoteZh(table);
