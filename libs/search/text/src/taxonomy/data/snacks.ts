/** Product types: snacks, sweets, bakery, ice cream, cereal and dairy. Model-written; `../parse-types.ts` describes the format. */
export const SNACKS = `
零食 休闲食品 休闲零食 小零食 零嘴 小食品 ?小吃 ?小食 零食小吃 休闲小食 休闲小吃 休食 零食类 小零嘴 零嘴儿 ~办公室零食 | snack, snack food, munchies | also food
  零食礼包 零食大礼包 零食礼盒 | snack box, snack gift box, snack hamper | or snack
  膨化食品 膨化零食 ?膨化 ~浪味仙 ~好多鱼 ~蔬菜园地 ~脆脆角 ~鸡味圈 ~麦烧 ~田园泡 ~猫耳朵 ~猫耳酥 ~小米酥 ~贝壳酥 ~牛仔棒 ~玉米泡 ~满地可 ~粟米脆 ~虾球酥 ?脆脆 ?脆条 ?脆圈 ?脆角 ?米果 | puffed snack, ?puff
    薯片 洋芋片 马铃薯片 ?土豆片 ~可比克 ~好友趣 ~薯愿 ~乐事无限 ~薯脆 ~薯格 ~脆薯 ~马铃薯脆片 | potato chip, potato crisp, crisps, chips, ~pringles
    薯条 ~薯条三兄弟 ~呀土豆 ~脆升升 ~薯棒 ~土豆条 ~马铃薯条 | potato stick, potato straw | or potato chip
    虾条 鲜虾条 ~虾味条 | prawn stick, shrimp stick | or puffed snack
    虾片 鲜虾片 龙虾片 | prawn cracker, shrimp chip, shrimp cracker | or prawn stick
    玉米片 玉米脆片 ~多力多滋 | tortilla chip, corn chip, nacho, ~doritos | or corn puff
    玉米脆 粟米条 玉米条 粟米棒 ~妙脆角 | corn puff, cheese puff, ~cheetos | or puffed snack
    爆米花 爆谷 苞米花 | popcorn
    锅巴 | crispy rice crust, guoba
    米饼 米果 ~雪饼 ~仙贝 ~米通 ~鲜贝米饼 ~大米饼 ~小小酥 ~香米饼 | rice cracker, senbei, rice cake
    洋葱圈 | onion ring snack, onion ring
    干脆面 点心面 干吃面 ~魔法士 ~掌心脆 ~拉面丸子 ~张君雅 ~香脆面 ~科学面 | crispy noodle snack, noodle snack
    米花糖 米花酥 | puffed rice treat, rice crispy treat
    糙米卷 米卷 | rice roll snack
  脆片 -脆 -脆片 -脆条 | crunchy snack, ?crisp
    果蔬脆 果蔬脆片 蔬果脆 蔬菜脆 果蔬干 蔬果干 蔬菜干 ~秋葵脆 ~香菇脆 ~藕脆 ~香芋片 ~芋头条 ~芋头片 ~紫薯片 ~红薯片 ~山药片 ~山药薄片 ~山药脆片 | vegetable chip, veggie chip, vegetable crisp
    水果脆 水果脆片 冻干水果 ~苹果脆 ~草莓脆 ~冻干草莓 ~冻干榴莲 ~黄桃脆 ~冻干无花果 | fruit crisp, freeze dried fruit, apple chip | also dried fruit | or crunchy snack
    椰子脆片 椰子片 椰片 椰子脆 | coconut chip
    馍片 烤馍片 烤馒头片 馍丁 | baked bun slice
  饼干 饼乾 饼干类 ~趣多多 ~好吃点 ~早餐饼 ~小熊饼 ~蘑古力 ~熊字饼 ~数字饼 ~牛乳饼 ~大饼干 ~小圆饼 ~焦糖饼 ~猴菇饼 ~闲趣 ~优冠 ~白色恋人 | biscuit, cookie | also flat cake
    曲奇 曲奇饼干 曲奇饼 | butter cookie, shortbread | or biscuit
    夹心饼干 夹心饼 ~奥利奥 ~果乐果香 ~王子夹心 ~夹心脆 ~注心饼干 | sandwich cookie, sandwich biscuit, ~oreo | or biscuit
    威化饼干 威化 威化饼 ~脆脆鲨 威化棒 威化卷 ~丽芝士 ~纳宝帝 ~巧心脆 | wafer, wafer biscuit
    咸饼干 薄脆饼干 薄脆饼 ?薄脆 脆饼 克力架 | cracker | or biscuit
      苏打饼干 梳打饼干 苏打饼 梳打饼 ~太平梳打 ~梳打 | soda cracker, saltine | or cracker
    消化饼干 消化饼 | digestive biscuit, graham cracker | or biscuit
    压缩饼干 压缩干粮 | compressed biscuit, hardtack, ration bar
    手指饼干 手指饼 | ladyfinger, finger biscuit | or biscuit
    饼干棒 涂层饼干 ~百醇 ~百奇 ~百力滋 ~格力高百醇 ~装饰饼干 ~炭烧棒 ~手指棒 | biscuit stick, breadstick, ~pocky | or biscuit
    蛋卷 鸡蛋卷 凤凰卷 蛋酥卷 | egg roll biscuit, wafer roll, egg roll
    小馒头 蛋奶小馒头 ~旺仔小馒头 | ball biscuit, egg boro
    椒盐卷饼 椒盐脆饼 碱水结 | pretzel
    姜饼 姜饼人 | gingerbread
    面包干 | rusk, crispbread, biscotti
    石头饼 石子馍 | stone baked flatbread
  坚果 干果 果仁 坚果炒货 坚果仁 | nut, tree nut
    混合坚果 每日坚果 什锦果仁 综合坚果 混合果仁 坚果混合装 ~沃隆 ~小黄袋 | mixed nut, trail mix | or nut
    核桃 胡桃 核桃仁 纸皮核桃 | walnut
    山核桃 小核桃 山核桃仁 | hickory nut | or pecan
    碧根果 长寿果 碧根果仁 | pecan | or hickory nut
    巴旦木 扁桃仁 巴旦木仁 巴达木 杏仁 ~南杏仁 ~北杏仁 | almond
    腰果 腰果仁 | cashew, cashew nut
    开心果 开心果仁 | pistachio
    夏威夷果 澳洲坚果 夏威夷果仁 | macadamia, macadamia nut
    榛子 榛果 榛子仁 榛仁 | hazelnut, filbert
    松子 松子仁 松仁 | pine nut
    板栗 栗子 板栗仁 栗仁 甘栗 甘栗仁 糖炒栗子 | chestnut
    鲍鱼果 巴西坚果 | brazil nut
    香榧 香榧子 | torreya nut
    花生 花生米 花生仁 落花生 ~黄飞红 ~花生豆 | peanut, groundnut
  炒货 | roasted seed | or nut
    瓜子 瓜子仁 ~五香瓜子 | snack seed | also nut
      葵花籽 葵花子 葵瓜子 香瓜子 葵花籽仁 | sunflower seed | or snack seed
      南瓜子 南瓜籽 南瓜籽仁 白瓜子 | pumpkin seed, pepita
      西瓜子 西瓜籽 黑瓜子 | watermelon seed
      吊瓜子 瓜蒌籽 | snake gourd seed
    兰花豆 ~怪味豆 ~怪味胡豆 ~茴香豆 ~蟹黄蚕豆 ~蟹黄味蚕豆 ~香酥蚕豆 | roasted broad bean
    香酥豆 蒜香青豆 蒜香豌豆 | roasted pea, wasabi pea
  干制零食 -干 -脯 | dried snack
    果干 水果干 | dried fruit
      葡萄干 提子干 | raisin, sultana
      芒果干 | dried mango
      蔓越莓干 | dried cranberry, craisin
      蓝莓干 | dried blueberry
      草莓干 | dried strawberry
      香蕉干 香蕉片 香蕉脆片 | banana chip, dried banana
      菠萝干 凤梨干 | dried pineapple
      榴莲干 | dried durian
      菠萝蜜干 | dried jackfruit
      苹果干 | dried apple
      桃干 黄桃干 | dried peach
      杏干 杏脯 | dried apricot
      无花果干 | dried fig
      猕猴桃干 奇异果干 | dried kiwi
      桑葚干 桑椹干 | dried mulberry
      西梅干 | prune, dried plum
      柿饼 柿子饼 柿子干 吊柿饼 | dried persimmon
      椰枣 | medjool date, ?date
    红薯干 地瓜干 番薯干 紫薯干 红薯条 地瓜条 | dried sweet potato
    肉干 肉脯 | jerky, dried meat | also meat snack
      牛肉干 风干牛肉 牛肉脯 ~牛肉粒 ~牛肉条 ~手撕牛肉 ~灯影牛肉 ~牦牛肉干 ~牛肉棒 ~牛肉棒棒 | beef jerky, biltong
      猪肉脯 猪肉干 猪肉铺 猪肉条 | pork jerky, bakkwa
  蜜饯 果脯 凉果 蜜饯果脯 果脯蜜饯 ~杨梅干 ~九制杨梅 ~九制陈皮 ~盐津桃肉 ~桃肉 ~芒果条 ~冬瓜糖 ~金桔干 ~甘草橄榄 ~无花果丝 ~盐津枣 | candied fruit, preserved fruit | also dried fruit | or dried fruit
    话梅 梅子 九制话梅 雪梅 梅饼 ~溜溜梅 ~乌梅 ~情人梅 ~话梅肉 ~梅肉干 ~梅片 ~梅条 ~陈皮梅 ~盐津梅 ~加应子 ~嘉应子 ~脆青梅 | preserved plum, salted plum | or candied fruit
    山楂零食 山楂制品 ~山楂棒 ~山楂棒棒糖 ~山楂羹 ~山楂汉堡 ~山楂丸 ~山楂脯 ~山楂糖 | hawthorn snack
      山楂片 山楂饼 | haw flake | or hawthorn snack
      山楂条 山楂糕 | hawthorn strip | or hawthorn snack
      果丹皮 山楂卷 | hawthorn roll, fruit leather, fruit roll | or hawthorn snack
      山楂球 雪球山楂 | hawthorn ball | or hawthorn snack
      冰糖葫芦 糖葫芦 | tanghulu
    蜜枣 阿胶枣 | candied jujube
    脆枣 香酥枣 脆冬枣 | crispy jujube
    枣夹核桃 红枣夹核桃 | walnut stuffed jujube
    奶枣 | milk coated jujube
    酸枣糕 酸角糕 果糕 | fruit paste candy
  肉类零食 肉食零食 肉类小吃 肉零食 ~鸡肉棒 ~手撕肉 ~手撕肉条 ~手撕鸭肉 ~蜀香牛肉 ~烤脖 ~小鸡腿 ~香辣鸡尖 | meat snack
    卤味零食 ?卤味 | braised snack | also deli food
      鸭脖 鸭脖子 | duck neck
      鸭舌 | duck tongue
      鸭锁骨 | duck collarbone
      泡椒凤爪 凤爪 ~无骨鸡爪 ~卤鸡爪 ~脱骨鸡爪 ~柠檬鸡爪 ~虎皮鸡爪 ~泡椒鸡爪 ~盐焗鸡爪 | chicken feet snack | also chicken feet
      卤蛋 乡巴佬蛋 ?铁蛋 | marinated egg, braised egg
    肉枣 肉肠粒 | sausage bite
    牛板筋 | beef tendon snack
    猪皮脆 猪油渣 脂渣 | pork rind, pork scratching
  海味零食 即食海味 海鲜零食 海产零食 ~鳕鱼丝 ~鳕鱼条 ~鱼肉棒 ~鱿鱼仔 ~鱿鱼足 ~香酥小黄鱼 ~手撕蟹柳 ~烤鱼丝 | seafood snack
    鱿鱼丝 手撕鱿鱼 鱿鱼条 鱿鱼片 | shredded squid, squid snack
    烤鱼片 鳕鱼片 鱼片干 | roasted fish fillet, fish jerky
    小鱼仔 鱼仔 毛毛鱼 香辣小鱼 | spicy fish snack
    鳕鱼肠 鱼肠 鱼肉肠 | fish sausage
    海苔 海苔片 海苔卷 海苔脆 即食紫菜 | seaweed snack, roasted seaweed, nori
  辣条 辣片 辣棒 调味面制品 大面筋 ~亲嘴烧 辣条类 ~小面筋 ~麻辣王子 ~大刀肉 ~臭干子 ~辣丝 ~香菇肥牛 ?面筋条 | spicy strip, latiao
  魔芋爽 素毛肚 魔芋零食 | konjac snack
  手撕素肉 素肉 素牛排 豆干零食 ?素毛肚 ?素牛肉 | soy jerky, tofu snack | or pressed tofu
  果冻 啫喱果冻 果冻爽 吸吸冻 蒟蒻果冻 ?蒟蒻 ~喜之郎 ~可吸冻 ~果汁冻 ~水果冻 ~梅冻 ~茶冻 ~椰果冻 ~酸奶冻 ~蜜桃冻 ~葡萄冻 ~乳酸冻 ?啫喱 | fruit jelly, jelly, jello, jelly cup
    龟苓膏 | guilinggao, herbal jelly | or grass jelly
  能量棒 谷物棒 燕麦棒 坚果棒 营养棒 ~麦片棒 ~巧克力燕麦棒 ~水果棒 ~谷物能量棒 | energy bar, cereal bar, granola bar, snack bar
    蛋白棒 | protein bar | or energy bar
    代餐棒 | meal replacement bar | or energy bar
  果肉条 水果条 果条 | fruit strip | or dried fruit
  糖渍椰果 椰果 椰果粒 | nata de coco
  素食零食 ~卤藕 ~卤藕片 ~泡椒笋尖 ~泡椒脆笋 ~麻辣土豆片 ~卤海带 | vegetable snack
槟榔 | betel nut, areca nut | also food
糖果 糖 -糖 糖果类 糖块 ~夹心糖 ~话梅糖 ~陈皮糖 ~秀逗 ~阿尔卑斯糖 ~瑞士糖 ~嗨啾 ~酸糖 ~口哨糖 ~玉米糖 ~黑糖话梅 | candy, sweets, confectionery, ?sweet | also snack
  巧克力 朱古力 巧克力块 巧克力棒 ~费列罗 ~士力架 巧克力制品 朱古力块 ~健达缤纷乐 ~缤纷乐 ~奇巧 ~脆香米 ~好时之吻 ~牛巧 | chocolate, chocolate bar, ~snickers, ~kitkat, ~ferrero rocher, ~toblerone, ~twix, ~maltesers
    黑巧克力 黑巧 | dark chocolate
    白巧克力 白巧 | white chocolate
    松露巧克力 松露形巧克力 | chocolate truffle | or chocolate
    生巧克力 生巧 | nama chocolate | or chocolate
    巧克力豆 ~麦丽素 ~MM豆 ~聪明豆 | chocolate drop, chocolate bean | or chocolate
    巧克力蛋 ~奇趣蛋 | chocolate egg
    酒心巧克力 酒心糖 | liqueur chocolate
  硬糖 硬质糖果 | hard candy, boiled sweet | or candy
  水果糖 果汁糖 果味糖 ~彩虹糖 | fruit candy, ~skittles | or candy
  软糖 凝胶糖果 橡皮糖 果汁软糖 ~QQ糖 ~小熊糖 ~果然多 ~酸Q糖 ~哈瑞宝 | gummy candy, gummy, gummy bear, jelly bean, soft candy, ~haribo, wine gum
  奶糖 牛奶糖 ~大白兔 ~悠哈 ~特浓牛奶糖 | milk candy
  太妃糖 | toffee, fudge, ?caramel | or milk candy
  棒棒糖 波板糖 ~真知棒 ~珍宝珠 | lollipop, lolly, ~chupa chups
  棉花糖 | marshmallow, cotton candy, candy floss
  口香糖 香口胶 胶基糖果 ?木糖醇 ~益达 ~炫迈 香口珠 | chewing gum, ?gum
    泡泡糖 ~比巴卜 ~大大卷 | bubble gum | or chewing gum
  薄荷糖 清口糖 ~荷氏 ~嘀嗒糖 | mint candy, breath mint, mints, ~mentos, ~tic tac
  润喉糖 喉糖 枇杷糖 梨膏糖 ~金嗓子 ~喉宝 ~利口乐 | throat lozenge, cough drop, lozenge | or sore throat medicine
  压片糖果 压片糖 | pressed candy
  牛轧糖 牛扎糖 | nougat | or snowflake crisp
  酥糖 酥心糖 | crisp candy, ?brittle
    花生糖 花生酥 | peanut brittle | or crisp candy
    芝麻糖 芝麻酥 | sesame candy | or crisp candy
    龙须酥 龙须糖 | dragon beard candy
  跳跳糖 | popping candy
  椰子糖 | coconut candy
  姜糖 姜汁糖 | ginger candy
  咖啡糖 | coffee candy
  甘草糖 | licorice, liquorice
  高粱饴 | sorghum candy
  喜糖 | wedding candy | or candy
烘焙食品 烘焙糕点 ?烘焙 ?烘培 面包糕点 面包蛋糕 糕点面包 烘焙类 西点烘焙 | baked goods, bakery | also food
  面包 面包类 ~小面包 ~奶棒 ~肉松卷 ~肉松包 ~奶酪包 ~脏脏包 ~海盐卷 ~肉桂卷 ~奶香包 ~豆乳餐包 ~口袋面包 ~菠萝油 ~椰蓉包 ~醇熟 ~黄油卷 | bread, ?loaf | also snack
    吐司 ?土司 吐司面包 切片面包 面包片 方包 | sliced bread, ?toast, sandwich bread | or bread
    法棍 法棍面包 法式长棍 | baguette
    欧包 欧式面包 软欧包 恰巴塔 | artisan bread, sourdough, ciabatta | or bread
    牛角包 可颂 羊角面包 牛角面包 羊角包 | croissant
    贝果 贝果面包 | bagel
    餐包 小餐包 | bread roll, dinner roll, ?bun | or bread
    菠萝包 | pineapple bun
    碱水面包 碱水包 | pretzel bread
    列巴 大列巴 | russian bread | or bread
    手撕面包 手撕包 | pull apart bread | or bread
    汉堡胚 汉堡面包 汉堡坯 热狗面包 | burger bun, hamburger bun, hot dog bun
  糕点 点心 糕饼 西点 ?茶点 糕 -糕 糕点类 中式糕点 中式点心 小点心 ~芡实糕 ~山药糕 ~马蹄糕 ~豌豆黄 ~米花糕 ~蜜三刀 ~京八件 ~麻饼 ~芝麻饼 ~太阳饼 ~牛舌饼 | pastry | also snack
    蛋糕 小蛋糕 ~半熟芝士 ~肉松小贝 ~盒子蛋糕 ~玛德琳 ~费南雪 ~软华夫 ~Q蒂 ~脆皮蛋糕 | cake | also dessert
      生日蛋糕 | birthday cake
      芝士蛋糕 奶酪蛋糕 乳酪蛋糕 巴斯克蛋糕 | cheesecake
      慕斯蛋糕 ?慕斯 | mousse cake | or cake
      千层蛋糕 榴莲千层 | crepe cake, mille crepe
      提拉米苏 | tiramisu
      瑞士卷 蛋糕卷 虎皮卷 | swiss roll, cake roll | or cake
      纸杯蛋糕 杯子蛋糕 | cupcake | or cake
      玛芬 马芬 麦芬 | muffin | or cupcake
      布朗尼 | brownie
      鸡蛋糕 槽子糕 海绵蛋糕 ~戚风蛋糕 ~戚风 ~蒸蛋糕 ~古早蛋糕 ~长崎蛋糕 ~纯蛋糕 ~云蛋糕 | sponge cake, chiffon cake | or cake
      枣糕 红枣糕 枣泥蛋糕 | jujube cake
    夹心派 ?派 -派 ~苹果派 ~香芋派 ~草莓派 ~菠萝派 | pie, snack cake
      蛋黄派 | custard pie | or pie
      巧克力派 ~好丽友派 | choco pie, chocolate pie | or pie
    蛋挞 葡式蛋挞 葡挞 -挞 | egg tart, ?tart, custard tart
    泡芙 | cream puff, profiterole, eclair
    甜甜圈 多拿滋 | doughnut, donut
    马卡龙 | macaron, macaroon
    华夫饼 格子饼 | waffle
    铜锣烧 | dorayaki
    司康 司康饼 | scone
    麻薯 麻糬 ~雪媚娘 ~糯米糍 ?大福 ~糯米团 ~草饼 | mochi, daifuku
    青团 艾草青团 清明果 | qingtuan, green rice ball
    月饼 中秋月饼 ~蛋黄莲蓉 ~双黄白莲蓉 ~流心奶黄 | mooncake
      冰皮月饼 | snow skin mooncake | or mooncake
    酥饼 酥点 酥 -酥 | flaky pastry | also flat cake
      蛋黄酥 | egg yolk pastry
      凤梨酥 菠萝酥 | pineapple cake
      桃酥 核桃酥 | walnut cookie
      雪花酥 | snowflake crisp | or nougat
      蝴蝶酥 | palmier
      千层酥 拿破仑酥 | puff pastry, mille feuille
      榴莲酥 榴莲饼 | durian pastry
      老婆饼 | wife cake, sweetheart cake
      鲜花饼 玫瑰饼 玫瑰花饼 | rose pastry, flower cake
      肉松饼 | pork floss pastry
      板栗饼 板栗酥 栗子饼 | chestnut pastry
      绿豆饼 绿豆酥 | mung bean pastry | or mung bean cake
      杏仁饼 | almond cookie
    沙琪玛 萨其马 沙其马 萨琪玛 | sachima
    麻花 小麻花 | fried dough twist, mahua
    江米条 | glutinous rice stick
    绿豆糕 绿豆冰糕 | mung bean cake | or mung bean pastry
    桂花糕 | osmanthus cake
    米糕 发糕 | steamed rice cake
    云片糕 桃片糕 | cloud slice cake
    茯苓饼 茯苓夹饼 茯苓糕 八珍糕 | poria cake
    驴打滚 | bean flour rice roll
    羊羹 | yokan
    松饼 美式松饼 班戟 可丽饼 ~舒芙蕾 | pancake, crepe, hotcake | or waffle
饼类 ?饼 -饼 | flat cake | also food
甜品 甜点 ?甜食 ?糖水 ~冰粉 ~西米露 ~绿豆沙 ~绿豆汤 ~红豆汤 ~莲子羹 ~椰奶冻 ~奶冻 ~椰子冻 ~芋圆捞 ~水果捞 ~杏仁豆腐 ~清补凉 | dessert | also food
  布丁 | pudding, flan, custard | or fruit jelly
  双皮奶 姜撞奶 | milk pudding | or pudding
  烧仙草 仙草冻 | grass jelly | or guilinggao
  杨枝甘露 | mango pomelo sago
  银耳羹 银耳汤 | snow fungus soup
冰淇淋 冰激凌 冰淇凌 冰激淋 雪糕 冰品 冷冻饮品 ?冷饮 ~哈根达斯 ~梦龙 冰淇林 冰琪淋 冰麒麟 雪糕类 ~巧乐兹 ~苦咖啡雪糕 ~千层雪 ~八喜 ~钟薛高 ~绮炫 ~东北大板 ~小布丁 ~雪糍 ~圣代 ~三色杯 ~冰砖 ~奶砖 | ice cream, gelato, sundae, ~magnum bar, ~haagen dazs | also dessert, frozen food
  冰棍 冰棒 棒冰 冰棍儿 雪条 棒棒冰 碎碎冰 ~冰工厂 ~绿色心情 ~绿舌头 ~旺旺冻痴 ~冻痴 ~绿豆冰 ~红豆冰 ~菠萝冰 ~果汁冰 ~吸吸冰 | ice pop, popsicle, ice lolly | or ice cream
  甜筒 ?蛋筒 脆筒 ~可爱多 | ice cream cone | or ice cream
  雪葩 雪泥 ~冰沙 ~沙冰 ~刨冰 ~绵绵冰 | sorbet, sherbet | or ice cream
麦片 早餐谷物 谷物麦片 谷物早餐 即食谷物 | breakfast cereal, cereal | also food, drink to brew
  燕麦片 即食燕麦 纯燕麦片 麦皮 ?燕麦 快熟燕麦 燕麦麦片 ~牛奶燕麦片 ~营养麦片 ~燕麦麸皮 | oatmeal, rolled oats, porridge oats, instant oats, ?oats | or breakfast cereal
  水果麦片 坚果麦片 烘焙麦片 烤燕麦 燕麦脆 格兰诺拉 | granola, muesli | or breakfast cereal
  谷物圈 麦圈 谷物脆 早餐玉米片 粟米片 | cereal loop, cornflakes | or breakfast cereal
蜂蜜 蜜糖 蜂糖 土蜂蜜 百花蜜 ~洋槐蜜 ~槐花蜜 ~枣花蜜 ~椴树蜜 ~荔枝蜜 ~荆条蜜 | honey | also food, drink to brew
  蜂巢蜜 巢蜜 | comb honey, honeycomb | or honey
乳制品 奶制品 乳品 奶品 乳品类 奶类 乳类 牛奶乳品 低温乳品 奶食品 | dairy product, ?dairy | also food
  牛奶 牛乳 奶 -奶 液态奶 | milk, cow milk | also beverage
    纯牛奶 纯奶 纯牛乳 灭菌乳 常温奶 ~特仑苏 ~金典 白奶 ~舒化奶 ~脱脂奶 ~低脂奶 ~高钙奶 ~有机奶 ~利乐枕 ~无菌砖 ~全脂奶 | plain milk, pure milk, uht milk, long life milk | or milk
    鲜牛奶 鲜奶 鲜牛乳 巴氏奶 巴氏杀菌乳 高温杀菌乳 低温奶 巴氏鲜奶 巴氏杀菌奶 冷藏奶 ~每日鲜语 ~优倍 ~悦鲜活 ~鲜博士 | fresh milk, pasteurized milk | or milk
    调制乳 风味奶 风味牛奶 调味奶 调制牛奶 调制奶 ~早餐奶 ~甜牛奶 ~旺仔牛奶 ~QQ星 ~未来星 ~谷粒多 ~麦香奶 ~红枣奶 ~可可奶 ~巧克力奶 ~香蕉牛奶 ~核桃早餐奶 ~黑谷奶 | flavored milk, flavoured milk | or milk
    水牛奶 水牛乳 | buffalo milk | or milk
  羊奶 山羊奶 羊乳 | goat milk
  骆驼奶 驼奶 驼乳 | camel milk
  酸奶 酸牛奶 酸乳 酸牛乳 发酵乳 风味发酵乳 风味酸乳 风味酸奶 优格 优酪乳 ~安慕希 ~纯甄 ~莫斯利安 酸奶类 风味酸牛奶 风味酸牛乳 发酵奶 ~畅轻 ~冠益乳 ~碧悠 ~简醇 ~大果粒 ~一只小酸牛 ~开啡尔 ~畅优 ~益消 ~八连杯 ~酸奶杯 | yogurt, yoghurt, yogourt, ~skyr, ~activia
    希腊酸奶 希腊式酸奶 | greek yogurt, greek yoghurt | or yogurt
    老酸奶 凝固型酸奶 | set yogurt | or yogurt
    开菲尔 | kefir | or yogurt
  奶酪 芝士 起司 乳酪 干酪 再制干酪 起士 ~车达 ~切达 ~帕玛森 ~奶酪杯 ~芝士块 ~乳酪块 | cheese, ~cheddar, ~parmesan, ~brie, ~gouda, ~feta, ~camembert, ~ricotta
    奶酪棒 芝士棒 奶酪条 | cheese stick, string cheese | also snack
    芝士片 奶酪片 起司片 | cheese slice, sliced cheese | or cheese
    马苏里拉 马苏里拉奶酪 马苏里拉芝士 芝士碎 奶酪碎 | mozzarella, shredded cheese | or cheese
    奶油奶酪 奶油芝士 ~马斯卡彭 | cream cheese, ~mascarpone
    芝士粉 奶酪粉 | grated cheese, cheese powder
  黄油 牛油 白脱 动物黄油 | butter
    酥油 | ghee | or butter
  奶油 淡奶油 稀奶油 鲜奶油 忌廉 | dairy cream, whipping cream, heavy cream, whipped cream, ?cream
    酸奶油 | sour cream
  炼乳 炼奶 | condensed milk
  淡奶 淡炼乳 ?花奶 | evaporated milk
  奶片 奶贝 牛奶片 | milk tablet | also snack
  奶疙瘩 酸奶疙瘩 ~奶豆腐 ~奶条 ~奶皮子 ~奶酥 ~奶嚼口 | dried milk curd | also snack
  酸奶块 冻干酸奶 炒酸奶 | yogurt bite | also snack
  奶粉 乳粉 牛奶粉 调制乳粉 | milk powder, powdered milk, dry milk
    羊奶粉 羊乳粉 | goat milk powder
    骆驼奶粉 驼奶粉 驼乳粉 | camel milk powder
    婴儿奶粉 婴幼儿奶粉 配方奶粉 配方奶 宝宝奶粉 婴幼儿配方奶粉 婴儿配方奶粉 幼儿配方奶粉 幼儿奶粉 婴配粉 婴配奶粉 较大婴儿配方奶粉 ~星飞帆 ~金领冠 ~启赋 ~皇家美素佳儿 ~蓝臻 ~菁挚 | infant formula, baby formula, baby milk powder, formula milk, ?formula, ~enfamil, ~similac, ~aptamil
! 血糖 无糖 低糖 少糖 含糖 控糖 减糖 零糖 0糖 加糖 免糖 抗糖 降糖 戒糖 半糖 全糖 微糖 高糖 代糖 多糖 乳糖 蔗糖 焦糖 尿糖 糖尿病 糖果色 焦糖色 | sugar free, candy color, sweet dreams, home sweet home
! 奶奶 喂奶 断奶 催奶 下奶 吸奶 挤奶 储奶 温奶 暖奶 冲奶 泡奶 调奶 吐奶 呛奶 溢奶 涨奶 夜奶 回奶 热奶 二奶 师奶 奶白 奶油色 奶油风 奶油白 奶油黄 牛奶丝 牛奶绒 牛奶白 | dairy free, milk white
! 糟糕 香酥 松酥 酥脆 香脆 清脆 爽脆 干脆 松脆 甜脆 鲜脆 铁饼 画饼 胸脯 鸡脯 | gluten free
! 速干 快干 风干 烘干 晒干 晾干 吹干 甩干 拧干 擦干 沥干 冻干 半干 不干 防干 易干 若干 树干 骨干 躯干 主干 能干 口干 眼干 | quick dry
! 学院派 流派 气派 门派 帮派 正派 反派 海派 树莓派 指派 分派 印象派 | pie chart, up to date, release date, expiry date
! 巧克力色 胡桃色 胡桃木 黑胡桃 核桃木 栗子色 板栗色 马卡龙色 果冻色 蜂蜜色 杏仁色 | honeycomb pattern, walnut finish, walnut wood, chocolate brown
`;
