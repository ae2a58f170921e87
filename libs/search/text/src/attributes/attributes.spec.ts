import fc from 'fast-check';
import { colourFamiliesOf, colourFamilyNamed } from './colour-families';
import { sortNaturally } from './natural-order';
import { selectionKeyOf, selectionKeysFinding, valueKeyOf } from './value-keys';

it.each([
  ['内存', ['512M', '4GB', '16G', '128GB', '1TB']],
  ['规格', ['4GB', '16GB', '128GB', '1TB']],
  ['规格', ['100g', '128g', '250克', '1斤', '2kg']],
  ['容量', ['250ml', '0,75 L', '1.5L', '10L']],
  ['尺码', ['XXS', 'XS', 'S', 'M', 'L(175/96A)', 'XL', 'XXL', '3XL', '均码']],
  ['Size', ['X-Small', 'Small', 'Medium', 'Large', 'Extra Large']],
  ['口径', ['1/8"', '1/4"', '½"', '3/4"', '1"', '1-1/4"', '1 1/2"', '2"']],
  ['版本', ['1/16G', '2/32G', '3/32G', '3/64G', '8/128G']],
  ['鞋码', ['9', '9.5', '10', '36']],
  ['屏幕', ['4.7英寸', '5.0-5.4英寸', '5.45英寸', '6英寸及以上', '其他']],
  ['版本', ['8GB+128GB', '8GB+1TB', '12GB+256GB']],
  ['核数', ['单核', '双核', '四核', '八核', '10核']],
  ['像素', ['800万像素', '4800万像素', '1.08亿像素']],
  ['网络', ['2G', '3G', '4G', '5G']],
  ['温标', ['-20℃', '-5℃', '10℃']],
  ['型号', ['A2', 'A10', 'b1']],
])('lists the values of %s from small to large: %j', (name, values) => {
  expect(sortNaturally(values.toReversed(), name)).toEqual(values);
});

it.each([
  ['内存', ['8G', '8GB', '8 GB', '8gb', '８Ｇ']],
  ['规格', ['8G', '8GB', '8 GB', '8gb']],
  ['硬盘', ['500G', '500GB']],
  ['内存', ['512M', '512MB']],
  ['净含量', ['8g', '8克', '8G']],
  ['规格', ['500g', '500G', '0.5kg', '1斤']],
  ['长度', ['1.5m', '150cm', '1.5米']],
  ['Material', ['Red Oak', 'red oak', 'RED  OAK']],
  ['尺码', ['XXL', '2XL', 'xxl码']],
  ['材质', ['純棉', '纯棉']],
])('takes the spellings of a %s to be one value: %j', (name, values) => {
  expect(new Set(values.map((value) => valueKeyOf(value, name))).size).toBe(1);
});

it.each([
  ['规格', '128GB', '128克'],
  ['屏幕', '6.09英寸', '6.1英寸'],
  ['等级', 'A', 'A+'],
  ['色号', '01', '1'],
  ['型号', '1 2', '12'],
])('keeps two values of %s apart: %s and %s', (name, one, other) => {
  expect(valueKeyOf(one, name)).not.toBe(valueKeyOf(other, name));
});

const someValue = fc.oneof(
  fc
    .tuple(
      fc.constantFrom('0.5', '1', '1.5', '8', '128', '150', '500', '512', '1000', '1024', '1,000'),
      fc.constantFrom('', ' '),
      fc.constantFrom('', 'g', 'G', 'GB', 'T', 'M', 'mb', 'kg', '克', 'cm', '米', 'L', 'ml', 'XL', '核'),
    )
    .map((parts) => parts.join('')),
  fc.string({ minLength: 1, maxLength: 3 }),
);
const someName = fc.constantFrom('内存', '净含量', '规格');

it('finds by a selected value exactly the values that are counted with it', () => {
  fc.assert(
    fc.property(someName, someValue, someValue, (name, selected, value) => {
      const isFound = selectionKeysFinding(value, name).includes(selectionKeyOf(selected));
      expect(isFound).toBe(valueKeyOf(value, name) === valueKeyOf(selected, name));
    }),
    { seed: 21, numRuns: 10_000 },
  );
});

it('gives the same order whatever order the values come in', () => {
  fc.assert(
    fc.property(
      someName,
      fc.uniqueArray(someValue, { selector: (value) => value.trim() }),
      (name, values) => {
        expect(sortNaturally(values.toReversed(), name)).toEqual(sortNaturally(values, name));
      },
    ),
    { seed: 21, numRuns: 300 },
  );
});

it.each([
  ['颜色', '曜石黑', ['黑色']],
  ['机身颜色', '金沙黑', ['黑色']],
  ['颜色分类', '黑色+红色 加绒', ['黑色', '红色']],
  ['颜色', 'RED', ['RED']],
  ['Colour', 'Midnight Blue', ['Blue']],
  ['颜色', '天空之境', []],
  ['特色', '黑色', []],
  ['灯光颜色', '暖白', []],
])('offers the %s %s as %j', (name, value, labels) => {
  expect(colourFamiliesOf(value, name).map(({ label }) => label)).toEqual(labels);
});

it("selects a whole family by the family's names, and not by a shade", () => {
  expect(['黑色', 'Black', '曜石黑', '8GB'].map(colourFamilyNamed)).toEqual([
    'black',
    'black',
    undefined,
    undefined,
  ]);
});
