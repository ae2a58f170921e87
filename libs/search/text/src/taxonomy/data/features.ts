/** Model-written ingredients and parts whose absence sellers advertise, one a line (Chinese names | English names). */
export const FEATURES = `
糖 蔗糖 白砂糖 糖分 | sugar, sucrose
代糖 甜味剂 | sweetener, artificial sweetener
阿斯巴甜 | aspartame
脂肪 脂 | fat
反式脂肪 反式脂肪酸 | trans fat
卡路里 热量 卡 | calorie
碳水 碳水化合物 | carb, carbohydrate
胆固醇 | cholesterol
盐 食盐 | salt
钠 | sodium
碘 | iodine
味精 | msg, monosodium glutamate
麸质 麸 | gluten
乳糖 | lactose
乳制品 | dairy
咖啡因 | caffeine
酒精 醇 乙醇 | alcohol, ethanol
添加剂 添加 | additive
防腐剂 | preservative
色素 人工色素 着色剂 | dye, colorant, artificial color, artificial colour, coloring
香精 香料 香 香味 | fragrance, perfume, scent
植脂末 奶精 | creamer
代可可脂 | cocoa butter substitute
棕榈油 | palm oil
淀粉 | starch
谷物 谷 | grain
大豆 | soy, soya
坚果 | nut, tree nut
花生 | peanut
蛋 鸡蛋 | egg
转基因 | gmo
抗生素 抗 | antibiotic
激素 | hormone
农药 农残 | pesticide
硫 二氧化硫 | sulfur, sulphur, sulfite
明矾 矾 | alum
渣 果渣 | pulp
籽 | seed
核 | pit
骨 骨头 | bone
刺 鱼刺 | fishbone
壳 | shell
皮 | skin
油 油脂 | oil
硅油 硅 | silicone
硫酸盐 | sulfate, sulphate, sls
皂基 | soap
矿物油 矿油 | mineral oil
尼泊金酯 对羟基苯甲酸酯 | paraben
滑石粉 | talc
氟 氟化物 | fluoride
氨 | ammonia
丙酮 | acetone
铝 | aluminum, aluminium
荧光剂 荧光增白剂 | optical brightener, fluorescent agent
磷 | phosphate
氯 | chlorine
漂白剂 漂白 | bleach
避蚊胺 | deet
尼古丁 | nicotine
甲醛 醛 | formaldehyde
双酚A BPA | bpa
塑化剂 邻苯二甲酸酯 | phthalate
全氟辛酸 PFOA | pfoa
涂层 | coating
铅 | lead
汞 水银 | mercury
镍 | nickel
酸 | acid
乳胶 | latex
塑料 | plastic
胶 胶水 | glue, adhesive
漆 油漆 | paint
粉 | powder
尘 粉尘 | dust
烟 油烟 | smoke
味 异味 气味 | odor, odour
频闪 | flicker
蓝光 | blue light
臭氧 | ozone
霜 | frost
钢圈 | underwire
袖 袖子 | sleeve
领 领子 | collar
帽 帽子 | hood
肩带 | strap
扶手 | armrest
靠背 | backrest
盖 盖子 | lid
边框 框 | frame, rim
辣 辣椒 | spicy, chilli
加绒 | fleece lining
连帽 帽子 带帽 | hood, hooded
起球 | pilling
`;
