import { drawHeadphones, drawLaptop, drawPhone, drawWatch } from '../drawings/electronics';
import { sizesOf, type ProductLine, type Size } from './product-line';

const memory = (ram: string, storage: string, priceFactor: number): Size => ({
  label: `${ram}+${storage}`,
  attributes: { 内存: ram, 机身存储: storage },
  priceFactor,
});

export const ELECTRONICS: readonly ProductLine[] = [
  {
    name: 'phone',
    codePrefix: 'SJ',
    category: '手机数码 > 手机通讯 > 手机',
    productCount: 32,
    brands: ['岚屿', '澈川', '砚鹿', '曜屿', '栖鲸', '霁舟'],
    series: ['逐光', '远岫', '凌波', '星渚', '听澜'],
    isNumbered: true,
    styleAttribute: '机型',
    styles: [
      { value: '轻薄手机', noun: '5G轻薄手机', price: 1700 },
      { value: '拍照手机', noun: '5G拍照手机', price: 3300 },
      { value: '游戏手机', noun: '5G游戏手机', price: 2500 },
    ],
    traits: {
      屏幕尺寸: [
        ['6.1英寸', 0.95],
        ['6.5英寸', 1],
        ['6.8英寸', 1.12, '6.8英寸大屏'],
      ],
      电池容量: [
        ['4500mAh', 0.95],
        ['5000mAh', 1],
        ['6000mAh', 1.08, '6000mAh长续航'],
      ],
    },
    colours: ['black', 'white', 'blue', 'green', 'purple', 'pink', 'orange'],
    sizes: [
      memory('8GB', '128GB', 1),
      memory('8GB', '256GB', 1.12),
      memory('12GB', '256GB', 1.25),
      memory('16GB', '512GB', 1.5),
    ],
    sizesPerProduct: [2, 3],
    sellingPoints: ['120Hz高刷屏', '超级快充', '光学防抖', '双卡双待', '护眼直屏', '防尘防水'],
    draw: drawPhone,
  },
  {
    name: 'headphones',
    codePrefix: 'EJ',
    category: '手机数码 > 影音娱乐 > 耳机',
    productCount: 36,
    brands: ['岚屿', '澈川', '弦屿', '鹿弦', '汐籁'],
    series: ['静界', '云雀', '回声', '浅唱'],
    isNumbered: true,
    styleAttribute: '佩戴方式',
    styles: [
      { value: '头戴式', noun: '头戴式无线蓝牙耳机', price: 480 },
      { value: '入耳式', noun: '入耳式真无线蓝牙耳机', price: 220 },
    ],
    traits: {
      降噪: [
        ['主动降噪', 1.5, '主动降噪'],
        ['通话降噪', 1, '通话降噪'],
      ],
      续航: [
        ['24小时', 0.9],
        ['40小时', 1],
        ['60小时', 1.2, '60小时续航'],
      ],
    },
    colours: ['black', 'white', 'navy', 'mint', 'pink', 'khaki'],
    sizes: [],
    sizesPerProduct: [0, 0],
    sellingPoints: ['高解析音质', '游戏低延迟', '双设备连接', '空间音频', '久戴舒适'],
    draw: drawHeadphones,
  },
  {
    name: 'watch',
    codePrefix: 'SB',
    category: '手机数码 > 智能设备 > 智能手表',
    productCount: 22,
    brands: ['岚屿', '砚鹿', '栖鲸', '刻岭'],
    series: ['行者', '晨曦', '跃动', '山海'],
    isNumbered: true,
    styleAttribute: '表盘形状',
    styles: [
      { value: '圆形', noun: '运动智能手表', price: 880 },
      { value: '方形', noun: '健康智能手表', price: 520 },
    ],
    traits: {
      通话: [
        ['蓝牙通话', 1, '蓝牙通话'],
        ['独立通话', 1.45, 'eSIM独立通话'],
      ],
      续航: [
        ['7天', 0.9],
        ['14天', 1.1, '两周续航'],
      ],
    },
    colours: ['black', 'white', 'green', 'orange', 'pink', 'navy'],
    sizes: sizesOf('表盘尺寸', ['42mm', 1], ['46mm', 1.15]),
    sizesPerProduct: [2, 2],
    sellingPoints: ['心率血氧监测', '睡眠分析', '50米防水', '双频定位', '门禁公交卡'],
    draw: drawWatch,
  },
  {
    name: 'laptop',
    codePrefix: 'BJ',
    category: '电脑办公 > 电脑整机 > 笔记本电脑',
    productCount: 22,
    brands: ['澈川', '曜屿', '霁舟', '墨岫'],
    series: ['青简', '锋羽', '云笺', '拓界'],
    isNumbered: true,
    styleAttribute: '机型',
    styles: [
      { value: '轻薄本', noun: '轻薄笔记本电脑', price: 4200 },
      { value: '游戏本', noun: '独显游戏笔记本电脑', price: 6500 },
    ],
    traits: {
      屏幕尺寸: [
        ['14英寸', 1, '14英寸'],
        ['15.6英寸', 1.03, '15.6英寸'],
        ['16英寸', 1.12, '16英寸'],
      ],
      屏幕比例: [
        ['16:9', 0.95],
        ['16:10', 1.05],
      ],
    },
    colours: ['grey', 'white', 'black', 'navy'],
    sizes: [memory('16GB', '512GB', 1), memory('16GB', '1TB', 1.1), memory('32GB', '1TB', 1.26)],
    sizesPerProduct: [2, 3],
    sellingPoints: ['2.8K高色域屏', '金属机身', '背光键盘', '八核处理器', '双风扇散热'],
    draw: drawLaptop,
  },
];
