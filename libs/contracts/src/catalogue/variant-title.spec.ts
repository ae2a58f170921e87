import { followTitle } from './variant-title';

const parts = (name, ...values) => ({ name, values });

it.each([
  ['衬衫 红 S', parts('衬衫', '红', 'S'), parts('棉衬衫', '酒红', 'S'), '棉衬衫 酒红 S'],
  ['新款 衬衫 红 包邮', parts('衬衫', '红'), parts('T恤', '蓝'), '新款 T恤 蓝 包邮'],
  ['华为 G9 金色 双卡', parts('华为 G9 双卡', '金色'), parts('华为 G10', '金色'), '华为 G10 金色'],
  ['红色经典杯红色款', parts('红色经典杯', '红色'), parts('红色经典杯', '朱砂'), '红色经典杯朱砂款'],
  ['手机 枫叶金', parts('手机', '金'), parts('手机', '黄'), '手机 枫叶金'],
  ['Tee XL slim', parts('Tee', 'XL', ''), parts('Tee', 'XL', '$& Red'), 'Tee XL slim $& Red'],
  ['自己写的标题', parts('衬衫', '红'), parts('T恤', '红'), '自己写的标题'],
])('%s follows a new name or value', (title, before, after, expected) => {
  expect(followTitle(title, before, after)).toBe(expected);
});
