import { wording, type Language } from '../../wording';

const FIELDS: Partial<Record<string, Record<Language, string>>> = {
  name: { en: 'name', zh: '名称' },
  spuCode: { en: 'product code', zh: '款号' },
  category3Id: { en: 'category', zh: '分类' },
  tmId: { en: 'brand', zh: '品牌' },
  description: { en: 'description', zh: '描述' },
  pictures: { en: 'pictures', zh: '图片' },
  showsGallery: { en: 'pictures', zh: '图片' },
  posters: { en: 'posters', zh: '详情图' },
  specifications: { en: 'specifications', zh: '参数' },
  title: { en: 'title', zh: '标题' },
  price: { en: 'price', zh: '价格' },
  listPrice: { en: 'list price', zh: '划线价' },
  stock: { en: 'stock', zh: '库存' },
  weight: { en: 'weight', zh: '重量' },
  skuCode: { en: 'code', zh: '货号' },
  barcode: { en: 'barcode', zh: '条码' },
  onSale: { en: 'shelf state', zh: '上架状态' },
  tags: { en: 'tags', zh: '标签' },
};

interface ChangedField {
  /** The product's name, or the variant's values. */
  subject: string;
  changed: string;
  /** Absent for a field that cannot be quoted, such as pictures. */
  values?: { from: string; to: string };
}

/** Saving a whole product. A `variant` is named by its values, or by its product when it has none. */
export const editor = {
  'goods.changedMeanwhile': wording<ChangedField>({
    en: ({ subject, changed, values }) =>
      `${changed === 'stock' ? 'a colleague or an order' : 'a colleague'} has changed the ` +
      `${FIELDS[changed]?.en ?? changed} of ${subject}${values ? ` from "${values.from}" to "${values.to}"` : ''} ` +
      'since you opened it. Choose which change to keep',
    zh: ({ subject, changed, values }) =>
      `在你编辑期间，${changed === 'stock' ? '同事或订单' : '同事'}` +
      (values
        ? `把“${subject}”的${FIELDS[changed]?.zh ?? '内容'}从“${values.from}”改成了“${values.to}”`
        : `也修改了“${subject}”的${FIELDS[changed]?.zh ?? '内容'}`) +
      '。请选择保留哪一方的修改',
  }),
  'goods.deletedMeanwhile': wording<{ variant: string }>({
    en: ({ variant }) =>
      `a colleague has deleted the variant ${variant} since you opened it. Choose which change to keep`,
    zh: ({ variant }) => `在你编辑期间，同事删除了规格“${variant}”。请选择保留哪一方的修改`,
  }),
  'goods.variantsChangedMeanwhile': wording<{ options: string; count: number }>({
    en: ({ options, count }) =>
      `a colleague has changed the variants too. There are now ${count}, with the options "${options}". ` +
      'Choose which change to keep',
    zh: ({ options, count }) =>
      `在你编辑期间，同事也调整了规格，现在共 ${count} 个${options && `：“${options}”`}。请选择保留哪一方的修改`,
  }),
  'goods.missingValue': wording<{ variant: string; option: string }>({
    en: ({ variant, option }) => `the variant ${variant} needs one of the values of ${option}`,
    zh: ({ variant, option }) => `规格“${variant}”还没有选择“${option}”。请为它选一个值，或移除这个规格`,
  }),
  'goods.emptyOption': wording<{ option: string }>({
    en: ({ option }) => `${option} has no value. Add one, or remove the option`,
    zh: ({ option }) => `“${option}”还没有规格值。请至少填写一个，或移除这一项`,
  }),
  'goods.repeatedVariant': wording<{ variant: string }>({
    en: ({ variant }) => `there are two variants ${variant}. Change or remove one`,
    zh: ({ variant }) => `有两个规格都是“${variant}”，顾客无法区分。请修改或移除其中一个`,
  }),
  'goods.aboveListPrice': wording<{ variant: string; price: number; listPrice: number }>({
    en: ({ variant, price, listPrice }) =>
      `${variant} costs ${price}, which is above its list price, ${listPrice}. Raise or clear the list price`,
    zh: ({ variant, price, listPrice }) =>
      `“${variant}”的售价 ${price} 高于划线价 ${listPrice}。请调高或清空划线价`,
  }),
  'goods.productCodeTaken': wording<{ spuCode: string; spuName: string }>({
    en: ({ spuCode, spuName }) => `${spuName} already has the product code ${spuCode}. Choose another`,
    zh: ({ spuCode, spuName }) => `“${spuCode}”已被“${spuName}”使用，请换一个`,
  }),
};
