import { drawFlask, drawKettle, drawLamp, drawTea } from '../drawings/household';
import { sizesOf, type ProductLine } from './product-line';

export const HOUSEHOLD: readonly ProductLine[] = [
  {
    name: 'kettle',
    codePrefix: 'SH',
    category: '家用电器 > 厨房小电 > 电水壶',
    productCount: 22,
    brands: ['炊屿', '禾汐里', '沸岭', '橙灶'],
    series: ['清泉', '暖晨', '小满', '白露'],
    isNumbered: true,
    styleAttribute: '壶嘴',
    styles: [
      { value: '鹰嘴', noun: '家用电水壶 烧水壶', price: 99 },
      { value: '细长嘴', noun: '手冲电水壶 泡茶咖啡壶', price: 220 },
    ],
    traits: {
      材质: [
        ['304不锈钢', 1, '304不锈钢'],
        ['316不锈钢', 1.25, '316不锈钢'],
      ],
      温控: [
        ['多段控温', 1.4, '多段控温'],
        ['自动断电', 1, '自动断电'],
      ],
    },
    colours: ['white', 'black', 'mint', 'red', 'yellow', 'blue'],
    sizes: sizesOf('容量', ['1L', 1], ['1.5L', 1.15], ['1.8L', 1.3]),
    sizesPerProduct: [1, 3],
    sellingPoints: ['双层防烫', '快速烧水', '低噪音', '无缝内胆', '防干烧'],
    draw: drawKettle,
  },
  {
    name: 'flask',
    codePrefix: 'BW',
    category: '家居生活 > 水具 > 保温杯',
    productCount: 24,
    brands: ['禾汐里', '沸岭', '温汀', '橡汀', '柚舟'],
    series: ['随行系列', '山涧系列', '晴日系列', '小憩系列'],
    isNumbered: false,
    styleAttribute: '杯型',
    styles: [
      { value: '直身杯', noun: '真空保温杯', price: 69 },
      { value: '提环杯', noun: '运动保温杯 提环水壶', price: 89 },
      { value: '咖啡杯', noun: '随行咖啡保温杯', price: 79 },
    ],
    traits: {
      材质: [
        ['304不锈钢', 1, '304不锈钢'],
        ['316不锈钢', 1.25, '316不锈钢'],
        ['纯钛', 3.2, '纯钛内胆'],
      ],
    },
    colours: ['white', 'black', 'pink', 'mint', 'navy', 'orange', 'purple', 'red'],
    sizes: sizesOf('容量', ['350ml', 1], ['500ml', 1.18], ['750ml', 1.45]),
    sizesPerProduct: [2, 3],
    sellingPoints: ['12小时保温', '密封防漏', '车载便携', '保冷两用', '易清洗'],
    draw: drawFlask,
  },
  {
    name: 'lamp',
    codePrefix: 'TD',
    category: '家居生活 > 灯具 > 台灯',
    productCount: 30,
    brands: ['萤汀', '禾汐里', '烛屿', '墨岫'],
    series: ['夜读系列', '微光系列', '月白系列', '书房系列'],
    isNumbered: false,
    styleAttribute: '用途',
    styles: [
      { value: '学习阅读', noun: 'LED护眼台灯 学生书桌灯', price: 190 },
      { value: '卧室氛围', noun: '卧室床头台灯', price: 120 },
    ],
    traits: {
      供电方式: [
        ['插电', 1, '插电款'],
        ['充电', 1.15, '充电款'],
      ],
      调光: [
        ['三档调光', 0.9, '三档调光'],
        ['无级调光', 1.25, '无级调光'],
      ],
    },
    colours: ['white', 'black', 'green', 'yellow', 'red', 'blue'],
    sizes: [],
    sizesPerProduct: [0, 0],
    sellingPoints: ['无频闪', '高显色', '触控开关', '定时关灯', '柔光不刺眼'],
    draw: drawLamp,
  },
  {
    name: 'tea',
    codePrefix: 'CY',
    category: '食品饮料 > 茗茶 > 茶叶',
    productCount: 36,
    brands: ['雾岫山房', '苔溪茶舍', '半岭青', '汀兰茶寮'],
    series: ['山韵', '云栖', '知味', '清欢'],
    isNumbered: false,
    styleAttribute: '茶类',
    styles: [
      { value: '绿茶', noun: '明前毛峰绿茶', price: 78, packaging: 'green' },
      { value: '红茶', noun: '蜜香小种红茶', price: 68, packaging: 'red' },
      { value: '乌龙茶', noun: '清香型铁观音乌龙茶', price: 72, packaging: 'navy' },
      { value: '白茶', noun: '白牡丹白茶', price: 96, packaging: 'khaki' },
      { value: '花茶', noun: '茉莉花茶', price: 46, packaging: 'yellow' },
    ],
    traits: {
      等级: [
        ['特级', 1.8, '特级'],
        ['一级', 1, '一级'],
      ],
      产地: [
        ['福建', 1.05],
        ['安徽', 1],
        ['云南', 0.9],
        ['四川', 0.9],
      ],
    },
    colours: [],
    sizes: sizesOf('净含量', ['100g', 1], ['250g', 2.2], ['500g', 4]),
    sizesPerProduct: [2, 3],
    sellingPoints: ['高山茶园', '罐装茶叶', '回甘耐泡', '自饮送礼', '传统工艺'],
    draw: drawTea,
  },
];
