/** Product types: soft drinks, tea, coffee, alcohol and tobacco. Model-written; `../parse-types.ts` describes the format. */
export const DRINKS = `
酒水饮料 酒水饮品 饮料酒水 酒饮 | drinks and alcohol | also food
冲调食品 冲调 冲调品 冲饮 冲饮品 冲调饮品 冲泡饮品 冲饮谷物 | drink to brew | also food
  固体饮料 速溶饮品 ~菊花晶 ~山药粉 ~薏米粉 ~红枣粉 ~芝麻粉 ~黑芝麻粉 ~燕麦糊 ~花生糊 ~奶昔粉 | drink mix, powdered drink, instant drink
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
    奶茶粉 速溶奶茶 | milk tea powder
饮料 饮品 软饮料 软饮 水饮 -饮 饮料类 喝的 即饮饮料 瓶装饮料 ?冷饮 | beverage, drink, soft drink | also drinks and alcohol
  饮用水 瓶装水 包装饮用水 ?水 喝的水 瓶装饮用水 | drinking water, bottled water, ?water
    矿泉水 天然矿泉水 天然水 饮用天然水 山泉水 ~矿物质水 饮用天然矿泉水 天然饮用水 ?泉水 ~冰川水 | mineral water, spring water | or drinking water
    纯净水 饮用纯净水 蒸馏水 纯水 饮用纯水 ~凉白开 ~熟水 | purified water, distilled water | or drinking water
    桶装水 | water cooler refill, bulk drinking water | or drinking water
  苏打水 梳打水 苏打水饮料 | soda water, club soda | or sparkling water
  气泡水 汽泡水 苏打气泡水 含气矿泉水 ~巴黎水 | sparkling water, seltzer, carbonated water, ~perrier | or soda water
  碳酸饮料 汽水 ~雪碧 ~芬达 ~美年达 ~七喜 碳酸饮品 汽水饮料 碳酸汽水 ~大窑 ~健力宝 ~怡泉 | carbonated drink, soda, fizzy drink, soda pop, ~sprite, ~fanta, ~7up, ~dr pepper, ~mountain dew
    可乐 ~可口可乐 ~百事可乐 肥宅水 快乐水 肥宅快乐水 可乐汽水 可乐型汽水 ~健怡 ~非常可乐 | cola, coke, ~coca cola, ~pepsi, ~diet coke
    汤力水 通宁水 | tonic water
    盐汽水 | salt soda | or carbonated drink
    姜汁汽水 干姜水 | ginger ale, ginger beer
    沙士 | root beer, sarsaparilla
    格瓦斯 | kvass
  果汁 果汁饮料 果蔬汁 水果汁 蔬果汁 纯果汁 鲜榨果汁 果汁饮品 复合果汁 -汁 果汁类 果蔬汁饮料 浓缩果汁 ~农夫果园 ~每日C ~纯果乐 ~果缤纷 ~石榴汁 ~蓝莓汁 ~荔枝汁 ~西瓜汁 ~杨梅汁 ~草莓汁 ~猕猴桃汁 ~甘蔗汁 ~百香果汁 ~芭乐汁 | juice, fruit juice, juice drink
    橙汁 橙子汁 柳橙汁 鲜橙汁 ~果粒橙 ~鲜橙多 | orange juice
    苹果汁 | apple juice
    葡萄汁 | grape juice
    桃汁 水蜜桃汁 蜜桃汁 桃子汁 | peach juice
    芒果汁 | mango juice
    梨汁 雪梨汁 ~冰糖雪梨 ~小吊梨汤 ~梨汤 | pear juice
    柠檬汁 | lemon juice
    西柚汁 葡萄柚汁 ~柚子汁 ~双柚汁 | grapefruit juice
    菠萝汁 凤梨汁 | pineapple juice
    西梅汁 | prune juice
    山楂汁 ~山楂树下 ~山楂露 ~山楂饮 | hawthorn juice
    沙棘汁 沙棘原浆 | sea buckthorn juice
    蔓越莓汁 | cranberry juice
    蔬菜汁 | vegetable juice
      番茄汁 西红柿汁 | tomato juice
      胡萝卜汁 | carrot juice
      玉米汁 | corn juice
    果昔 思慕雪 | smoothie | or juice
  果味饮料 风味饮料 果味水 水果饮料 果味饮品 ~水溶C100 ~水溶C ~海之言 ~沁柠水 ~沁桃水 ~水动乐 ~果子露 ~果粒爽 ~椰果饮料 ~芦荟饮料 ~马蹄爽 ~冰糖柠檬 | fruit drink, flavored water | or juice
    柠檬水 柠檬饮料 | lemonade
  酸梅汤 酸梅汁 乌梅汁 | sour plum drink
  果醋 果醋饮料 苹果醋饮料 苹果醋 | vinegar drink, drinking vinegar
  椰子水 椰青水 | coconut water | or coconut milk drink
  茶饮料 茶饮 即饮茶 茶饮品 ~东方树叶 茶类饮料 瓶装茶 ~茶π ~小茗同学 ~茉莉蜜茶 ~茉莉清茶 ~茉莉柚茶 ~青梅绿茶 ~蜂蜜绿茶 ~燃茶 ~纤茶 ~淳茶舍 ~茶里王 ~无糖茶 ~康师傅绿茶 ~统一绿茶 ~三得利乌龙茶 ~绿茶饮料 ~红茶饮料 ~乌龙茶饮料 ~花茶饮料 ~果茶饮料 ~冬瓜茶 | tea drink, bottled tea, ready to drink tea | also tea
    冰茶 | iced tea, ice tea | or tea drink
      冰红茶 | iced black tea | or iced tea
      冰绿茶 | iced green tea | or iced tea
    柠檬茶 | lemon tea | or iced tea
    凉茶 ~王老吉 ~加多宝 凉茶饮料 凉茶植物饮料 ~和其正 | herbal tea drink, cooling tea
    康普茶 | kombucha
  奶茶 乳茶 牛乳茶 奶茶饮料 ~香飘飘 奶茶饮品 ~优乐美 ~奶绿 | milk tea
    珍珠奶茶 波霸奶茶 | bubble tea, boba tea, boba | or milk tea
  功能饮料 功能性饮料 维生素饮料 ~脉动 ~维他命水 ~维生素水 ~力量帝 | functional drink, vitamin water
    能量饮料 ~红牛 ~东鹏特饮 ~魔爪 维生素功能饮料 ~乐虎 ~体质能量 ~力保健 | energy drink, ~red bull, ~monster energy | or functional drink
    运动饮料 电解质水 电解质饮料 ~佳得乐 ~宝矿力 ~尖叫饮料 ~补水啦 | sports drink, electrolyte drink, ~gatorade, ~powerade, ~pocari sweat | or functional drink
  含乳饮料 乳饮料 乳饮品 牛奶饮品 牛奶饮料 奶饮料 ~营养快线 ~AD钙奶 ~优酸乳 ~酸酸乳 乳饮 乳酸饮料 配制型含乳饮料 ~真果粒 ~爽歪歪 ~小洋人妙恋 ~妙恋 ~果粒奶优 ~O泡果奶 ~果奶 ~AD钙 ~李子园 | milk drink, dairy drink | also dairy product | or flavored milk
    乳酸菌饮料 乳酸菌饮品 ?乳酸菌 乳酸菌乳饮品 ?活性乳酸菌 益生菌饮料 ~养乐多 ~益力多 乳酸菌水 乳酸菌奶 ~优益C ~每益添 ~胃动力 ~津威 ~可尔必思 | probiotic drink, cultured milk drink, ~yakult | or yogurt drink
    酸奶饮品 酸奶饮料 | yogurt drink, drinking yogurt | or yogurt
    奶昔 | milkshake
  植物蛋白饮料 植物奶 植物蛋白饮品 | plant milk, plant based milk, non dairy milk
    豆奶 豆浆 豆乳 ~维他奶 ~豆本豆 豆奶饮料 豆浆饮料 ~黑豆奶 ~黑豆浆 | soy milk, soya milk
    椰汁 椰奶 椰子汁 椰乳 生椰乳 厚椰乳 椰子奶 生榨椰汁 椰汁饮料 | coconut milk drink, coconut milk, coconut juice
    燕麦奶 燕麦乳 燕麦饮 | oat milk
    杏仁露 杏仁奶 巴旦木奶 ~承德露露 | almond milk
    核桃乳 核桃露 核桃奶 ~六个核桃 | walnut milk | or peanut milk
    花生奶 花生牛奶 花生露 | peanut milk | or walnut milk
    米露 米乳 | rice milk
  植物饮料 养生水 草本饮料 红豆薏米水 | botanical drink
食用冰 食用冰块 冰杯 ?冰块 | edible ice, ?ice cube | also food
茶 -茶 | tea | also food
  花草茶 草本茶 养生茶 代用茶 | herbal tea, tisane, herbal infusion, ?infusion | also drink to brew | or scented tea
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
  茶叶 茗茶 散茶 干茶 ~春茶 ~明前茶 ~口粮茶 | tea leaf, loose leaf tea, loose tea
    绿茶 ~雀舌 ~竹叶青 ~六安瓜片 ~太平猴魁 ~云雾茶 | green tea, ~sencha
      龙井 龙井茶 | longjing, dragon well tea | or green tea
      碧螺春 | biluochun | or green tea
      毛尖 毛尖茶 | maojian | or green tea
      毛峰 毛峰茶 | maofeng | or green tea
      安吉白茶 | anji white tea
      抹茶 抹茶粉 | matcha, matcha powder
    红茶 ~祁红 ~大吉岭 | black tea, ~english breakfast, ~darjeeling, ~assam tea, ~ceylon tea, breakfast tea, ~chai
      金骏眉 | jinjunmei | or black tea
      正山小种 小种红茶 | lapsang souchong | or black tea
      滇红 滇红茶 | dianhong | or black tea
      伯爵茶 伯爵红茶 | earl grey, earl grey tea | or black tea
    乌龙茶 青茶 ?乌龙 ~冻顶乌龙 | oolong tea, oolong
      铁观音 | tieguanyin
      岩茶 武夷岩茶 肉桂茶 水仙茶 | rock tea | or oolong tea
        大红袍 | dahongpao | or rock tea
      单丛茶 单丛 单枞 凤凰单丛 凤凰单枞 ~鸭屎香 | dancong | or oolong tea
    黑茶 ~六堡茶 ~茯茶 ~茯砖茶 ~藏茶 | dark tea
      普洱茶 普洱 七子饼茶 七子饼 | puer tea, puer, pu erh, pu erh tea
        生普 普洱生茶 生茶 | raw puer | or puer tea
        熟普 普洱熟茶 熟茶 | ripe puer | or puer tea
        小青柑 柑普茶 陈皮普洱 | tangerine puer
    白茶 ~白毫银针 ~寿眉 ~贡眉 | white tea
    黄茶 ~君山银针 | yellow tea
    花茶 | scented tea, flower tea | or herbal tea
      茉莉花茶 茉莉茶 ?香片 | jasmine tea
      菊花茶 胎菊 贡菊 杭白菊 金丝皇菊 | chrysanthemum tea | also herbal tea
      玫瑰花茶 玫瑰茶 | rose tea | also herbal tea
      桂花茶 | osmanthus tea
      金银花茶 金银花 | honeysuckle tea | also herbal tea
      洛神花茶 洛神花 玫瑰茄 | hibiscus tea | also herbal tea
      洋甘菊茶 | chamomile tea | also herbal tea
    玄米茶 | genmaicha
    茶饼 饼茶 茶砖 砖茶 沱茶 紧压茶 | compressed tea, tea cake, tea brick | or tea leaf
    袋泡茶 茶包 | tea bag | also drink to brew | or tea leaf
咖啡 | coffee | also food
  咖啡豆 | coffee bean, whole bean coffee
  咖啡粉 研磨咖啡 现磨咖啡粉 | ground coffee | also drink to brew | or drip bag coffee
  速溶咖啡 即溶咖啡 三合一咖啡 速溶咖啡粉 ~雀巢醇品 ~二合一咖啡 ~咖啡条 | instant coffee | also drink to brew
    冻干咖啡 冻干咖啡粉 | freeze dried coffee | or instant coffee
    白咖啡 | white coffee | or instant coffee
  挂耳咖啡 滤挂咖啡 滤泡式咖啡 ?挂耳 | drip bag coffee, drip coffee, coffee bag | also drink to brew | or ground coffee
  胶囊咖啡 咖啡胶囊 | coffee capsule, coffee pod, k cup
  咖啡液 浓缩咖啡液 咖啡原液 | coffee concentrate | also drink to brew | or instant coffee
  即饮咖啡 咖啡饮料 咖啡饮品 瓶装咖啡 罐装咖啡 ~丝滑拿铁 ~星冰乐 ~贝纳颂 ~星倍醇 | ready to drink coffee, iced coffee, canned coffee | also beverage
  黑咖啡 美式咖啡 纯咖啡 黑咖 | black coffee, americano | or coffee
  拿铁 拿铁咖啡 | latte | or coffee
  卡布奇诺 | cappuccino | or coffee
  摩卡咖啡 ?摩卡 | mocha coffee, ?mocha | or coffee
  意式浓缩咖啡 浓缩咖啡 | espresso | or coffee
  冷萃咖啡 | cold brew coffee, cold brew | or coffee
咖啡伴侣 奶精 植脂末 奶球 奶精球 | coffee creamer, creamer | for coffee | also food
酒 酒类 酒水 酒精饮料 -酒 酒品 酒水类 | alcoholic drink, alcoholic beverage, liquor, booze, ?alcohol | also drinks and alcohol
  白酒 烧酒 粮食酒 纯粮酒 白干 老白干 ~茅台 ~五粮液 ~剑南春 ~汾酒 ~泸州老窖 ~国窖 ~梦之蓝 ~海之蓝 ~天之蓝 ~牛栏山 ~江小白 ~郎酒 ~习酒 ~西凤酒 ~古井贡 ~水井坊 ~舍得酒 ~酒鬼酒 ~口子窖 ~老村长 ~小郎酒 ~特曲 ~头曲 ~老窖 ~飞天茅台 ~青花郎 ~红花郎 | baijiu, chinese liquor, ~moutai
    酱香型白酒 酱香酒 酱酒 酱香白酒 | sauce aroma baijiu | or baijiu
    二锅头 | erguotou | or baijiu
    高粱酒 | sorghum liquor, kaoliang | or baijiu
    青稞酒 | highland barley liquor
  啤酒 -啤 ~扎啤 ~生啤 ~纯生 啤酒类 ~勇闯天涯 ~青岛纯生 ~青啤 ~哈啤 ~燕京U8 ~大乌苏 ~黄啤 ~冰啤 | beer, ~lager, ~pilsner, ~budweiser, ~heineken
    精酿啤酒 ?精酿 | craft beer, ?ale, ~ipa | or beer
    白啤 白啤酒 小麦啤酒 | wheat beer | or beer
    黑啤 黑啤酒 世涛 | dark beer, ?stout
    果啤 果味啤酒 菠萝啤 | fruit beer, shandy
  葡萄酒 | wine, grape wine
    红酒 红葡萄酒 干红 干红葡萄酒 ~赤霞珠 ~梅洛 ~黑皮诺 ~西拉 ~拉菲 红餐酒 | red wine, ~cabernet sauvignon, ~merlot, ~pinot noir, ~shiraz, ~malbec, ~rioja, ~chianti, ~syrah, ~zinfandel, ~barolo, claret | or wine
    白葡萄酒 干白 干白葡萄酒 ~霞多丽 ~雷司令 ~长相思 白餐酒 | white wine, ~chardonnay, ~riesling, ~sauvignon blanc, ~pinot grigio, ~pinot gris, ~chablis, ~chenin blanc
    桃红葡萄酒 | rose wine
    起泡酒 气泡酒 起泡葡萄酒 汽酒 | sparkling wine, ~prosecco, ~cava, ~cremant, ?bubbly
      香槟 香槟酒 | champagne | or sparkling wine
    冰酒 冰葡萄酒 | ice wine | or wine
    甜葡萄酒 贵腐酒 甜白 甜红 | dessert wine | or wine
    加强葡萄酒 ~波特酒 ~雪莉酒 ~味美思 | fortified wine, ~port wine, ~sherry, ~vermouth
  洋酒 烈酒 | spirits, hard liquor
    威士忌 威士忌酒 | whisky, whiskey, ~bourbon, ~single malt, ~scotch whisky
    白兰地 ~干邑 ~人头马 ~轩尼诗 ~马爹利 | brandy, ~cognac
    伏特加 伏特加酒 | vodka
    朗姆酒 兰姆酒 | rum
    金酒 琴酒 杜松子酒 | gin
    龙舌兰酒 特基拉 ?龙舌兰 | tequila, mezcal
    利口酒 力娇酒 ~百利甜 ~野格 | liqueur
  黄酒 绍兴酒 ?老酒 加饭酒 ~女儿红 | huangjiu, yellow rice wine, shaoxing wine
    花雕酒 花雕 | huadiao wine | or huangjiu
  米酒 糯米酒 | rice wine | or fermented glutinous rice
    马格利 韩国米酒 | makgeolli | or rice wine
  清酒 日本酒 ~大吟酿 ~獭祭 | japanese sake, ?sake
  韩国烧酒 韩式烧酒 ~真露 | soju
  烧酎 | shochu | or soju
  果酒 水果酒 果味酒 | fruit wine
    梅酒 梅子酒 青梅酒 | plum wine, umeshu | or fruit wine
    苹果酒 西打酒 | cider, hard cider
    杨梅酒 | bayberry wine | or fruit wine
  桂花酒 桂花酿 | osmanthus wine
  鸡尾酒 预调酒 预调鸡尾酒 ~RIO微醺 ~强爽 ~和乐怡 | cocktail, alcopop
  保健酒 养生酒 药酒 露酒 ~劲酒 | tonic wine, medicinal liquor
  奶酒 马奶酒 | milk wine, kumis
酒酿 醪糟 甜酒酿 江米酒 | fermented glutinous rice, jiuniang | also food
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
! 啤酒肚 酒精度
! 烟台 烟台市 茅台镇 茅台村 酒泉 酒泉市 茶陵 茶卡 茶山镇 普洱市 龙井村 龙井市 天水市 丽水市 衡水市 赤水市 陵水 彭水 邻水县 泗水 沂水 涟水 溧水 浠水 修水县 习水县 吉水县 建水县 三水区 白水县
`;
