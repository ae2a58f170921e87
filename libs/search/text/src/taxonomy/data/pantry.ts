/** Product types: grain, noodles, oil, seasoning, dried goods, tins and baking supplies. Model-written; `../parse-types.ts` describes the format. */
export const PANTRY = `
食品 食物 吃的 ?美食 ?食材 | food, grocery, groceries
粮油 米面粮油 粮油米面 粮油类 米面 米面油 粮油米面类 | staple food | also pantry staple
粮食 ?谷物 ?主食 | food grain, ?grain | also staple food
  大米 米 白米 稻米 ~香米 ~粳米 ~籼米 ~珍珠米 ~稻花香 ~长粒香 ~丝苗米 ~油粘米 ~猫牙米 ~秋田小町 ~越光米 ~胚芽米 ~贡米 ~寿司米 ~茉莉香米 ~小町米 ~泰国香米 ~软香米 ~油粘 ~银针米 ~丝苗 ~长粒米 ~圆粒米 ~蟹田米 ~新米 | rice, white rice, ~jasmine rice, ~basmati
  糯米 江米 ~血糯米 | glutinous rice, sticky rice, sweet rice
  杂粮 ?粗粮 五谷杂粮 杂粮米 ~八宝米 ~粥料 ~粥米 | coarse grain, mixed grain, ?whole grain
    小米 黄小米 小黄米 ~沁州黄 | millet
    大黄米 黄米 黍米 | broomcorn millet
    糙米 玄米 | brown rice
    黑米 ~紫米 | black rice
    红米 | red rice
    薏米 薏仁 薏仁米 薏苡仁 苡米 | job's tears, coix seed
    藜麦 藜麦米 | quinoa
    燕麦米 燕麦仁 | oat groat
    荞麦 荞麦米 ~苦荞米 | buckwheat
    高粱米 ?高粱 | sorghum
    大麦 大麦仁 ~青稞 | barley
    小麦 麦仁 小麦仁 | wheat berry, ?wheat
    玉米糁 玉米碴 玉米渣 大碴子 棒碴 | corn grits, grits
    豆类 杂豆 干豆 | dried bean, ?bean, legume
      黄豆 大豆 | soybean, soya bean
      绿豆 | mung bean
      红豆 红小豆 ~赤小豆 赤豆 | red bean, adzuki bean
      黑豆 | black bean
      芸豆 ~红腰豆 ~花豆 | kidney bean, ~pinto bean
      鹰嘴豆 | chickpea, garbanzo bean
      小扁豆 兵豆 | lentil
      白扁豆 | hyacinth bean
      眉豆 | black-eyed pea
芝麻 | sesame seed, sesame | also food
  黑芝麻 | black sesame | or sesame seed
  白芝麻 | white sesame | or sesame seed
奇亚籽 | chia seed | also food
亚麻籽 | flaxseed, linseed | also food
面粉 小麦粉 ?白面 ~麦芯粉 ~雪花粉 ~富强粉 白面粉 ~特一粉 ~特精粉 ~标准粉 ~家用粉 ~馒头粉 ~包子粉 ~面条粉 | flour, wheat flour | also staple food
  高筋面粉 高筋粉 面包粉 高筋小麦粉 吐司粉 | bread flour, high-gluten flour | also baking ingredient
  中筋面粉 中筋粉 中筋小麦粉 多用途面粉 | all-purpose flour, plain flour | or flour
  低筋面粉 低筋粉 蛋糕粉 低筋小麦粉 | cake flour, low-gluten flour | also baking ingredient
  全麦面粉 全麦粉 | whole wheat flour, wholemeal flour
  自发粉 自发面粉 | self-rising flour, self-raising flour | or flour
  饺子粉 | dumpling flour | or flour
  荞麦粉 荞麦面粉 | buckwheat flour
  黑麦粉 | rye flour
玉米面 玉米粉 棒子面 玉米面粉 | cornmeal, corn flour | also staple food
糯米粉 汤圆粉 江米面 | glutinous rice flour | also staple food
粘米粉 大米粉 籼米粉 黏米粉 | rice flour | also staple food
黄豆粉 黄豆面 | soybean flour | also staple food
淀粉 生粉 芡粉 | starch | also food
  玉米淀粉 粟粉 鹰粟粉 | cornstarch | or starch
  红薯淀粉 地瓜粉 番薯粉 | sweet potato starch | or starch
  土豆淀粉 马铃薯淀粉 太白粉 | potato starch | or starch
  木薯淀粉 木薯粉 | tapioca starch, tapioca flour
  小麦淀粉 澄粉 澄面 | wheat starch
  豌豆淀粉 豌豆粉 | pea starch
面条 ?面 ~鸡蛋面 ~蔬菜面 ~细面 ~宽面 ~手擀面 ~切面 ~鲜面 ~碱水面 ~竹升面 ~烩面 ~牛肉面 ~板面 | noodle | also staple food
  挂面 ~龙须面 ~银丝面 ~空心面 ~面线 ~线面 | dried noodle | or noodle
  拉面 | ramen | or noodle
  刀削面 | knife-cut noodle | or noodle
  荞麦面 荞麦面条 | buckwheat noodle, soba
  乌冬面 乌冬 乌龙面 | udon
  冷面 ~凉面 | cold noodle
  热干面 | hot dry noodle
  拌面 干拌面 ~炸酱面 ~葱油面 ~担担面 ~油泼面 | dry mixed noodle | or noodle
  炒面 | fried noodle, chow mein
  重庆小面 ?小面 | chongqing noodle | or noodle
  魔芋面 | shirataki noodle
  意大利面 意面 意粉 ~螺旋面 ~蝴蝶面 ~千层面 | pasta, spaghetti, ~penne, ~fusilli, ~linguine, ~lasagna, ~fettuccine, ~ravioli
    通心粉 通心面 通粉 | macaroni | or pasta
  方便面 泡面 速食面 即食面 公仔面 快餐面 ~杯面 ~桶面 ~碗面 ~袋面 ~火鸡面 ~合味道 ~汤达人 ~辛拉面 ~出前一丁 ~面饼 方便面条 泡面类 ~红烧牛肉面 ~老坛酸菜面 ~老坛酸菜牛肉面 ~香辣牛肉面 ~鲜虾鱼板面 ~香菇炖鸡面 ~小鸡炖蘑菇面 ~开心桶 ~大食桶 ~大食袋 ~一桶半 ~一袋半 ~来一桶 ~好劲道 ~劲爽拉面 ~满汉大餐 ~茄皇 ~开杯乐 ~UFO炒面 ~拉面说 ~南街村北京面 ~三鲜伊面 ~伊面 ?牛肉面 ?拌面 ?干拌面 ?炒面 ?汤面 ?排骨面 ?海鲜面 ?酸菜面 ?鸡汤面 ?豚骨面 ?炸酱面 ?担担面 ?肉燥面 ?捞面 ?酸辣面 ?叉烧面 ?香锅面 ?肥牛面 ?鸡肉面 ?鲜虾面 ?拉面 | instant noodle, instant ramen, ~cup noodle, ~pot noodle | also instant food
米线 米粉 ~南昌拌粉 ~拌粉 ~牛肉粉 | rice noodle, rice vermicelli | also staple food
  河粉 沙河粉 粿条 | flat rice noodle, ho fun, ~pho | or rice noodle
  螺蛳粉 螺狮粉 螺丝粉 | luosifen, snail noodle | also instant food
粉丝 冬粉 | glass noodle, vermicelli, cellophane noodle | also food, staple food | or starch noodle
粉条 ~红薯粉 ~红薯粉条 ~宽粉 ~苕粉 ~川粉 ~火锅粉 ~蕨根粉 | starch noodle, sweet potato noodle | also food, staple food | or glass noodle
  土豆粉 | potato noodle | or starch noodle
粉皮 拉皮 ~苕皮 | starch sheet | also food | or starch noodle
方便食品 速食 速食品 方便速食 ?即食食品 速食食品 速食类 方便食品类 懒人速食 | instant food, convenience food | also food
  酸辣粉 | hot and sour noodle
  凉皮 ~擀面皮 ~米皮 ~红油面皮 | liangpi
  凉粉 | liangfen
  肠粉 | rice noodle roll, cheung fun
  烤冷面 | grilled cold noodle
  自热食品 自热锅 ~自嗨锅 | self-heating meal
    自热火锅 自热小火锅 方便火锅 懒人火锅 | self-heating hot pot | or self-heating meal
    自热米饭 自热饭 方便米饭 速食米饭 | self-heating rice, instant rice | or self-heating meal
  粥 稀饭 速食粥 ~小米粥 ~皮蛋瘦肉粥 粥品 即食粥 方便粥 ~燕麦粥 ~黑米粥 ~绿豆粥 ~红豆粥 ~南瓜粥 ~莲子粥 ~海鲜粥 ~椰奶燕麦粥 ~好粥道 | congee, rice porridge
    八宝粥 ~桂圆莲子八宝粥 ~腊八粥 | eight treasure congee | or congee
  汤 速食汤 即食汤 速溶汤 ~蛋花汤 ~紫菜汤 ~味噌汤 ~胡辣汤 ~鸡汤 ~浓汤 ~羊肉汤 ~酸辣汤 汤品 ?羹 -羹 汤羹 ~芙蓉汤 ~蛋汤 ~菌菇汤 ~排骨汤 ~牛肉汤 ~鱼汤 ~老鸭汤 ~罗宋汤 ~冬阴功汤 ~鸭血粉丝汤 | soup, instant soup, soup mix
  土豆泥 | mashed potato
  方便粉丝 速食粉丝 ~花甲粉 ~鸭血粉丝 ~肥肠粉 | instant glass noodle | or hot and sour noodle
  面藕 ~面疙瘩 ~疙瘩汤 | dough lump
食用油 ?油 炒菜油 烹调油 食油 烹饪油 食用油类 | cooking oil, edible oil, ?oil | also staple food
  植物油 | vegetable oil | or cooking oil
    花生油 | peanut oil, groundnut oil
    菜籽油 菜油 菜子油 芥花油 芥花籽油 ~纯香菜油 ~菜籽王 ~小榨菜籽油 | canola oil, rapeseed oil | or vegetable oil
    大豆油 豆油 ~色拉油 | soybean oil | or vegetable oil
    玉米油 玉米胚芽油 粟米油 | corn oil | or vegetable oil
    葵花籽油 葵花油 葵花仁油 葵籽油 | sunflower oil | or vegetable oil
    橄榄油 | olive oil, ~evoo
    调和油 食用调和油 植物调和油 食用植物调和油 | blended oil | or vegetable oil
    稻米油 米糠油 | rice bran oil | or vegetable oil
    山茶油 茶油 茶籽油 油茶籽油 | camellia oil
    亚麻籽油 胡麻油 | flaxseed oil
    核桃油 | walnut oil
    椰子油 | coconut oil
    葡萄籽油 | grapeseed oil
    牛油果油 | avocado oil
    紫苏油 紫苏籽油 | perilla oil
    香油 芝麻油 麻油 芝麻香油 小磨香油 | sesame oil | also seasoning
  猪油 熟猪油 | lard
  火锅牛油 ?牛油 | beef tallow, tallow
  喷雾食用油 喷锅油 | cooking spray
粮油调味 粮油调料 粮油副食 油盐酱醋 柴米油盐 | pantry staple | also food
调味品 调料 调味料 佐料 作料 ?调味 调味品类 厨房调料 厨房调味 调味类 | seasoning, condiment | also pantry staple
  食盐 盐 食用盐 盐巴 ~海盐 ~井盐 ~湖盐 ~岩盐 ~竹盐 ~玫瑰盐 ~低钠盐 ~碘盐 ~精盐 ~粗盐 | salt, table salt, ~sea salt, ~kosher salt
  食糖 糖 食用糖 | sugar
    白糖 白砂糖 砂糖 | white sugar, granulated sugar, ~caster sugar
    红糖 赤砂糖 ~黑糖 ~黄糖 ~片糖 | brown sugar
    冰糖 | rock sugar
    麦芽糖 饴糖 | maltose
    方糖 | sugar cube | or white sugar
    糖粉 糖霜 糖霜粉 | powdered sugar, icing sugar, confectioners sugar | also baking ingredient
  代糖 甜味剂 零卡糖 ~赤藓糖醇 ~甜菊糖 | sweetener, sugar substitute, ~stevia, ~erythritol
  糖浆 ~玉米糖浆 ~麦芽糖浆 | syrup, ~maple syrup, ~molasses
  酱油 豉油 ~味极鲜 ~一品鲜 ~六月鲜 酿造酱油 ~海鲜酱油 ~黄豆酱油 ~特级鲜 ~东古一品鲜 ~美极鲜 ~鲜味汁 | soy sauce, soya sauce, ~tamari
    生抽 生抽酱油 ~生抽王 ~头抽 | light soy sauce | or soy sauce
    老抽 老抽酱油 ~红烧酱油 ~草菇老抽 ~老抽王 | dark soy sauce | or soy sauce
    蒸鱼豉油 蒸鱼酱油 | steamed fish soy sauce | or soy sauce
  醋 食醋 食用醋 ~寿司醋 ~饺子醋 ~红醋 | vinegar, ~apple cider vinegar
    陈醋 老陈醋 | mature vinegar | or vinegar
    香醋 | chinkiang vinegar | or vinegar
    米醋 | rice vinegar | or vinegar
    白醋 | white vinegar
    意大利黑醋 黑醋 巴萨米克醋 | balsamic vinegar
  料酒 烹饪黄酒 烹饪酒 | cooking wine | or huangjiu
  味淋 味醂 味啉 | mirin | or cooking wine
  蚝油 耗油 | oyster sauce
  鱼露 | fish sauce
  味精 味素 | msg, monosodium glutamate | or chicken bouillon
  鸡精 鸡粉 ~鸡汁 鸡精调味料 鸡粉调味料 | chicken bouillon, chicken powder | or msg, mushroom seasoning
  松茸鲜 菌菇粉 香菇粉 蘑菇精 | mushroom seasoning | or chicken bouillon
  高汤 浓汤宝 高汤块 | broth, stock cube, bouillon, ~chicken stock
  调味油 ~葱油 ~芥末油 ~木姜子油 | flavored oil
    辣椒油 ?红油 油辣子 油泼辣子 | chili oil
    花椒油 ~藤椒油 | sichuan pepper oil
  调味汁 料汁 ~凉拌汁 ~捞汁 ~白灼汁 ~红烧汁 ~糖醋汁 ~鲍鱼汁 ~鲍汁 ~卤水汁 ~糟卤 ~寿喜烧汁 | cooking sauce
    照烧汁 照烧酱 | teriyaki sauce
    辣酱油 喼汁 | worcestershire sauce
  酱料 酱 调味酱 酱汁 -酱 沙司 | sauce
    辣椒酱 辣酱 ~蒜蓉辣酱 ~油辣椒 ~老干妈 ~黄灯笼 ~风味豆豉 ~油制辣椒 ~辣三丁 ~蒜蓉辣椒酱 ~烧椒酱 ~火鸡酱 | chili sauce, hot sauce, ~chili crisp, ~sriracha, ~tabasco, ~gochujang
      剁椒 剁辣椒 剁椒酱 | chopped chili | or chili sauce
      甜辣酱 | sweet chili sauce
    豆瓣酱 郫县豆瓣 红油豆瓣 ?豆瓣 | doubanjiang, chili bean paste
    黄豆酱 大酱 豆酱 黄酱 干黄酱 | soybean paste | or sweet bean sauce
    甜面酱 面酱 | sweet bean sauce | or soybean paste
    番茄酱 番茄沙司 蕃茄酱 茄汁 ~番茄膏 | ketchup, tomato sauce, catsup, ~tomato paste
    沙拉酱 色拉酱 沙拉汁 ~千岛酱 ~凯撒酱 沙律酱 | salad dressing, ?dressing, ~ranch dressing, salad cream
      蛋黄酱 美乃滋 | mayonnaise, mayo | or salad dressing
      油醋汁 | vinaigrette | or salad dressing
    芝麻酱 麻酱 | sesame paste, tahini
    拌饭酱 下饭酱 拌面酱 ~炸酱 | rice topping sauce
      牛肉酱 | beef sauce | or rice topping sauce
      香菇酱 菌菇酱 蘑菇酱 | mushroom sauce | or rice topping sauce
      蟹黄酱 秃黄油 | crab roe sauce
    意面酱 意大利面酱 意粉酱 ~青酱 | pasta sauce, spaghetti sauce, ~marinara, ~pesto
    披萨酱 比萨酱 | pizza sauce | or pasta sauce
    烧烤酱 烤肉酱 | barbecue sauce, bbq sauce | or barbecue seasoning
    黑椒酱 黑胡椒酱 黑椒汁 牛排酱 | black pepper sauce, steak sauce
    海鲜酱 | hoisin sauce
    叉烧酱 | char siu sauce
    柱侯酱 柱候酱 | chu hou paste
    沙茶酱 ~沙爹酱 | shacha sauce, ~satay sauce
    XO酱 | xo sauce
    蒜蓉酱 蒜蓉 蒜泥 | garlic sauce, minced garlic
    虾酱 | shrimp paste
    味噌 味增 味噌酱 | miso
    芥末 芥末酱 芥辣 ~山葵酱 | mustard, ~wasabi
    韭菜花酱 韭花酱 韭菜花 | chive flower sauce
    莎莎酱 | salsa
    鹰嘴豆泥 | hummus
  豆豉 | fermented black bean
  腐乳 豆腐乳 霉豆腐 ~南乳 | fermented tofu, fermented bean curd
  咖喱 咖哩 ~咖喱块 ~咖喱酱 ~咖喱膏 | curry, ~curry paste
    咖喱粉 | curry powder | or curry
  火锅底料 火锅料 锅底料 ?底料 火锅汤底 火锅调料 | hot pot base, hot pot soup base
  蘸料 火锅蘸料 蘸酱 ~干碟 ~蘸水 | dipping sauce
  调料包 ?料包 ~酸菜鱼调料 ~小龙虾调料 ~麻辣香锅调料 | seasoning mix, seasoning packet
    卤料 卤料包 炖肉料 卤肉料 | braising spice
    烧烤料 烧烤调料 撒料 烤肉料 | barbecue seasoning, bbq rub | or barbecue sauce
    腌料 腌肉料 | marinade
  香料 香辛料 辛香料 | spice
    胡椒 ~胡椒粒 | peppercorn, ?pepper
      黑胡椒 黑胡椒粒 黑胡椒碎 | black pepper | or peppercorn
      白胡椒 白胡椒粒 | white pepper | or peppercorn
      胡椒粉 胡椒面 ~黑胡椒粉 ~白胡椒粉 | ground pepper | or peppercorn
    花椒 ~麻椒 ~藤椒 ~花椒粉 ~花椒面 | sichuan pepper, sichuan peppercorn
    干辣椒 辣椒干 辣椒段 | dried chili
    辣椒粉 辣椒面 辣椒碎 | chili powder, chili flake, ~paprika, ~cayenne
    八角 ?大料 大茴香 | star anise
    桂皮 ?肉桂 ~肉桂粉 ~肉桂棒 | cinnamon, cassia bark
    香叶 月桂叶 | bay leaf
    孜然 ~孜然粉 ~孜然粒 | cumin
    小茴香 茴香籽 | fennel seed
    草果 | black cardamom
    豆蔻 ~白蔻 ~肉豆蔻 | cardamom, ~nutmeg
    丁香粒 ?丁香 | clove
    白芷 | angelica dahurica
    五香粉 | five spice powder, five spice | or thirteen spice
    十三香 | thirteen spice | or five spice powder
    椒盐 椒盐粉 | pepper salt
    姜粉 生姜粉 | ground ginger
    蒜粉 大蒜粉 | garlic powder
    洋葱粉 | onion powder
    姜黄粉 ?姜黄 | turmeric
    迷迭香 | rosemary
    罗勒 九层塔 罗勒叶 | basil
    百里香 | thyme
    欧芹 欧芹碎 法香 | parsley
    牛至 披萨草 | oregano
    香茅 柠檬草 | lemongrass
    莳萝 | dill
  炸粉 炸鸡粉 裹粉 ~酥肉粉 ~天妇罗粉 | frying batter mix
  面包糠 面包屑 | breadcrumb, panko
  蒸肉粉 蒸肉米粉 | steamed meat rice powder
  嫩肉粉 | meat tenderizer powder
  拌饭料 香松 拌饭海苔 | furikake
  木鱼花 柴鱼片 鲣节 | bonito flake
涂抹酱 面包酱 抹酱 | bread spread, ?spread | also food
  果酱 ~草莓酱 ~蓝莓酱 ~苹果酱 ~芒果酱 ~山楂酱 ~橙子酱 果占 | jam, fruit preserve, ?jelly, ~marmalade
  花生酱 | peanut butter
  坚果酱 ~杏仁酱 ~开心果酱 | nut butter, ~almond butter | or peanut butter
  巧克力酱 可可酱 ~榛子酱 ~能多益 | chocolate spread, ~nutella
  桂花酱 糖桂花 | osmanthus syrup
酱菜 咸菜 腌菜 酱腌菜 ?下饭菜 ?小菜 酱菜类 腌渍菜 佐餐菜 ~八宝菜 ~宝塔菜 ~香菜心 ~脆口菜 ~香辣海带丝 ~红油金针菇 ~红油笋丝 | pickle, pickled vegetable | also food
  榨菜 榨菜丝 榨菜芯 | zha cai, pickled mustard tuber | or pickled radish
  泡菜 ~辣白菜 | kimchi, paocai
  酸菜 ~酸白菜 | sauerkraut, pickled cabbage
  雪菜 雪里蕻 雪里红 | pickled mustard green
  萝卜干 菜脯 ~酸萝卜 ~腌萝卜 ~脆萝卜 | pickled radish
  酸豆角 酸豇豆 | pickled long bean
  酸黄瓜 腌黄瓜 ~酱黄瓜 ~酱瓜 | pickled cucumber, gherkin, dill pickle
  泡椒 野山椒 泡辣椒 | pickled chili
  糖蒜 ~腊八蒜 | pickled garlic
  泡姜 寿司姜 | pickled ginger
  酸笋 | pickled bamboo shoot
  橄榄菜 | olive vegetable
  芽菜 碎米芽菜 | ya cai
  外婆菜 | grandma pickle
  大头菜 芥菜疙瘩 | pickled turnip
  腌橄榄 黑橄榄 油橄榄 | table olive, ?olive
干货 南北干货 南北货 ~山货 干货类 干杂 干杂货 干制品 菌菇干货 ~干菌 | dried goods | also food
  干菜 脱水蔬菜 菜干 | dried vegetable
    梅干菜 梅菜 霉干菜 | meigan cai
    笋干 干笋 | dried bamboo shoot
    黄花菜 金针菜 | dried daylily
    贡菜 苔干 | gongcai
    干豆角 豆角干 | dried long bean
  干香菇 香菇干 干冬菇 | dried shiitake | also shiitake | or dried goods
  干木耳 木耳干 | dried wood ear | also wood ear | or dried goods
  桂圆 桂圆干 桂圆肉 龙眼干 龙眼肉 | dried longan | also dried fruit
  陈皮 | dried tangerine peel
  花胶 鱼胶 鱼肚 | fish maw
  莲子 白莲子 莲子干 ~湘莲 | lotus seed
  百合干 干百合 | dried lily bulb
  芡实 鸡头米 | gorgon fruit, fox nut
  桃胶 | peach gum
  皂角米 雪莲子 | honey locust seed
  白果 银杏果 | ginkgo nut
  煲汤料 汤料 汤料包 炖汤料 | soup ingredient pack
  红枣 大枣 干枣 枣 枣子 ~灰枣 ~骏枣 ~和田枣 ~金丝小枣 ~红枣片 | red date, dried jujube, jujube | also dried fruit
海味干货 海产干货 海鲜干货 ?海味 | dried seafood | also dried goods, seafood
  虾皮 | dried tiny shrimp | or dried shrimp
  虾米 海米 开洋 金钩海米 | dried shrimp | or dried tiny shrimp
  虾干 烤虾干 | dried prawn | or dried shrimp
  干贝 瑶柱 元贝 | dried scallop, conpoy
  鱼干 ~咸鱼 ~腊鱼 ~银鱼干 | dried fish, ~salted fish
  鱿鱼干 干鱿鱼 | dried squid
  墨鱼干 目鱼干 | dried cuttlefish
  蚝干 蚝豉 生蚝干 | dried oyster
罐头 罐头食品 罐装食品 罐头类 -罐头 | canned food, tinned food | also food
  水果罐头 糖水罐头 ~橘子罐头 ~桔子罐头 ~菠萝罐头 ~荔枝罐头 ~山楂罐头 ~杨梅罐头 ~什锦罐头 | canned fruit, tinned fruit
    黄桃罐头 桃罐头 | canned peach | or canned fruit
  肉罐头 肉类罐头 ~牛肉罐头 ~红烧肉罐头 ~猪肉罐头 | canned meat, ~corned beef
    午餐肉罐头 火腿罐头 | canned luncheon meat | also luncheon meat | or canned meat
  鱼罐头 ~豆豉鲮鱼 ~鲮鱼罐头 ~沙丁鱼罐头 ~带鱼罐头 ~凤尾鱼 | canned fish, tinned fish, ~anchovy
    金枪鱼罐头 吞拿鱼罐头 | canned tuna, tinned tuna | or canned fish
  蔬菜罐头 ~玉米罐头 ~番茄罐头 ~蘑菇罐头 ~焗豆 | canned vegetable, ~canned tomato, ~baked bean
烘焙原料 烘焙材料 烘培原料 烘焙食材 烘焙用料 烘焙辅料 烘培材料 ?烘焙 | baking ingredient | also food
  酵母 酵母粉 干酵母 发酵粉 | yeast
  泡打粉 | baking powder
  小苏打 食用小苏打 苏打粉 梳打粉 | baking soda, bicarbonate of soda, bicarb
  食用碱 碱面 食用纯碱 ~枧水 | edible alkali | or baking soda
  酒曲 甜酒曲 | rice wine starter
  酸奶发酵剂 酸奶菌粉 酸奶菌 | yogurt starter
  预拌粉 ~蛋糕预拌粉 ~松饼粉 ~麻薯粉 ~冰皮粉 | baking mix, ~cake mix, ~pancake mix, ~brownie mix
  吉利丁 吉利丁片 吉利丁粉 明胶 鱼胶粉 | gelatin, gelatine | or agar, jelly powder
  琼脂 寒天 | agar | or gelatin
  果冻粉 ~白凉粉 ~布丁粉 ~冰粉粉 ~烧仙草粉 | jelly powder, ~pudding mix
  冰淇淋粉 冰激凌粉 雪糕粉 | ice cream powder
  吉士粉 卡仕达粉 | custard powder
  塔塔粉 | cream of tartar
  可可粉 | cocoa powder, cacao powder
  杏仁面粉 扁桃仁粉 | almond flour
  果蔬粉 ~紫薯粉 ~南瓜粉 ~菠菜粉 ~草莓粉 | vegetable powder
  红曲粉 红曲米 | red yeast rice
  食用色素 ?色素 | food coloring, food colouring
  香草精 ~香草荚 ~香草膏 | vanilla extract, ~vanilla bean
  食用香精 | food flavoring
  椰蓉 椰丝 | desiccated coconut, shredded coconut
  椰浆 | coconut cream | or coconut milk drink
  西米 小西米 | sago
  珍珠粉圆 粉圆 黑糖珍珠 | tapioca pearl, boba
  馅料 ~莲蓉 ~奶黄馅 ~月饼馅 ~芋泥 -馅 ~豆蓉 ~枣泥 ~紫薯泥 ~栗子泥 ~五仁馅 ~芝麻馅 ~果馅 | pastry filling, pie filling
    豆沙 红豆沙 豆沙馅 | red bean paste
  蜜豆 蜜红豆 | sweetened red bean
  蛋挞皮 挞皮 | tart shell
  蛋挞液 挞液 | egg tart filling
  披萨饼底 披萨底 披萨饼皮 披萨皮 ?饼底 | pizza crust, pizza base, pizza dough
  酥皮 千层酥皮 | pastry sheet, puff pastry, ~pie crust
  翻糖 翻糖膏 | fondant, sugarpaste
  蛋糕糖霜 奶油霜 | frosting, ?icing, buttercream, royal icing
  装饰糖 糖珠 糖针 | sprinkles
  烘焙巧克力 耐烤巧克力豆 | baking chocolate, chocolate chip | or dark chocolate
  起酥油 | shortening
  粽叶 粽子叶 箬叶 | zongzi leaf
  植物奶油 植脂奶油 | non dairy whipping cream | or dairy cream
  人造黄油 植物黄油 麦淇淋 | margarine | or butter
  杏仁膏 | marzipan
! 厘米 毫米 纳米 微米 千米 分米 平米 平方米 立方米 每米 一米 两米 二米 三米 四米 五米 六米 八米 十米 半米 百米 延米 米色 米白 米黄 米奇 米妮 波西米 淘米 洗米 储米 华米 云米 极米 小麦色 芝麻灰 芝麻白 芝麻黑 豆沙色 豆沙粉 豆沙绿 豆沙红 红豆色 红豆杉 咖喱色 芥末黄 芥末绿 八角形 食品级 食物链
! 表面 正面 背面 反面 侧面 双面 单面 两面 三面 四面 多面 全面 平面 曲面 桌面 台面 地面 墙面 路面 水面 镜面 鞋面 网面 皮面 布面 绒面 缎面 亮面 光面 哑面 雾面 磨砂面 封面 页面 界面 画面 上面 下面 里面 外面 前面 后面 方面 对面 见面 洁面 洗面 柜面 被面 伞面 扇面 戒面 斜面 弧面 球面 截面 立面 屋面 门面 店面 体面 场面 和面 揉面 发面 压面 煮面 擀面 饰面 贴面 漆面 素面 软面 硬面 毛面 棉面 革面 座面 椅面
! 加油 控油 去油 吸油 防油 耐油 隔油 省油 漏油 出油 除油 无油 少油 低油 抗油 祛油 滤油 沥油 榨油 喷油 刮油 燃油 石油 汽油 柴油 原油 煤油 免油 拒油 疏油 重油 脱油 储油 注油 焗油 耗油量
! 血糖 无糖 低糖 控糖 少糖 减糖 抗糖 零糖 0糖 半糖 含糖 加糖 戒糖 降糖 脱糖 沥糖 焦糖 乳糖 多糖 蔗糖 低盐 无盐 少盐 减盐 加盐 含盐 硫酸盐 磷酸盐 硅酸盐 盐系 吃醋 醋酸 煲汤 炖汤 熬汤 喝汤 盛汤 煮汤 泡汤 金汤 煮粥 熬粥 煲粥 酱香 酱色 酱紫 欧尼酱 粉丝团 粉丝价 粉丝福利 粉丝专享
! 无香料 无色素 黑色素 无淀粉 | food grade, food safe, sugar free, no sugar, zero sugar, low sugar, blood sugar, oil free, oil control, oil resistant, oil rubbed, salt water, salt lake, wood grain, full grain, top grain, grain free, mustard yellow, olive green, old spice, sesame street, paper jam, anti jam, pearl jam
! 黄油色 下饭神器 火锅伴侣 烘焙工艺 低温烘焙 中度烘焙 深度烘焙 浅度烘焙
! 海盐县 盐城 盐田 盐池 盐源 盐津 米脂县 米易县 江油 油麻地 油尖旺
`;
