/** Model-written colour families, one a line (Chinese names | English names | Chinese shades | English shades), where `?` marks a word that is usually no colour and `!` starts a line of decoys. */
export const COLOURS = `
黑色 黑 | black | 纯黑 全黑 曜石黑 墨色 墨黑 碳黑 炭黑 亮黑 哑光黑 磨砂黑 雅黑 酷黑 炫黑 幻夜黑 星空黑 深空黑 午夜黑 午夜色 暗夜黑 钢琴黑 玄色 玄黑 乌黑 漆黑 石墨黑 经典黑 | jet black, matte black, piano black, space black, ?onyx, ?midnight, ?ebony, ?obsidian, ?noir, ?raven
白色 白 | white | 纯白 全白 雪白 洁白 乳白 奶白 米白 象牙白 象牙色 珍珠白 月光白 陶瓷白 冰川白 云朵白 皓月白 本白 月白 瓷白 暖白 奶油白 星光色 | off-white, ivory, pearl white, snow white, antique white, ?cream, ?eggshell, ?alabaster, ?starlight, ?snow
灰色 灰 | grey, gray | 深灰 浅灰 中灰 烟灰色 炭灰 碳灰 银灰 铁灰 麻灰 花灰 高级灰 深空灰 太空灰 星空灰 水泥灰 雾灰 岩石灰 大象灰 钛灰 枪灰 枪色 石墨色 奶奶灰 | space gray, space grey, heather grey, heather gray, gunmetal, ?charcoal, ?graphite, ?slate, ?ash, ?pewter, ?smoke, anthracite, taupe, greige
银色 ?银 | silver | 银白 银灰 亮银 月光银 冰河银 星河银 太空银 钛银 铬色 钛色 原色钛金属 不锈钢色 白金色 | metallic silver, ?chrome, ?platinum, ?brushed nickel, natural titanium
金色 ?金 | gold, golden | 金黄 香槟金 香槟色 玫瑰金 土豪金 流光金 流沙金 琥珀金 晨曦金 浅金 沙金色 黄铜色 古铜色 | rose gold, champagne gold, ?champagne, ?brass, ?bronze
红色 红 | red | 大红 正红 深红 暗红 鲜红 中国红 酒红 枣红 砖红 朱红 绯红 猩红 玫红 橘红 橙红 紫红 铁锈红 番茄红 樱桃红 车厘子红 勃艮第红 复古红 姨妈色 朱砂色 胭脂色 绛色 赤色 | burgundy, maroon, crimson, scarlet, wine red, brick red, cherry red, oxblood, vermilion, carmine, ?wine, ?ruby, ?cherry, ?garnet, ?claret, ?bordeaux, ?rust
粉色 粉红色 粉红 ?粉 | pink | 浅粉 深粉 淡粉 嫩粉 樱花粉 少女粉 芭比粉 藕粉色 藕色 裸粉 肉粉色 脏粉 烟粉 蜜桃粉 珊瑚粉 桃红 桃色 玫红 玫瑰色 玫瑰金 豆沙色 水红 品红 洋红 | hot pink, baby pink, dusty pink, blush pink, dusty rose, rose gold, fuchsia, magenta, ?rose, ?blush, ?salmon, ?coral, ?peach, cerise
橙色 橘色 桔色 ?橙 ?橘 | ?orange | 橙黄 橘黄 桔黄 橙红 橘红 桔红 亮橙 活力橙 荧光橙 爱马仕橙 落日橙 脏橘 南瓜色 珊瑚色 | burnt orange, ?tangerine, ?coral, ?apricot, ?peach, ?amber, ?rust, ?terracotta, ?pumpkin
黄色 黄 | yellow | 浅黄 淡黄 深黄 明黄 亮黄 嫩黄 鹅黄 柠檬黄 姜黄色 土黄 芥末黄 奶黄色 奶油黄 米黄 金黄 杏黄 荧光黄 香蕉黄 橙黄 | mustard yellow, lemon yellow, canary yellow, ochre, ?mustard, ?lemon, ?canary, ?amber, ?saffron
绿色 绿 | green | 深绿 浅绿 淡绿 墨绿 军绿 草绿 翠绿 碧绿 嫩绿 果绿 豆绿 灰绿 橄榄绿 橄榄色 薄荷绿 薄荷色 抹茶绿 抹茶色 牛油果绿 森林绿 松石绿 孔雀绿 荧光绿 苹果绿 翡翠绿 暗夜绿 苍岭绿 青色 青绿 | army green, olive green, forest green, mint green, sage green, lime green, hunter green, emerald green, olive drab, teal, chartreuse, seafoam, ?olive, ?mint, ?sage, ?lime, ?emerald, ?jade, ?moss
蓝色 蓝 兰色 | blue | 深蓝 浅蓝 淡蓝 天蓝 湖蓝 宝蓝 藏蓝 藏青 藏青色 海军蓝 雾霾蓝 牛仔蓝 孔雀蓝 克莱因蓝 远峰蓝 海蓝 冰蓝 蔚蓝 湛蓝 靛蓝 靛青 钴蓝 灰蓝 墨蓝 午夜蓝 星空蓝 蒂芙尼蓝 天青色 青色 黛色 | navy, navy blue, royal blue, sky blue, baby blue, midnight blue, powder blue, indigo, azure, cyan, teal, cerulean, periwinkle, turquoise, ?aqua, ?cobalt, ?sapphire
紫色 紫 | purple | 深紫 浅紫 淡紫 香芋紫 香芋色 薰衣草紫 薰衣草色 葡萄紫 丁香紫 罗兰紫 紫罗兰色 暗紫 烟紫 茄紫 绛紫 紫红 藕荷色 雪青 梅子色 | violet, lilac, mauve, ?lavender, ?plum, ?amethyst, ?orchid, ?eggplant, ?aubergine, ?grape
棕色 褐色 ?棕 ?褐 | brown | 深棕 浅棕 红棕 黄棕 棕红 棕褐 咖色 咖啡色 啡色 深咖 浅咖 驼色 焦糖色 巧克力色 栗色 栗棕 茶色 摩卡色 可可色 胡桃色 胡桃木色 柚木色 琥珀色 古铜色 大地色 酱色 土色 | ?tan, ?camel, ?coffee, ?chocolate, ?mocha, ?espresso, ?walnut, ?chestnut, ?caramel, ?cognac, ?mahogany, ?bronze, ?copper, sepia, umber, auburn, taupe, rustic brown
米色 | beige | 米白 米黄 杏色 米杏 浅杏 卡其 卡其色 浅卡其 驼色 浅驼 裸色 肤色 肉色 奶茶色 奶咖色 奶油色 燕麦色 沙色 亚麻色 香槟色 原木色 | khaki, ecru, taupe, greige, ?nude, ?cream, ?sand, ?oatmeal, ?tan, ?camel, ?apricot, ?champagne
透明 透明色 | transparent, ?clear | 全透明 半透明 全透 高透 ?无色 | translucent, see-through, crystal clear
彩色 多色 | multicolour, multicolor, multicoloured, multicolored | 混色 拼色 撞色 花色 七彩 五彩 炫彩 彩虹色 渐变色 幻彩 | colorful, colourful, assorted colors, assorted colours, color block, tie dye, iridescent, ombre, ?rainbow
! 蛋白 美白 焕白 嫩白 显白 增白 漂白 空白 明白 告白 表白 对白 旁白 留白 小白 李白 茭白 葱白 老白干 白酒 白茶 白菜 白糖 白醋 白米 白领 白天 白噪音 白板 白炽灯 白鸭绒 白鹅绒 白金 白银 白发 白头 白胡椒 白萝卜 | white noise, egg white, white tea, white wine, white chocolate, white pepper, white vinegar, white rice, white board, white balance, white gold
! 抹黑 暗黑 天黑 防晒黑 美黑 去黑 黑头 黑眼圈 黑科技 黑客 黑板 黑胶 黑茶 黑糖 黑米 黑豆 黑芝麻 黑胡椒 黑椒 黑巧 黑咖啡 黑麦 黑猪 黑木耳 黑枸杞 黑龙江 黑五 | black friday, black tea, black coffee, black pepper, black bean, black head, black light, black forest, black sesame, black and decker
! 网红 口红 腮红 泛红 分红 走红 爆红 当红 干红 祁红 滇红 女儿红 西红柿 红包 红茶 红酒 红糖 红枣 红豆 红薯 红烧 红油 红外 红米 红牛 红木 红参 红肠 红富士 大红袍 | red wine, red bean, red bull, red pepper, red velvet, red eye, red light therapy, infra red
! 合金 五金 现金 定金 订金 押金 租金 基金 奖金 资金 佣金 冶金 钣金 镀金 足金 黄金 铂金 千金 纯金 包金 大金 金属 金牌 金刚 金枪鱼 金针菇 金银花 金鱼 金桔 金华 纯银 足银 镀银 收银 水银 银行 银耳 银杏 银离子 | gold plated, gold filled, gold standard, gold medal, gold fish, golden retriever, silver plated, sterling silver
! 蛋黄 蟹黄 牛黄 硫黄 雄黄 地黄 韭黄 发黄 泛黄 暗黄 去黄 防黄 抗黄 变黄 黄油 黄瓜 黄豆 黄酒 黄桃 黄鱼 黄牛 黄铜 黄芪 黄山 黄麻 | yellow fin, yellow pages, anti yellow, non yellowing
! 蓝牙 蓝光 蓝莓 蓝山 蓝图 蓝月亮 蓝宝石 芥蓝 甘蓝 绿茶 绿豆 绿植 绿萝 绿化 绿联 绿箭 绿色食品 绿色环保 | blue light, blue tooth, blue ray, blue cheese, blue berry, green tea, green bean, green onion, green screen, green house, old navy, navy bean
! 紫菜 紫薯 紫米 紫砂 紫檀 紫苏 紫外线 烟灰缸 石灰 防灰 积灰 除灰 草木灰 灰尘 灰指甲 椰棕 山棕 棕垫 棕榈 脐橙 鲜橙 甜橙 血橙 柑橘 蜜橘 | ultra violet, earl grey, grey goose, brown sugar, brown rice, hash brown, orange juice, orange peel, pink salt
! 奶粉 面粉 米粉 淀粉 藕粉 花粉 散粉 蜜粉 碳粉 墨粉 洗衣粉 蛋白粉 螺蛳粉 酸辣粉 爽身粉 粉丝 粉底 粉饼 粉条 粉末 粉笔 粉碎 粉刺 透明质酸 提亮肤色 均匀肤色 特色 角色 | clear skin, rainbow trout, rose water, rose hip
`;
