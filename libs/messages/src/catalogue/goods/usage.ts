import { wording } from '../../wording';

const KINDS = {
  sku: { one: 'SKU', many: 'SKUs', zh: '规格' },
  spu: { one: 'SPU', many: 'SPUs', zh: '商品' },
  brand: { one: 'brand', many: 'brands', zh: '品牌' },
  category: { one: 'category', many: 'categories', zh: '分类' },
  attribute: { one: 'attribute', many: 'attributes', zh: '属性' },
  value: { one: 'attribute value', many: 'attribute values', zh: '属性值' },
};
type Kind = keyof typeof KINDS;

/** The records of one kind that use something. Counting stops at `count` when it is `capped`. */
interface Users {
  kind: Kind;
  count: number;
  capped: boolean;
  examples: { id: number; name: string }[];
}

const usersInEnglish = (groups: Users[]): string =>
  groups
    .map(({ kind, count, capped, examples }) => {
      const names = examples.map(({ id, name }) => `${name} (id ${id})`).join(', ');
      const noun = count === 1 ? KINDS[kind].one : KINDS[kind].many;
      return `${capped ? 'over ' : ''}${count} ${noun}: ${names}${count > examples.length ? '…' : ''}`;
    })
    .join('; and ');

const usersInChinese = (groups: Users[]): string =>
  groups
    .map(({ kind, count, capped, examples }) => {
      const names = examples.map(({ name }) => `“${name}”`).join('、');
      return `${capped ? '超过' : ''} ${count} 个${KINDS[kind].zh}（${names}${count > examples.length ? '等' : ''}）`;
    })
    .join('和');

/** Deleting what goods use. `noun` is what the English text calls it. */
export const usage = {
  'goods.alreadyGone': wording<{ kind: Kind; noun: string; id: number }>({
    en: ({ noun, id }) => `there is no ${noun} ${id}`,
    zh: ({ kind, id }) => `找不到编号为 ${id} 的${KINDS[kind].zh}，它可能已被删除。请刷新页面`,
  }),
  'goods.inUse': wording<{ kind: Kind; noun: string; id: number; name: string; users: Users[] }>({
    en: ({ noun, id, users }) => `${noun} ${id} is used by ${usersInEnglish(users)}`,
    zh: ({ kind, name, users }) =>
      `${KINDS[kind].zh}“${name}”下还有${usersInChinese(users)}，不能删除。请先移走或删除它们`,
  }),
  'goods.valueInUse': wording<{ name: string; users: Users[] }>({
    en: ({ name, users }) => `${name} cannot be removed, since it is used by ${usersInEnglish(users)}`,
    zh: ({ name, users }) => `还有${usersInChinese(users)}在使用“${name}”，不能移除。请先为它们换一个值`,
  }),
};
