import { cellsOf, digestOf, ExportStamp, stampKeyOf } from './export-stamp';
import { SKU_COUNTERS } from './sku-counters';

it('writes the stamp that existing files have, for a row with every cell filled', () => {
  const cells = cellsOf({
    createTime: 1798761600000000,
    sku: 'A-1',
    barcode: '6901234567892',
    product: 'A',
    title: '红茶',
    brand: '茶庄',
    category: ['食品', '饮料', '茶'],
    price: 12.5,
    stock: 3,
    onSale: true,
    saleCount: 4,
    commentCount: 5,
    weight: 0.25,
    image: '/a.png',
    images: ['/a.png', '/b.png'],
    description: '好喝',
    spuName: '茶',
    spuDescription: '散装',
    spuImages: ['/c.png'],
    posters: ['/d.png'],
    brandLogo: '/e.png',
    spuOptions: [{ name: '规格', value: '大' }],
    attrs: [{ name: '产地', value: '云南' }],
    options: [{ name: '规格', value: '大' }],
  });
  const digests = Object.fromEntries([...cells].map(([column, cell]) => [column, digestOf(cell)]));
  const subject = { shop: '0a1b2c3d', lastSkuId: 100, isProduct: false, id: 42 };

  expect(ExportStamp.write(subject, digests, (column) => column.startsWith('option:'))).toBe(
    'h1.0a1b2c3d.2s.k16.a1cxn062b2ph63tbczbxdtm2dxgkmqlmekp9ivwzf275tp24gn5iftblh12yawjai4qddkbajjxgsefrk5siqhstlfkmyghym2j7fgxtne3475oqo41allk6pnnw4p84qyplvstorngl2p33slvaootftyaxpukyue011gq4v5k5y8hiLbj8kxpfh4h7nA7jc5d8e0hioq.zobilar',
  );
});

it.each(SKU_COUNTERS)('has a letter left for the counter %s', (counter) => {
  expect(stampKeyOf(counter)).toMatch(/^[a-z]$/);
});
