import { drawBackpack, drawJacket, drawShoe, drawTShirt } from '../drawings/clothing';
import { sizesOf, type ProductLine } from './product-line';

const GARMENT_SIZES = sizesOf('尺码', ['S', 1], ['M', 1], ['L', 1], ['XL', 1], ['XXL', 1.08]);
const WEARERS = [
  ['男', 1, '男款'],
  ['女', 1, '女款'],
  ['男女通用', 1, '男女同款'],
] as const;

export const CLOTHING: readonly ProductLine[] = [
  {
    name: 't-shirt',
    codePrefix: 'TX',
    category: '服饰鞋包 > 上装 > T恤',
    productCount: 22,
    brands: ['棉屿里', '苎禾', '白榆巷', '柚舟', '织岫'],
    series: ['日常系列', '夏风系列', '街角系列', '假日系列'],
    isNumbered: false,
    styleAttribute: '图案',
    styles: [
      { value: '纯色', noun: '纯色圆领短袖T恤', price: 59 },
      { value: '条纹', noun: '条纹短袖T恤', price: 79 },
      { value: '印花', noun: '山野印花短袖T恤', price: 89 },
    ],
    traits: {
      材质: [
        ['纯棉', 1, '纯棉'],
        ['棉麻', 1.25, '棉麻'],
        ['莫代尔', 1.15, '莫代尔'],
      ],
      适用人群: WEARERS,
    },
    colours: ['white', 'black', 'grey', 'navy', 'green', 'yellow', 'pink', 'red'],
    sizes: GARMENT_SIZES,
    sizesPerProduct: [3, 5],
    sellingPoints: ['夏季新款', '宽松百搭', '亲肤透气', '不易变形', '落肩版型'],
    draw: drawTShirt,
  },
  {
    name: 'jacket',
    codePrefix: 'YR',
    category: '服饰鞋包 > 上装 > 羽绒服',
    productCount: 18,
    brands: ['白榆巷', '织岫', '苔岭', '绒汐'],
    series: ['初雪系列', '北境系列', '暖阳系列', '轻云系列'],
    isNumbered: false,
    styleAttribute: '领型',
    styles: [
      { value: '连帽', noun: '连帽加厚羽绒服', price: 620 },
      { value: '立领', noun: '立领轻薄羽绒服', price: 340 },
    ],
    traits: {
      填充物: [
        ['白鸭绒', 1, '90%白鸭绒'],
        ['白鹅绒', 1.7, '95%白鹅绒'],
      ],
      适用人群: WEARERS,
    },
    colours: ['black', 'white', 'red', 'navy', 'khaki', 'green', 'purple'],
    sizes: GARMENT_SIZES,
    sizesPerProduct: [3, 5],
    sellingPoints: ['冬季新款', '防风保暖', '防泼水面料', '不易钻绒', '可机洗'],
    draw: drawJacket,
  },
  {
    name: 'shoe',
    codePrefix: 'PX',
    category: '运动户外 > 运动鞋 > 跑步鞋',
    productCount: 18,
    brands: ['苔岭', '跃岫', '驰汀', '羚汐'],
    series: ['追风', '踏浪', '轻羽', '破晓'],
    isNumbered: true,
    styleAttribute: '适用路面',
    styles: [
      { value: '公路', noun: '缓震跑步鞋', price: 290 },
      { value: '山地', noun: '防滑越野跑步鞋', price: 430 },
    ],
    traits: {
      材质: [
        ['网布', 1, '透气网面'],
        ['飞织', 1.2, '飞织鞋面'],
      ],
      适用人群: WEARERS,
    },
    colours: ['black', 'white', 'blue', 'orange', 'mint', 'red', 'grey'],
    sizes: sizesOf(
      '鞋码',
      ...[37, 38, 39, 40, 41, 42, 43].map((size) => [`${size}`, 1, `${size}码`] as const),
    ),
    sizesPerProduct: [4, 5],
    sellingPoints: ['轻量回弹', '耐磨大底', '夜跑反光', '稳定支撑', '宽楦舒适'],
    draw: drawShoe,
  },
  {
    name: 'backpack',
    codePrefix: 'BB',
    category: '服饰鞋包 > 箱包 > 双肩包',
    productCount: 24,
    brands: ['柚舟', '苔岭', '橡汀', '行苇'],
    series: ['漫游系列', '城市系列', '远足系列', '学院系列'],
    isNumbered: false,
    styleAttribute: '开合方式',
    styles: [
      { value: '拉链', noun: '通勤双肩包 电脑背包', price: 150 },
      { value: '翻盖', noun: '复古翻盖双肩包 旅行背包', price: 210 },
    ],
    traits: {
      材质: [
        ['尼龙', 1.1, '尼龙'],
        ['帆布', 0.9, '帆布'],
        ['牛津布', 1, '牛津布'],
      ],
    },
    colours: ['black', 'grey', 'navy', 'khaki', 'green', 'yellow', 'pink'],
    sizes: sizesOf('容量', ['16L', 1], ['22L', 1.18], ['30L', 1.4]),
    sizesPerProduct: [1, 3],
    sellingPoints: ['防泼水', '减压肩带', '多隔层收纳', '轻便耐磨', '可挂行李箱'],
    draw: drawBackpack,
  },
];
