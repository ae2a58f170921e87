import { wording } from '../../wording';

/** Brands, categories and attributes. */
export const names = {
  'brand.notFound': wording<{ id: number }>({
    en: ({ id }) => `there is no brand ${id}`,
    zh: ({ id }) => `找不到编号为 ${id} 的品牌，它可能已被删除或合并。请刷新后重试`,
  }),
  'brand.nameTaken': wording<{ id: number; name: string }>({
    en: ({ id, name }) => `brand ${id} is already called ${name}. Choose another name, or merge the two`,
    zh: ({ name }) => `已经有品牌叫“${name}”。请换一个名称，或合并两个品牌`,
  }),
  'category.notFound': wording<{ id: number; level: number }>({
    en: ({ id, level }) => `there is no category ${id} on level ${level}`,
    zh: ({ id, level }) => `找不到编号为 ${id} 的 ${level} 级分类，它可能已被删除或合并。请刷新后重试`,
  }),
  'category.parentOfTopLevel': wording({
    en: () => 'a category on level 1 has no parent',
    zh: () => '一级分类没有上级，请不要选择上级分类',
  }),
  'category.nameTaken': wording<{ id: number; name: string }>({
    en: ({ id, name }) => `category ${id} in that place is already called ${name}. Merge them instead`,
    zh: ({ name }) => `同一位置已经有分类叫“${name}”。请换一个名称，或合并两个分类`,
  }),
  'attribute.notFound': wording<{ id: number }>({
    en: ({ id }) => `there is no attribute ${id}`,
    zh: ({ id }) => `找不到编号为 ${id} 的属性，它可能已被删除。请刷新后重试`,
  }),
  'attribute.nameTaken': wording<{ id: number; name: string }>({
    en: ({ id, name }) =>
      `attribute ${id} in that place is already called ${name}. Choose another name, or edit that one`,
    zh: ({ name }) => `同一位置已经有属性叫“${name}”。请换一个名称，或编辑已有的属性`,
  }),
  'merge.valueNotFound': wording<{ id: number }>({
    en: ({ id }) => `there is no attribute value ${id}`,
    zh: ({ id }) => `找不到编号为 ${id} 的属性值，它可能已被删除或合并。请刷新后重试`,
  }),
  'merge.intoItself': wording({
    en: () => 'must differ from fromId',
    zh: () => '不能合并到它自己，请选择另一个',
  }),
  'merge.acrossAttributes': wording<{ from: string; into: string }>({
    en: ({ from, into }) =>
      `${into} belongs to another attribute than ${from}. Merge values of one attribute`,
    zh: ({ from, into }) => `“${from}”和“${into}”不属于同一个属性，不能合并`,
  }),
};
