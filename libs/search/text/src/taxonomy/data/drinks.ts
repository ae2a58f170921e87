/** Product types: soft drinks, tea, coffee, alcohol and tobacco. Model-written; `../parse-types.ts` describes the format. */
export const DRINKS = `
饮料 饮品 软饮料 软饮 水饮 -饮 | beverage, drink, soft drink | also food
  饮用水 瓶装水 包装饮用水 ?水 | drinking water, bottled water, ?water
    矿泉水 天然矿泉水 天然水 饮用天然水 山泉水 矿物质水 | mineral water, spring water
    纯净水 饮用纯净水 蒸馏水 凉白开 熟水 | purified water, distilled water
    桶装水 | water cooler refill, bulk drinking water
  苏打水 梳打水 苏打水饮料 | soda water, club soda
  气泡水 汽泡水 苏打气泡水 含气矿泉水 ~巴黎水 | sparkling water, seltzer, carbonated water, ~perrier
  碳酸饮料 汽水 ~雪碧 ~芬达 ~美年达 ~七喜 | carbonated drink, soda, fizzy drink, soda pop, ~sprite, ~fanta
    可乐 ~可口可乐 ~百事可乐 | cola, coke, ~coca cola, ~pepsi
    汤力水 通宁水 | tonic water
    盐汽水 | salt soda
    姜汁汽水 干姜水 | ginger ale, ginger beer
    沙士 | root beer, sarsaparilla
    格瓦斯 | kvass
  果汁 果汁饮料 果蔬汁 水果汁 蔬果汁 纯果汁 鲜榨果汁 果汁饮品 复合果汁 -汁 | juice, fruit juice, juice drink
    橙汁 橙子汁 柳橙汁 鲜橙汁 ~果粒橙 ~鲜橙多 | orange juice
    苹果汁 | apple juice
    葡萄汁 | grape juice
    桃汁 水蜜桃汁 蜜桃汁 桃子汁 | peach juice
    芒果汁 | mango juice
    梨汁 雪梨汁 冰糖雪梨 小吊梨汤 | pear juice
    柠檬汁 | lemon juice
    西柚汁 葡萄柚汁 柚子汁 双柚汁 | grapefruit juice
    菠萝汁 凤梨汁 | pineapple juice
    西梅汁 | prune juice
    山楂汁 | hawthorn juice
    沙棘汁 沙棘原浆 | sea buckthorn juice
    蔓越莓汁 | cranberry juice
    蔬菜汁 | vegetable juice
      番茄汁 西红柿汁 | tomato juice
      胡萝卜汁 | carrot juice
      玉米汁 | corn juice
    果昔 思慕雪 | smoothie
  果味饮料 风味饮料 果味水 水果饮料 | fruit drink, flavored water
    柠檬水 柠檬饮料 | lemonade
  酸梅汤 酸梅汁 乌梅汁 | sour plum drink
  果醋 果醋饮料 苹果醋饮料 苹果醋 | vinegar drink, drinking vinegar
  椰子水 椰青水 | coconut water
  茶饮料 茶饮 即饮茶 茶饮品 ~东方树叶 | tea drink, bottled tea, ready to drink tea
    冰茶 | iced tea, ice tea
      冰红茶 | iced black tea
      冰绿茶 | iced green tea
    柠檬茶 | lemon tea
    凉茶 ~王老吉 ~加多宝 | herbal tea drink, cooling tea
    康普茶 | kombucha
  奶茶 乳茶 牛乳茶 奶茶饮料 ~香飘飘 | milk tea
    珍珠奶茶 波霸奶茶 | bubble tea, boba tea, boba
    奶茶粉 速溶奶茶 | milk tea powder | also drink mix
  功能饮料 功能性饮料 维生素饮料 ~脉动 | functional drink, vitamin water
    能量饮料 ~红牛 ~东鹏特饮 ~魔爪 | energy drink, ~red bull
    运动饮料 电解质水 电解质饮料 ~佳得乐 ~宝矿力 | sports drink, electrolyte drink, ~gatorade
  含乳饮料 乳饮料 乳饮品 牛奶饮品 牛奶饮料 奶饮料 ~营养快线 ~AD钙奶 ~优酸乳 ~酸酸乳 | milk drink, dairy drink | also dairy product
    乳酸菌饮料 乳酸菌饮品 乳酸菌 乳酸菌乳饮品 活性乳酸菌 益生菌饮料 ~养乐多 ~益力多 | probiotic drink, cultured milk drink, ~yakult
    酸奶饮品 酸奶饮料 | yogurt drink, drinking yogurt
    奶昔 | milkshake
  植物蛋白饮料 植物奶 植物蛋白饮品 | plant milk, plant based milk, non dairy milk
    豆奶 豆浆 豆乳 ~维他奶 | soy milk, soya milk
    椰汁 椰奶 椰子汁 椰乳 生椰乳 厚椰乳 | coconut milk drink, coconut milk, coconut juice
    燕麦奶 燕麦乳 燕麦饮 | oat milk
    杏仁露 杏仁奶 巴旦木奶 | almond milk
    核桃乳 核桃露 核桃奶 ~六个核桃 | walnut milk
    花生奶 花生牛奶 花生露 | peanut milk
    米露 米乳 | rice milk
  植物饮料 养生水 草本饮料 红豆薏米水 | botanical drink
  冲饮 冲调饮品 固体饮料 冲泡饮品 速溶饮品 冲饮品 | drink mix, powdered drink, instant drink
    豆浆粉 豆奶粉 | soy milk powder
    果汁粉 果珍 果味粉 | fruit drink powder
    酸梅粉 酸梅晶 酸梅膏 | sour plum drink mix
    热巧克力 热可可 巧克力粉 可可冲饮 ~高乐高 ~阿华田 ~美禄 | hot chocolate, hot cocoa, drinking chocolate
    麦乳精 | malted milk
    椰子粉 | coconut drink powder
    藕粉 莲藕粉 藕粉羹 | lotus root starch
    芝麻糊 黑芝麻糊 | sesame paste drink, black sesame soup
    核桃粉 | walnut powder
    杏仁粉 杏仁茶 | almond drink powder
    五谷粉 五谷杂粮粉 杂粮粉 谷物粉 红豆薏米粉 | multigrain powder
    玉米糊 | corn porridge mix
    葛根粉 葛粉 | kudzu powder
    油茶面 | youcha flour
    蜂蜜柚子茶 柚子茶 果酱茶 蜂蜜柠檬茶 | citron tea, yuzu tea
    姜茶 红糖姜茶 黑糖姜茶 姜枣茶 | ginger tea
    秋梨膏 梨膏 雪梨膏 | pear syrup
  食用冰 食用冰块 冰杯 ?冰块 | edible ice, ?ice cube
茶 茶叶 茗茶 -茶 | tea, tea leaf, loose leaf tea | also beverage
  绿茶 ~雀舌 ~竹叶青 ~六安瓜片 ~太平猴魁 ~云雾茶 | green tea, ~sencha
    龙井 龙井茶 ~西湖龙井 | longjing, dragon well tea
    碧螺春 | biluochun
    毛尖 毛尖茶 ~信阳毛尖 | maojian
    毛峰 毛峰茶 ~黄山毛峰 | maofeng
    安吉白茶 | anji white tea
    抹茶 抹茶粉 | matcha, matcha powder
  红茶 ~祁红 ~大吉岭 | black tea, ~english breakfast, ~darjeeling
    金骏眉 | jinjunmei
    正山小种 小种红茶 | lapsang souchong
    滇红 滇红茶 | dianhong
    伯爵茶 伯爵红茶 | earl grey, earl grey tea
  乌龙茶 青茶 ?乌龙 ~冻顶乌龙 | oolong tea, oolong
    铁观音 | tieguanyin
    岩茶 武夷岩茶 肉桂茶 水仙茶 | rock tea
      大红袍 | dahongpao
    单丛茶 单丛 单枞 凤凰单丛 凤凰单枞 ~鸭屎香 | dancong
  黑茶 ~六堡茶 ~茯茶 ~茯砖茶 ~藏茶 | dark tea
    普洱茶 普洱 七子饼茶 七子饼 | puer tea, puer, pu erh, pu erh tea
      生普 普洱生茶 生茶 | raw puer
      熟普 普洱熟茶 熟茶 | ripe puer
      小青柑 柑普茶 陈皮普洱 | tangerine puer
  白茶 ~白毫银针 ~寿眉 ~贡眉 | white tea
  黄茶 ~君山银针 | yellow tea
  花茶 | scented tea, flower tea
    茉莉花茶 茉莉茶 香片 | jasmine tea
    菊花茶 胎菊 贡菊 杭白菊 金丝皇菊 | chrysanthemum tea | also herbal tea
    玫瑰花茶 玫瑰茶 | rose tea | also herbal tea
    桂花茶 | osmanthus tea
    金银花茶 金银花 | honeysuckle tea | also herbal tea
    洛神花茶 洛神花 玫瑰茄 | hibiscus tea | also herbal tea
    洋甘菊茶 | chamomile tea | also herbal tea
  花草茶 草本茶 养生茶 代用茶 | herbal tea, tisane, herbal infusion
    大麦茶 | barley tea
    苦荞茶 荞麦茶 | buckwheat tea
    荷叶茶 冬瓜荷叶茶 | lotus leaf tea
    苦丁茶 | kuding tea
    蒲公英茶 | dandelion tea
    决明子茶 决明子 | cassia seed tea
    红豆薏米茶 薏米茶 祛湿茶 | coix seed tea
    玉米须茶 | corn silk tea
    薄荷茶 | peppermint tea, mint tea
    八宝茶 | eight treasure tea
    胖大海 | malva nut
    罗汉果 罗汉果茶 | monk fruit
    路易波士茶 南非国宝茶 | rooibos
    马黛茶 | yerba mate
  水果茶 果茶 花果茶 果粒茶 | fruit tea
    柠檬片 柠檬干 冻干柠檬片 | dried lemon slice
  玄米茶 | genmaicha
  袋泡茶 茶包 | tea bag
  茶饼 饼茶 茶砖 砖茶 沱茶 紧压茶 | compressed tea, tea cake, tea brick
咖啡 | coffee | also beverage
  咖啡豆 | coffee bean, whole bean coffee
  咖啡粉 研磨咖啡 现磨咖啡粉 | ground coffee
  速溶咖啡 即溶咖啡 三合一咖啡 速溶咖啡粉 | instant coffee
    冻干咖啡 冻干咖啡粉 | freeze dried coffee
    白咖啡 | white coffee
  挂耳咖啡 滤挂咖啡 滤泡式咖啡 ?挂耳 | drip bag coffee, drip coffee, coffee bag
  胶囊咖啡 咖啡胶囊 | coffee capsule, coffee pod, k cup
  咖啡液 浓缩咖啡液 咖啡原液 | coffee concentrate
  即饮咖啡 咖啡饮料 咖啡饮品 | ready to drink coffee, iced coffee, canned coffee
  黑咖啡 美式咖啡 纯咖啡 黑咖 | black coffee, americano
  拿铁 拿铁咖啡 | latte
  卡布奇诺 | cappuccino
  摩卡咖啡 ?摩卡 | mocha coffee, ?mocha
  意式浓缩咖啡 浓缩咖啡 | espresso
  冷萃咖啡 | cold brew coffee, cold brew
咖啡伴侣 奶精 植脂末 奶球 奶精球 | coffee creamer, creamer | for coffee | also food
酒 酒类 酒水 酒精饮料 -酒 | alcoholic drink, alcoholic beverage, liquor, booze, ?alcohol | also food
  白酒 烧酒 粮食酒 纯粮酒 白干 老白干 ~茅台 ~五粮液 ~剑南春 ~汾酒 ~泸州老窖 ~国窖 ~梦之蓝 ~海之蓝 ~天之蓝 | baijiu, chinese liquor, ~moutai
    酱香型白酒 酱香酒 酱酒 酱香白酒 | sauce aroma baijiu
    二锅头 | erguotou
    高粱酒 | sorghum liquor, kaoliang
    青稞酒 | highland barley liquor
  啤酒 -啤 ~扎啤 ~生啤 ~纯生 | beer, ~lager, ~pilsner
    精酿啤酒 精酿 | craft beer, ale, ~ipa
    白啤 白啤酒 小麦啤酒 | wheat beer
    黑啤 黑啤酒 世涛 | dark beer, stout
    果啤 果味啤酒 菠萝啤 | fruit beer, shandy
  葡萄酒 | wine, grape wine
    红酒 红葡萄酒 干红 干红葡萄酒 ~赤霞珠 ~梅洛 ~黑皮诺 ~西拉 ~拉菲 | red wine, ~cabernet sauvignon, ~merlot, ~pinot noir, ~shiraz
    白葡萄酒 干白 干白葡萄酒 ~霞多丽 ~雷司令 ~长相思 | white wine, ~chardonnay, ~riesling, ~sauvignon blanc
    桃红葡萄酒 | rose wine
    起泡酒 气泡酒 起泡葡萄酒 | sparkling wine, ~prosecco
      香槟 香槟酒 | champagne
    冰酒 冰葡萄酒 | ice wine
    甜葡萄酒 贵腐酒 甜白 甜红 | dessert wine
    加强葡萄酒 ~波特酒 ~雪莉酒 ~味美思 | fortified wine, ~port wine, ~sherry, ~vermouth
  洋酒 烈酒 | spirits, hard liquor
    威士忌 威士忌酒 | whisky, whiskey, ~bourbon, ~single malt
    白兰地 ~干邑 ~人头马 ~轩尼诗 ~马爹利 | brandy, ~cognac
    伏特加 伏特加酒 | vodka
    朗姆酒 兰姆酒 | rum
    金酒 琴酒 杜松子酒 | gin
    龙舌兰酒 特基拉 ?龙舌兰 | tequila, mezcal
    利口酒 力娇酒 ~百利甜 ~野格 | liqueur
  黄酒 绍兴酒 老酒 加饭酒 ~女儿红 | huangjiu, yellow rice wine, shaoxing wine
    花雕酒 花雕 | huadiao wine
  米酒 糯米酒 | rice wine
    酒酿 醪糟 甜酒酿 江米酒 | fermented glutinous rice, jiuniang
    马格利 韩国米酒 | makgeolli
  清酒 日本酒 ~大吟酿 ~獭祭 | japanese sake, sake
  韩国烧酒 韩式烧酒 ~真露 | soju
  烧酎 | shochu
  果酒 水果酒 果味酒 | fruit wine
    梅酒 梅子酒 青梅酒 | plum wine, umeshu
    苹果酒 西打酒 | cider, hard cider
    杨梅酒 | bayberry wine
  桂花酒 桂花酿 | osmanthus wine
  鸡尾酒 预调酒 预调鸡尾酒 | cocktail, alcopop
  保健酒 养生酒 药酒 露酒 ~劲酒 | tonic wine, medicinal liquor
  奶酒 马奶酒 | milk wine, kumis
烟草制品 烟草 | tobacco product, tobacco
  香烟 卷烟 ?烟 | cigarette
  雪茄 雪茄烟 | cigar
  烟丝 | pipe tobacco, rolling tobacco
电子烟 电子雾化器 | electronic cigarette, e cigarette, vape, vape pen
烟弹 烟油 | vape pod, e liquid, vape juice | for electronic cigarette
烟具 | smoking accessory
  烟斗 | tobacco pipe, smoking pipe
  烟嘴 过滤烟嘴 | cigarette holder, cigarette filter
  烟盒 香烟盒 | cigarette case
  卷烟纸 烟纸 | rolling paper
  卷烟器 | cigarette roller
  雪茄剪 雪茄刀 | cigar cutter
  雪茄盒 雪茄保湿盒 | humidor
  水烟壶 | hookah, shisha
! 防水 补水 保水 锁水 吸水 缩水 脱水 漏水 排水 进水 出水 上水 下水 加水 储水 蓄水 沥水 滤水 净水 烧水 热水 冷水 温水 开水 喝水 潜水 涉水 戏水 玩水 跳水 山水 风水 薪水 口水 汗水 泪水 雨水 海水 淡水 流水 污水 废水 积水 浇水 喷水 洒水 抽水 节水 省水 泼水 拒水 亲水 注水 控水 隔水 挡水 止水 无水 缺水 自来水 | water resistant, water repellent, water based, water soluble, in water, under water
! 多汁 爆汁 榨汁 乳汁 胆汁 原汁 汤汁 餐饮 直饮 畅饮 即饮 | food grade
! 泡茶 喝茶 煮茶 沏茶 品茶 饮茶 敬茶 采茶 奉茶 下午茶 早茶 山茶 油茶 茶色 奶茶色 抹茶色 抹茶绿 咖啡色 咖啡因 拿铁色 | coffee color, tea tree, tea length
! 喝酒 饮酒 醒酒 解酒 敬酒 戒酒 酿酒 泡酒 温酒 调酒 品酒 下酒 醉酒 倒酒 分酒 斟酒 喜酒 酒店 酒吧 酒红 酒红色 红酒色 香槟色 香槟金 | alcohol free, wine red, champagne gold, for the sake of
! 油烟 无烟 戒烟 吸烟 抽烟 排烟 防烟 除烟 禁烟 少烟 点烟 冒烟 浓烟 二手烟 烟灰色 | smoke free
`;
