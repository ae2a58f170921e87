/** The phrases that messages about files share. */
import type { Language } from '../../wording';

/** The console has form fields where the command has options, so advice about reading a file is worded for one of them. */
export interface Medium {
  inConsole?: boolean;
}

/** A file's header or a column map may use each of these, so a merchant can type what a message shows. */
const CHINESE_HEADERS = new Map(
  Object.entries({
    sku: '货号',
    barcode: '条码',
    variantId: '变体ID',
    product: '款号',
    title: '商品名称',
    brand: '品牌',
    category: '分类',
    price: '价格',
    listPrice: '划线价',
    tags: '标签',
    stock: '库存',
    image: '图片',
    images: '图集',
    description: '描述',
    onSale: '上架状态',
    saleCount: '销量',
    commentCount: '评论数',
    weight: '重量',
    brandLogo: '品牌标志',
    spuName: '款式名称',
    spuDescription: '款式描述',
    spuImages: '款式图片',
    posters: '海报',
    salePrice: '促销价',
    offSale: '下架',
    ignore: '忽略',
  }),
);

/** Fields that a report names, although no header does. */
const OTHER_CHINESE_NAMES = new Map(
  Object.entries({
    offer: '限时价',
    attrs: '属性',
    options: '销售属性',
    id: 'ID',
    name: '名称',
    tm_name: '名称',
    attr_name: '名称',
    value_name: '名称',
    variant_id: '变体ID',
  }),
);

export const quoteEn = (text: string): string => JSON.stringify(text);
export const quoteZh = (text: string): string => `“${text.replace(/\p{Cc}+/gu, ' ')}”`;

/** Returns how a column map names a field in Chinese. */
export const chineseHeaderOf = (field: string): string =>
  CHINESE_HEADERS.get(field) ?? field.replace(/^attr:/, '属性:').replace(/^option:/, '选项:');

/** Names a field of a catalogue file, such as `price` or `attr:颜色`, for a person. */
export function columnName(column: string, language: Language): string {
  if (language === 'en') return column;
  const [, kind, name] = /^(attr|option):(.*)$/s.exec(column) ?? [];
  if (name !== undefined) return `${kind === 'attr' ? '属性' : '销售属性'}${quoteZh(name)}`;
  return CHINESE_HEADERS.get(column) ?? OTHER_CHINESE_NAMES.get(column) ?? quoteZh(column);
}

/** Rewrites the fields of a map such as `title=2,price=3` in the language. */
export function translateColumnMap(map: string, language: Language): string {
  return language === 'en' ? map : map.replace(/(?<=^|,)[^,=]+(?==)/g, chineseHeaderOf);
}

const asOption = (map: string): string =>
  `--map ${/^[\p{L}\p{N}=,:_.-]*$/u.test(map) ? map : `'${map.replaceAll("'", "'\\''")}'`}`;

export const theMapEn = ({ inConsole }: Medium): string => (inConsole ? 'the field "Columns"' : '--map');
export const theMapZh = ({ inConsole }: Medium): string => (inConsole ? '“列的对应”' : '选项 `--map` ');

/** Shows a map as it is to be typed. */
export const typeMapEn = ({ inConsole }: Medium, map: string): string =>
  inConsole ? `${map} (in the field "Columns")` : asOption(map);

/** Tells the user to type a map. It follows 请. */
export function typeMapZh({ inConsole }: Medium, map: string): string {
  const translated = translateColumnMap(map, 'zh');
  return inConsole ? `在“列的对应”中填写 \`${translated}\`` : `加上 \`${asOption(translated)}\``;
}
