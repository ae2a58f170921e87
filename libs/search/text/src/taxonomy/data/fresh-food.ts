/** Product types: fruit, vegetables, meat, seafood, eggs, tofu, frozen food and dishes. Model-written; `../parse-types.ts` describes the format. */
export const FRESH_FOOD = `
生鲜食品 ?生鲜 ?生鲜食材 生鲜品 | fresh food, fresh produce | also food
果蔬 蔬果 瓜果蔬菜 水果蔬菜 蔬菜水果 果蔬类 | fruit and vegetable, ?produce | also fresh food
水果 鲜果 生果 瓜果 时令水果 ~果篮 ~水果篮 新鲜水果 水果类 当季水果 | fruit, fresh fruit, ~fruit basket | also fruit and vegetable
  果切 鲜切水果 水果切 水果拼盘 果拼 | cut fruit, fruit platter, fruit tray
  苹果 ~红富士 ~嘎啦果 ~嘎啦 ~蛇果 ~花牛 ~黄元帅 ~金帅果 ~王林 ~爱妃果 ~加力果 ~姬娜果 ~维纳斯黄金 ~小国光 ~火箭苹果 ~红将军 ~秦冠 ~乔纳金 ~黄香蕉苹果 ~红蛇果 ~青蛇果 | apple, ~granny smith, ~honeycrisp, ~red delicious, ~golden delicious, ~gala apple, ~fuji apple
  梨 梨子 ~雪梨 ~雪花梨 ~鸭梨 ~香梨 ~皇冠梨 ~黄冠梨 ~秋月梨 ~酥梨 ~贡梨 ~丰水梨 ~南果梨 ~啤梨 ~西洋梨 ~翠冠梨 ~水晶梨 ~蜜梨 ~冻梨 ~库尔勒香梨 ~砀山梨 ~玉露香 ~红香酥 ~早酥梨 ~苹果梨 ~香蕉梨 ~莱阳梨 ~羊脂秋月 | pear, ~asian pear
  柑橘 柑桔 柑橘类 | citrus fruit, ?citrus
    橙子 橙 甜橙 香橙 鲜橙 柳橙 柳丁 ~脐橙 ~血橙 ~冰糖橙 ~果冻橙 ~褚橙 ~夏橙 ~伦晚 ~爱媛 ~新奇士橙 ~红江橙 | sweet orange, ?orange, ~navel orange, ~blood orange
    橘子 桔子 柑子 橘 桔 柑 ~蜜橘 ~蜜桔 ~砂糖橘 ~砂糖桔 ~沙糖桔 ~沙糖橘 ~沃柑 ~丑橘 ~丑桔 ~丑柑 ~耙耙柑 ~粑粑柑 ~芦柑 ~椪柑 ~皇帝柑 ~贡柑 ~茂谷柑 ~蜜柑 ~贡桔 ~不知火 ~红美人 ~春见 ~马水桔 ~南丰蜜桔 ~涌泉蜜桔 ~青桔 ~青皮桔 | mandarin orange, tangerine, ?mandarin, ~clementine, ~satsuma | or sweet orange
    柚子 柚 ~蜜柚 ~沙田柚 ~文旦 ~红心柚 ~三红柚 ~胡柚 ~青柚 ~金柚 ~白心柚 | pomelo
    西柚 葡萄柚 | grapefruit | or pomelo
    柠檬 鲜柠檬 ~香水柠檬 | lemon
    青柠 青柠檬 莱姆 | fresh lime, ?lime, ~key lime | or lemon
    金桔 金橘 金柑 | kumquat
    小青桔 青金桔 青金橘 | calamansi | or fresh lime
  香蕉 ~帝王蕉 ~皇帝蕉 ~小米蕉 ~苹果蕉 ~粉蕉 ~芭蕉 ~甜蕉 ~牛奶蕉 | banana, ~plantain
  葡萄 鲜葡萄 ~巨峰 ~夏黑 ~阳光玫瑰 ~晴王 ~玫瑰香葡萄 ~无核白 ~妮娜皇后 ~蓝宝石葡萄 ~红地球 ~克瑞森 ~藤稔 ~户太八号 ~香印 | grape, ~shine muscat
    提子 ~红提 ~青提 ~黑提 | table grape | or grape
  桃子 桃 鲜桃 ~毛桃 ~脆桃 ~冬桃 ~血桃 ~鹰嘴桃 ~白桃 | peach
    水蜜桃 蜜桃 | honey peach | or peach
    黄桃 | yellow peach
    油桃 ~黄油桃 | nectarine | or peach
    蟠桃 | flat peach, donut peach | or peach
  李子 ~布林 ~黑布林 ~红布林 ~蜂糖李 ~三华李 ~脆红李 ~青脆李 ~恐龙蛋李 ~脆李 布冧 | plum
    西梅 | prune plum, sugar plum
  杏 杏子 ~小白杏 ~黄杏 ~吊干杏 | apricot
  青梅 青梅果 | green plum, ?ume
  樱桃 车厘子 大樱桃 ~美早 车厘籽 车里子 | cherry, sweet cherry
  浆果 莓果 | berry
    草莓 士多啤梨 ~奶油草莓 ~牛奶草莓 | strawberry
    蓝莓 | blueberry
    树莓 覆盆子 红树莓 | raspberry
    黑莓 | blackberry
    桑葚 桑椹 桑果 | mulberry
    蔓越莓 | cranberry
  杨梅 ~东魁 | bayberry, waxberry
  西瓜 ~麒麟瓜 ~特小凤 ~早春红玉 ~硒砂瓜 ~甜王 ~无籽瓜 ~京欣 ~美都瓜 | watermelon
  甜瓜 香瓜 ~羊角蜜 ~绿宝瓜 ~白兰瓜 ~伊丽莎白瓜 ~网纹瓜 ~玉菇瓜 ~金凤瓜 蜜瓜 ~东方蜜 ~博洋 ~黄河蜜 ~黄金瓜 | melon, muskmelon, ~honeydew
    哈密瓜 哈蜜瓜 ~西州蜜 ~西周蜜 | hami melon, cantaloupe | or melon
  猕猴桃 奇异果 弥猴桃 ~阳光金果 ~徐香 ~翠香 ~奇异莓 | kiwifruit, kiwi
  芒果 ~台农芒 ~小台芒 ~台芒 ~贵妃芒 ~金煌芒 ~凯特芒 ~青芒 ~澳芒 ~水仙芒 ~玉芒 ~苹果芒 ~象牙芒 ~桂七 | mango
  菠萝 凤梨 ~香水菠萝 | pineapple
  火龙果 ~燕窝果 ~麒麟果 ~红龙果 | dragon fruit, pitaya
  榴莲 榴梿 榴莲肉 榴莲果肉 ~猫山王 ~金枕头 ~金枕 ~干尧 ~苏丹王 | durian
  山竹 | mangosteen
  荔枝 ~妃子笑 ~桂味 ~白糖罂 ~糯米糍荔枝 | lychee, litchi
  龙眼 鲜桂圆 | longan
  椰子 椰青 ~椰皇 ~青椰 ~香水椰 ~椰肉 | coconut, young coconut
  牛油果 鳄梨 酪梨 | avocado
  木瓜 番木瓜 ~牛奶木瓜 | papaya
  百香果 西番莲 | passion fruit
  石榴 | pomegranate
  番石榴 芭乐 | guava
  柿子 ~脆柿 ~甜柿 | persimmon
  鲜枣 ~脆枣 ~青枣 ~牛奶枣 枣 枣子 | fresh jujube
    冬枣 | winter jujube | or fresh jujube
  枇杷 | loquat
  无花果 | fig
  菠萝蜜 波罗蜜 菠萝蜜肉 | jackfruit
  莲雾 | wax apple
  杨桃 | star fruit, carambola
  释迦果 番荔枝 释迦 凤梨释迦 | custard apple, sugar apple
  红毛丹 | rambutan
  人参果 | pepino melon
  甘蔗 果蔗 | sugarcane
  山楂 山里红 鲜山楂 | hawthorn berry, ?hawthorn
  黄皮果 | wampee
  姑娘果 菇娘果 灯笼果 | physalis, goldenberry
  雪莲果 | yacon
  海棠果 沙果 | crab apple
  蛇皮果 | salak
  鲜橄榄 青橄榄 ?橄榄 | chinese olive
蔬菜 时蔬 鲜蔬 菜蔬 ?菜 ~净菜 蔬菜类 新鲜蔬菜 ?素菜 时令蔬菜 | vegetable, veggie, veg | also fruit and vegetable
  叶菜 绿叶菜 叶菜类 绿叶蔬菜 | leafy green, leafy vegetable
    白菜 | chinese cabbage
      大白菜 黄芽菜 黄芽白 绍菜 | napa cabbage | or chinese cabbage
      娃娃菜 | baby napa cabbage | or chinese cabbage
      小白菜 ~奶白菜 ~杭白菜 ~快菜 ~毛白菜 ~黄心菜 ~黑叶白 | baby chinese cabbage | or bok choy
    青菜 小青菜 ~鸡毛菜 上海青 油菜 小油菜 青江菜 小棠菜 瓢儿白 ~苏州青 | bok choy, pak choi, shanghai bok choy, baby bok choy | or baby chinese cabbage
    菜心 菜芯 ~菜苔 ~菜薹 ~红菜苔 | choy sum | or bok choy
    包菜 卷心菜 圆白菜 甘蓝 高丽菜 莲花白 洋白菜 包心菜 椰菜 ~牛心菜 大头白 平包菜 ~手撕包菜 | cabbage
      紫甘蓝 紫包菜 | red cabbage, purple cabbage
    羽衣甘蓝 | kale
    抱子甘蓝 孢子甘蓝 | brussels sprout
    生菜 ~奶油生菜 ~西生菜 ~玻璃生菜 | lettuce, ~romaine
    油麦菜 莜麦菜 | a choy | or lettuce
    菠菜 | spinach
    空心菜 蕹菜 ?通菜 藤藤菜 | water spinach
    茼蒿 蒿子秆 蒿子杆 皇帝菜 蓬蒿菜 | crown daisy, garland chrysanthemum
    苋菜 米苋 红苋菜 | amaranth green
    芥蓝 芥兰 | gai lan, chinese broccoli
    芥菜 ?盖菜 | mustard green
    荠菜 | shepherd's purse
    苦菊 苦苣 | endive, frisee
    芝麻菜 火箭菜 | arugula, ?rocket
    西洋菜 豆瓣菜 | watercress
    木耳菜 | malabar spinach
    红薯叶 地瓜叶 番薯叶 | sweet potato leaf
    豌豆尖 豌豆苗 豆苗 | pea shoot
    冰草 冰菜 | ice plant
    塔菜 乌塌菜 | tatsoi
    沙拉菜 沙拉蔬菜 | salad green, salad mix, spring mix
  芹菜 ~香芹 ~水芹 ~药芹 | celery
    西芹 | western celery | or celery
  韭菜 | garlic chive, chinese chive
  韭黄 | yellow chive
  韭菜苔 韭苔 韭菜薹 | chive stem
  香菜 芫荽 芫茜 | cilantro, coriander
  茴香菜 茴香苗 ?茴香 | fennel
  香椿 香椿芽 | chinese toon
  野菜 ~马兰头 ~马齿苋 ~蕨菜 ~芦蒿 ~草头 ~莼菜 | wild vegetable
  折耳根 鱼腥草 | fish mint
  紫苏 紫苏叶 苏子叶 | perilla leaf, shiso
  薄荷叶 鲜薄荷 ?薄荷 | mint leaf, fresh mint
  葱 | green onion, scallion, spring onion
    大葱 京葱 | welsh onion, leek | or thin scallion
    小葱 香葱 葱花 | thin scallion, chive | or green onion
  洋葱 圆葱 葱头 | onion
    红葱头 干葱头 | shallot | or onion
  生姜 姜 ~老姜 ~嫩姜 ~仔姜 ~子姜 ~小黄姜 ~沙姜 ~南姜 | ginger, ginger root
  大蒜 蒜 蒜头 ~蒜瓣 ~蒜米 ~独头蒜 ~紫皮蒜 ~黑蒜 | garlic
  蒜苗 青蒜 ~蒜黄 | garlic sprout, green garlic
  蒜苔 蒜薹 蒜毫 | garlic scape
  葱姜蒜 | aromatics mix
  番茄 西红柿 蕃茄 洋柿子 ~草莓番茄 ~草莓柿子 ~铁皮柿子 | tomato
    圣女果 小番茄 小西红柿 樱桃番茄 千禧果 ~串番茄 | cherry tomato, grape tomato | also fruit | or tomato
  茄子 矮瓜 ~长茄 ~圆茄 ~线茄 | eggplant, aubergine
  辣椒 海椒 ~红椒 ~二荆条 ~美人椒 ~杭椒 ~线椒 ~红尖椒 ~青线椒 ~虎皮椒 ~樟树港 | chili pepper, chili, chilli, hot pepper, ~jalapeno, ~habanero
    青椒 青辣椒 菜椒 ~薄皮椒 | green pepper | or chili pepper
    尖椒 ~牛角椒 ~螺丝椒 | long green chili | or chili pepper, green pepper
    小米辣 小米椒 朝天椒 | bird's eye chili, thai chili | or chili pepper
    彩椒 甜椒 灯笼椒 柿子椒 圆椒 | bell pepper, sweet pepper, capsicum | or green pepper
  黄瓜 青瓜 ~水果黄瓜 ~乳瓜 | cucumber
  冬瓜 ~节瓜 | winter melon, wax gourd
  南瓜 倭瓜 ~贝贝瓜 ~板栗南瓜 | pumpkin, ?squash, ~butternut squash
  丝瓜 胜瓜 | luffa gourd, sponge gourd
  苦瓜 凉瓜 | bitter melon, bitter gourd
  西葫芦 角瓜 茭瓜 栉瓜 云南小瓜 翠玉瓜 | zucchini, courgette
  佛手瓜 | chayote
  瓠瓜 瓠子 蒲瓜 葫芦瓜 | bottle gourd
  秋葵 黄秋葵 | okra
  西兰花 西蓝花 青花菜 绿菜花 ~西兰苔 | broccoli
  花菜 菜花 花椰菜 椰菜花 白花菜 | cauliflower
  土豆 马铃薯 洋芋 薯仔 ~土豆丝 ~土豆块 | potato | also root vegetable
  红薯 地瓜 番薯 甘薯 山芋 红苕 ~蜜薯 ~烟薯 ~板栗薯 ~白薯 ~香薯 ~六鳌薯 | sweet potato | also root vegetable
    紫薯 | purple sweet potato | or sweet potato
  山药 淮山 怀山药 | chinese yam, yam | also root vegetable
  芋头 芋艿 毛芋 ~香芋 ~荔浦芋 | taro | also root vegetable
  萝卜 ~水果萝卜 ~樱桃萝卜 ~心里美 | radish, ~turnip | also root vegetable
    白萝卜 | daikon, white radish | or radish
  胡萝卜 红萝卜 甘笋 ~水果胡萝卜 | carrot | also root vegetable
  莲藕 藕 ~藕片 ~脆藕 ~粉藕 ~藕带 | lotus root | also root vegetable
  莴笋 莴苣 青笋 | celtuce, stem lettuce
  竹笋 笋 ~春笋 ~冬笋 ~雷笋 ~笋尖 ~笋片 ~罗汉笋 | bamboo shoot
  芦笋 | asparagus
  茭白 茭笋 高笋 | water bamboo
  荸荠 ?马蹄 | water chestnut
  菱角 | water caltrop
  莲蓬 | lotus pod
  鲜百合 兰州百合 食用百合 ?百合 | lily bulb
  甜菜根 红菜头 甜菜 | beetroot, beet | also root vegetable
  凉薯 豆薯 沙葛 | jicama
  木薯 | cassava
  牛蒡 | burdock root
  苤蓝 | kohlrabi
  儿菜 | baby mustard
  慈姑 茨菇 | arrowhead root
  玉米 苞米 苞谷 玉米棒 粟米 ~玉米笋 | corn, maize, corn on the cob
    甜玉米 水果玉米 | sweet corn | or corn
    糯玉米 粘玉米 黏玉米 | waxy corn | or corn
    玉米粒 甜玉米粒 | corn kernel
  豆角 ~扁豆 | pod bean
    四季豆 芸豆角 刀豆 架豆 | green bean, string bean | or pod bean
    豇豆 长豆角 长豇豆 | yardlong bean, long bean | or pod bean
  荷兰豆 ~甜豆 | snow pea, ~snap pea | or green pea
  豌豆 青豆 豌豆粒 青豌豆 | green pea, pea
  毛豆 毛豆仁 毛豆米 | edamame
  鲜蚕豆 蚕豆 胡豆 蚕豆米 | fava bean, broad bean
  豆芽 豆芽菜 芽苗菜 | bean sprout
    黄豆芽 | soybean sprout | or bean sprout
    绿豆芽 | mung bean sprout | or bean sprout
  杂菜 什锦蔬菜 混合蔬菜 什锦菜 | mixed vegetable
  蘑菇 菌菇 食用菌 菌类 菌子 菇 ~野生菌 ~鸡枞 ~鸡油菌 ~滑子菇 ~姬松茸 ~榛蘑 ~红菇 ~鹿茸菇 ~绣球菌 菌菇类 鲜菇 ~鸡腿菇 ~黑皮鸡枞 ~舞茸 ~灰树花 ~菌菇拼盘 | mushroom
    香菇 冬菇 ~花菇 ~金钱菇 | shiitake, shiitake mushroom
    金针菇 | enoki, enoki mushroom
    杏鲍菇 | king oyster mushroom
    平菇 ~秀珍菇 | oyster mushroom | or mushroom
    口蘑 白蘑菇 双孢菇 ~褐菇 | button mushroom, ~portobello | or mushroom
    海鲜菇 蟹味菇 白玉菇 | beech mushroom, shimeji | or mushroom
    茶树菇 | tea tree mushroom
    草菇 | straw mushroom
    猴头菇 | lion's mane mushroom
    松茸 | matsutake
    羊肚菌 | morel
    牛肝菌 ~见手青 | porcini
    黑松露 ?松露 | black truffle, ?truffle
    竹荪 竹笙 | bamboo fungus
    虫草花 | cordyceps flower
    木耳 黑木耳 云耳 ~秋耳 | wood ear, black fungus | also dried goods
    银耳 白木耳 雪耳 | snow fungus, tremella | also dried goods
  根茎菜 根茎类 根茎蔬菜 | root vegetable
肉禽蛋 肉禽蛋品 肉蛋禽 肉蛋 禽蛋肉 | meat and egg | also fresh food
肉类 肉 鲜肉 生肉 冷鲜肉 肉禽 冻肉 肉品 肉食 鲜肉类 | meat | also meat and egg
  猪肉 ?大肉 冷鲜猪肉 白条猪 白条肉 猪肉类 ~猪肉片 ~猪肉块 ~猪腱 ~猪展 | pork
    五花肉 猪五花 三层肉 ?花肉 五花腩 带皮五花 去皮五花 精五花 ?五花 五花肉片 | pork belly
    猪里脊 里脊肉 里脊 猪柳 通脊 | pork tenderloin, pork loin | or lean pork
    瘦肉 猪瘦肉 精肉 精瘦肉 | lean pork | or pork
    梅花肉 猪梅肉 梅头肉 ?梅肉 | pork collar, pork butt | or pork
    前腿肉 夹心肉 ?前尖 前夹肉 猪前腿 猪前腿肉 带皮前腿 去皮前腿 前槽肉 前臀尖 前上肉 | pork shoulder | or pork
    后腿肉 后臀尖 二刀肉 坐臀肉 猪后腿 猪后腿肉 带皮后腿 去皮后腿 后鞧 后上肉 | pork leg | or pork
    猪颈肉 松板肉 | pork jowl
    排骨 猪排骨 ~小排 ~肋排 ~猪肋排 ~仔排 ~猪软骨 ~汤排 ?猪小排 ~精排 ~精肋排 ~排骨段 ~排骨块 ~寸骨 ~月牙骨 ~猪前排 | pork rib, spare rib, ~baby back rib
    猪排 猪扒 大排 猪大排 | pork chop
    猪骨 猪骨头 汤骨 大骨头 ~筒骨 ~筒子骨 ~棒骨 ~猪龙骨 ~猪脊骨 ~扇骨 ~腔骨 ~猪颈骨 ~猪筒骨 ~肉骨头 猪腿骨 | pork bone | or pork rib
    猪蹄 猪脚 猪手 猪爪 | pig trotter, pig feet
    肘子 猪肘 蹄髈 蹄膀 | pork knuckle, ham hock | or pig trotter
    猪肉馅 猪肉糜 猪肉末 猪绞肉 | ground pork, minced pork | also ground meat | or pork
    猪肉丝 肉丝 | shredded pork | or lean pork
    肥肉 肥膘 猪板油 板油 | pork fat
    猪皮冻 皮冻 肉皮冻 | pork aspic
    肉皮 ?猪皮 | pork skin
    猪耳朵 猪耳 | pig ear
    猪头肉 | pig head meat
    猪尾巴 猪尾 | pig tail
  牛肉 ~和牛 ~牛肉块 ~牛肉片 ~牛肉丝 ~牛肉丁 ~牛瘦肉 ~牛胸肉 ~牛板腱 ~嫩肩肉 ~匙柄 ~胸口油 | beef, ~wagyu, ~veal
    牛排 牛扒 ~T骨 ~板腱 | steak, beef steak
      西冷牛排 西冷 沙朗 牛外脊 | sirloin steak, sirloin, strip steak | or steak
      菲力牛排 菲力 | filet mignon, fillet steak | or steak
      眼肉牛排 眼肉 肉眼 肋眼 | ribeye steak, ribeye | or steak
    牛腩 牛腩块 | beef brisket, brisket
    牛腱 牛腱子 腱子肉 牛展 ~金钱腱 | beef shank
    肥牛 肥牛卷 肥牛片 牛肉卷 | sliced fatty beef, hot pot beef | also hot pot ingredient
    牛里脊 牛柳 | beef tenderloin | or beef
    牛上脑 上脑 牛肩肉 | beef chuck | or beef
    牛肋条 牛肋肉 | beef rib finger | or beef brisket
    牛仔骨 牛小排 牛肋排 牛排骨 | beef short rib, short rib
    牛腿肉 ~牛霖 ~黄瓜条 | beef round | or beef
    吊龙 牛吊龙 | beef loin slice | or beef
    牛尾 牛尾骨 | oxtail
    牛骨 牛棒骨 牛骨头 ~牛蝎子 | beef bone
    牛蹄筋 牛筋 蹄筋 | beef tendon
    牛舌 | beef tongue
    牛肉馅 牛肉糜 牛肉末 牛绞肉 | ground beef, minced beef, beef mince | also ground meat
  羊肉 羔羊肉 ~滩羊 ~全羊 | lamb, mutton
    羊排 羊肋排 羊扒 | lamb chop, rack of lamb, lamb rib
    羊腿 羊腿肉 羊后腿 羊前腿 ~羊腱子 | leg of lamb, ~lamb shank
    羊肉卷 肥羊 肥羊卷 羊肉片 | sliced lamb | also hot pot ingredient
    羊蝎子 羊脊骨 | lamb spine
    羊蹄 | lamb trotter
  禽肉 家禽 禽类 | poultry
    鸡肉 鸡 鸡肉类 ~鸡肉块 ~鸡丁 ~鸡肉丁 ~鸡肉丝 ~鸡脖 | chicken
      整鸡 白条鸡 光鸡 ~三黄鸡 ~土鸡 ~童子鸡 ~清远鸡 ~文昌鸡 ~走地鸡 ~公鸡 ~柴鸡 | whole chicken | or chicken
        老母鸡 母鸡 | stewing hen | or whole chicken
        乌鸡 乌骨鸡 | silkie chicken
      鸡胸肉 鸡胸 鸡大胸 鸡脯肉 ~鸡小胸 ~鸡里脊 | chicken breast
      鸡翅 鸡翅膀 鸡翼 ~鸡全翅 ~翅尖 ~鸡翅尖 ~烤翅 | chicken wing
        鸡翅中 翅中 鸡中翅 | chicken mid wing, wingette | or chicken wing
        鸡翅根 翅根 | drumette | or chicken wing
      鸡腿 鸡腿肉 ~琵琶腿 ~手枪腿 ~鸡全腿 ~鸡边腿 ~鸡小腿 ~鸡腿排 ~鸡琵琶腿 | chicken leg, ~chicken thigh, ~chicken drumstick
      鸡爪 鸡脚 鸡爪子 ?凤爪 | chicken feet
      鸡架 鸡骨架 | chicken carcass
      鸡脆骨 鸡软骨 掌中宝 | chicken cartilage
    鸭肉 鸭 鸭子 ~老鸭 ~麻鸭 ~番鸭 | duck meat, ?duck
      鸭腿 | duck leg
      鸭胸 鸭胸肉 | duck breast
      鸭翅 | duck wing
      鸭掌 鸭爪 鸭脚 | duck feet
      鸭头 | duck head
    鹅肉 鹅 大鹅 | goose meat, ?goose
    鸽子 乳鸽 鸽子肉 老鸽 | squab
    鹌鹑 | quail
    火鸡 火鸡肉 | turkey meat, ?turkey
  兔肉 兔子肉 ~兔腿 ~兔头 | rabbit meat
  驴肉 | donkey meat
  鹿肉 | venison
  肉馅 肉末 肉糜 绞肉 肉沫 绞肉馅 饺子馅 包子馅 | ground meat, minced meat, ?mince
  内脏 杂碎 | offal
    猪肝 | pork liver
    猪肚 | pork stomach
    肥肠 猪大肠 大肠 | pork intestine
    猪腰 猪腰子 腰花 | pork kidney
    猪心 | pork heart
    猪脑 脑花 | pig brain
    黄喉 | aorta slice | also hot pot ingredient
    牛肚 ~金钱肚 | beef tripe, tripe
      毛肚 牛百叶 千层肚 | omasum | also hot pot ingredient | or beef tripe
    牛杂 | beef offal
    羊杂 ~羊肚 | lamb offal
    鸡胗 鸡肫 | chicken gizzard
    鸡心 | chicken heart
    鸡肝 | chicken liver
    鸭胗 鸭肫 | duck gizzard
    鸭肠 ~鹅肠 | duck intestine | also hot pot ingredient
    鹅肝 | foie gras, goose liver
    鸭血 | duck blood | also hot pot ingredient
    猪血 猪红 血豆腐 | pork blood
肉制品 加工肉 | processed meat | also food
  香肠 肠 肉肠 ~红肠 ~蒜肠 ~血肠 ~脆皮肠 ~亲亲肠 ~早餐肠 ~萨拉米 香肠类 ~肉灌肠 ~风干肠 ~肉枣肠 ~牛肉肠 ~芝士肠 ~粉肠 ~米肠 ~图林根 | sausage, ~salami, ~pepperoni, ~chorizo, ~bratwurst
    火腿肠 ~王中王 ~玉米肠 ~泡面拍档 ~泡面搭档 ~鸡肉肠 ~淀粉肠 ~润口香甜王 ~玉米热狗肠 ~Q趣 ~肉粒多 ~辣吗辣 | ham sausage | also meat snack | or sausage
    烤肠 热狗肠 ~地道肠 | grilling sausage, frankfurter | also barbecue ingredient | or sausage
    腊肠 | chinese sausage, lap cheong | also cured meat
  火腿 火腿片 ~方腿 | ham, ~prosciutto
  培根 烟肉 培根片 | bacon | also meat
  午餐肉 ~世棒 | luncheon meat, ~spam | or ham
  腊味 腌腊 | cured meat | also meat
    腊肉 熏肉 烟熏肉 | chinese bacon | or cured meat
    咸肉 ~酱肉 | salted pork | or cured meat
    腊鸭 板鸭 | cured duck
    腊鸡 风干鸡 | cured chicken
    腊排骨 | cured rib
  肉串 烤串 烧烤串 ~猪肉串 ~鸡肉串 ~骨肉相连 | meat skewer, kebab | also barbecue ingredient
    羊肉串 | lamb skewer | or meat skewer
    牛肉串 | beef skewer | or meat skewer
  肉松 肉酥 ~猪肉松 ~牛肉松 | meat floss, pork floss
  肉饼 汉堡肉 汉堡饼 ~牛肉饼 | meat patty, burger patty
海鲜 水产 海产 海产品 水产品 海鲜水产 ~河鲜 水产类 海鲜类 海货 水产海鲜 ~海鲜拼盘 | seafood | also fresh food
  鱼 鱼类 鲜鱼 活鱼 鱼肉 ~海鱼 ~淡水鱼 ~鱼块 ~鱼段 ~鱼腩 ~马面鱼 ~剥皮鱼 ~耗儿鱼 ~红杉鱼 ~鲮鱼 ~青鱼 ~翘嘴鱼 ~鲟鱼 ~河豚鱼 ~鮸鱼 | fish
    三文鱼 鲑鱼 大西洋鲑 | salmon
    鳕鱼 ~银鳕鱼 ~真鳕 ~狭鳕 ~明太鱼 | cod, ~pollock, ~haddock
    金枪鱼 吞拿鱼 鲔鱼 | tuna
    带鱼 带鱼段 ?刀鱼 | hairtail, ribbonfish
    黄花鱼 黄鱼 ~大黄鱼 ~小黄鱼 ~黄鱼鲞 | yellow croaker
    鲈鱼 | sea bass
    鲳鱼 平鱼 ~白鲳 ~银鲳 | pomfret
    鲫鱼 | crucian carp
    鲤鱼 | common carp, ?carp
    草鱼 鲩鱼 ~脆肉鲩 | grass carp
    鲢鱼 ~花鲢 ~胖头鱼 ~鳙鱼 | silver carp
    鳊鱼 武昌鱼 | bream
    鳜鱼 桂鱼 桂花鱼 | mandarin fish
    黑鱼 乌鱼 ?生鱼 | snakehead
    鲶鱼 鲇鱼 ~清江鱼 ~鮰鱼 | catfish
    黄颡鱼 黄辣丁 昂刺鱼 黄骨鱼 | yellow catfish
    罗非鱼 ~鲷鱼 | tilapia
    巴沙鱼 | basa, swai | or sole fish
    龙利鱼 舌鳎 | sole fish | or basa
    比目鱼 鲽鱼 ~多宝鱼 | flatfish, flounder, ~halibut, ~turbot
    石斑鱼 ~东星斑 ~珍珠斑 | grouper
    鲅鱼 马鲛鱼 | spanish mackerel
    青花鱼 鲭鱼 鲐鱼 | mackerel
    秋刀鱼 | saury
    沙丁鱼 | sardine
    多春鱼 | capelin
    银鱼 | whitebait
    鳟鱼 虹鳟 | trout
    鳗鱼 ~海鳗 ~河鳗 ~烤鳗 ~蒲烧鳗 | eel, ~unagi
    黄鳝 鳝鱼 鳝丝 | swamp eel
    泥鳅 | loach
    鱼片 鱼柳 | fish fillet
    鱼头 | fish head
  虾 虾类 大虾 鲜虾 活虾 ~海虾 ~红虾 ~斑节虾 ~牡丹虾 ~冻虾 ~盐冻虾 ~九节虾 ~竹节虾 ~大明虾 ~白灼虾 ~沼虾 | shrimp, prawn
    基围虾 | greasyback shrimp | or shrimp
    白虾 对虾 明虾 南美白对虾 ~青虾 | white shrimp | or shrimp
    黑虎虾 老虎虾 草虾 | tiger prawn, tiger shrimp | or shrimp
    北极虾 甜虾 北极甜虾 | sweet shrimp
    罗氏虾 罗氏沼虾 | giant river prawn | or shrimp
    河虾 | river shrimp | or shrimp
    虾仁 虾肉 青虾仁 | peeled shrimp
    皮皮虾 濑尿虾 虾蛄 虾爬子 | mantis shrimp
    小龙虾 ~麻小 ~龙虾尾 ~虾尾 | crayfish, crawfish
    龙虾 大龙虾 ~波龙 ~澳龙 ~小青龙 | lobster
  螃蟹 蟹 蟹类 ~蟹肉 ~蟹腿 ~蟹钳 ~花蟹 ~珍宝蟹 | crab
    大闸蟹 毛蟹 河蟹 ~六月黄 | hairy crab
    梭子蟹 飞蟹 | swimming crab, blue crab
    青蟹 ~膏蟹 | mud crab
    帝王蟹 | king crab
    雪蟹 松叶蟹 | snow crab
    面包蟹 | brown crab
  贝类 贝壳类 | shellfish
    生蚝 牡蛎 海蛎子 蚝 海蛎 蚝肉 | oyster
    扇贝 扇贝肉 ~带子贝 ~鲜贝 | scallop
    蛤蜊 花蛤 花甲 蚬子 ~文蛤 ~白蛤 ~白贝 | clam
    蛏子 蛏 ~竹蛏 | razor clam
    青口贝 ?青口 贻贝 海虹 淡菜 | mussel
    鲍鱼 鲜鲍 ~鲍鱼仔 | abalone
    北极贝 | surf clam
    象拔蚌 | geoduck
    海螺 ~花螺 ~香螺 ~螺肉 | sea snail, whelk, conch
    田螺 螺蛳 | river snail
  鱿鱼 ~鱿鱼须 ~鱿鱼圈 ~鱿鱼花 ~笔管鱼 | squid, calamari
  墨鱼 乌贼 目鱼 ?花枝 ~墨鱼仔 | cuttlefish
  章鱼 八爪鱼 ?八带 | octopus
  海参 ~辽参 ~刺参 | sea cucumber
  海蜇 ~海蜇皮 ~海蜇头 ~海蜇丝 | edible jellyfish
  海胆 | sea urchin
  鱼子 鱼籽 ~蟹籽 | fish roe, ?roe
    鱼子酱 鱼籽酱 | caviar
  甲鱼 鳖 ?水鱼 | softshell turtle
  牛蛙 田鸡 | bullfrog, frog leg
  刺身 生鱼片 | sashimi
  鱼滑 鱼泥 鱼蓉 ~墨鱼滑 | fish paste | also hot pot ingredient | or minced shrimp
海藻 海菜 ~海葡萄 ~羊栖菜 | seaweed | also food
  海带 昆布 ~海带丝 ~海带结 ~海带苗 | kelp, kombu | also vegetable
  裙带菜 海带芽 ?海草 | wakame | also vegetable | or kelp
  紫菜 ~寿司海苔 | laver, ~nori | also dried goods
蛋类 蛋 禽蛋 蛋品 | egg | also meat and egg
  鸡蛋 鲜鸡蛋 鲜蛋 ~土鸡蛋 ~柴鸡蛋 ~乌鸡蛋 ~无菌蛋 ~初生蛋 ~红壳蛋 ~白壳蛋 ~绿壳蛋 ~粉壳蛋 ~谷物蛋 ~可生食蛋 ~散养蛋 ~富硒蛋 ~农家蛋 | chicken egg, hen egg
  鸭蛋 | duck egg
    咸鸭蛋 咸蛋 ~海鸭蛋 | salted duck egg, salted egg
  皮蛋 松花蛋 变蛋 | century egg, preserved egg
  鹌鹑蛋 | quail egg
  鹅蛋 | goose egg
  鸽子蛋 鸽蛋 | pigeon egg
  咸蛋黄 ?蛋黄 | salted egg yolk, egg yolk
  蛋液 全蛋液 ~蛋清液 ~蛋白液 | liquid egg, ~egg white
  茶叶蛋 | tea egg | or marinated egg
  溏心蛋 温泉蛋 | soft boiled egg | or marinated egg
  蛋干 鸡蛋干 | pressed egg
豆制品 豆品 豆类制品 豆制食品 | soy product | also food
  豆腐 | tofu, bean curd | also fresh food
    嫩豆腐 南豆腐 ~内酯豆腐 ~绢豆腐 | silken tofu, soft tofu | or tofu
    老豆腐 北豆腐 卤水豆腐 | firm tofu | or tofu
    冻豆腐 | frozen tofu
    千页豆腐 千叶豆腐 | chiba tofu
    油豆腐 豆泡 豆腐泡 | tofu puff
    臭豆腐 | stinky tofu
  豆干 豆腐干 ~香干 ~熏干 ~茶干 ~白干子 ~豆腐干丝 ~兰花干 ~五香干 ~攸县香干 | pressed tofu, dried tofu
  豆皮 豆腐皮 千张 干豆腐 ~豆腐丝 ~百叶结 | tofu skin, tofu sheet | or tofu stick
  腐竹 支竹 ~豆笋 | tofu stick, yuba | also dried goods | or tofu skin
  响铃卷 | fried tofu roll | also hot pot ingredient
  素鸡 | vegetarian chicken
  豆腐脑 豆花 豆腐花 | tofu pudding
  纳豆 | natto
  天贝 | tempeh
日本豆腐 玉子豆腐 鸡蛋豆腐 | egg tofu | also food
面筋 ~油面筋 ~烤麸 | seitan, wheat gluten | also food
魔芋 蒟蒻 魔芋豆腐 ~魔芋丝 ~魔芋结 | konjac | also food
植物肉 人造肉 | plant-based meat, meat substitute | also food
冷冻食品 速冻食品 冻品 冻货 ?速冻 冷冻速食 速冻品 冷冻品 | frozen food | also food
  饺子 水饺 ~蒸饺 ~煎饺 ~锅贴 ~虾饺 速冻水饺 ?饺 -饺 饺仔 ~汤饺 ~玉米饺 | dumpling, jiaozi, ~gyoza, ~potsticker | also instant food
  馄饨 云吞 抄手 小馄饨 | wonton | also instant food
  汤圆 汤团 ?元宵 ~小圆子 | tangyuan, glutinous rice ball | also instant food
  手抓饼 ~飞饼 ~葱抓饼 | shredded pancake, paratha | also instant food
  冷冻薯条 炸薯条 ?薯条 ~薯角 | french fry, french fries, ~potato wedge
  薯饼 | hash brown
  洋葱圈 | onion ring
  鸡块 上校鸡块 黑椒鸡块 | chicken nugget | or popcorn chicken
  鸡米花 盐酥鸡 | popcorn chicken | or chicken nugget
  鸡排 鸡扒 | chicken cutlet
  鸡柳 | chicken strip, chicken tender | or chicken cutlet
  鱼排 ~鳕鱼排 | breaded fish, fish stick, fish finger
  虾饼 虾排 | shrimp patty
  小酥肉 酥肉 | crispy fried pork
  春卷 | spring roll, egg roll
  芋圆 | taro ball
烧烤食材 烧烤半成品 烤肉食材 | barbecue ingredient, bbq food | also food
火锅食材 ?火锅菜 ?涮菜 ?火锅配菜 | hot pot ingredient | also food
  丸子 火锅丸子 火锅丸 丸料 -丸 丸类 ~萝卜丸 ~豆腐丸 ~芝士丸 ~蟹籽丸 ~香菇丸 | food ball, hot pot ball | also frozen food
    肉丸 肉丸子 肉圆 ~贡丸 ~猪肉丸 ~鸡肉丸 ~狮子头 ~四喜丸子 | meatball
      牛肉丸 牛丸 ~牛筋丸 | beef ball | or meatball
    鱼丸 鱼蛋 鱼圆 ~墨鱼丸 | fish ball
    虾丸 ~龙虾丸 | shrimp ball | or food ball
  虾滑 ~鱼籽虾滑 ~虾泥 ~虾胶 | minced shrimp
  蟹棒 蟹柳 蟹肉棒 蟹味棒 蟹足棒 | crab stick, imitation crab, surimi
  鱼豆腐 | fish tofu
  鱼饼 鱼糕 甜不辣 ~竹轮 | fish cake
  鱼籽福袋 鱼籽包 | roe pouch
  蛋饺 ~燕饺 | egg dumpling
面点 中式面点 ?面食 ?早点 速冻面点 面点主食 主食面点 | chinese flour food, dim sum | also food
  包子 ~肉包 ~鲜肉包 ~菜包 ~素包 ~酱肉包 ~牛肉包 ~猪肉包 ~粉丝包 ~大肉包 ~香菇菜包 ~青菜包 ~三鲜包 ~梅干菜包 ~灌汤肉包 ~核桃包 ~玉米包 | steamed stuffed bun, baozi, ?bao
    小笼包 汤包 灌汤包 ?小笼 | soup dumpling, xiaolongbao | or steamed stuffed bun
    生煎包 生煎 水煎包 | pan-fried bun | or steamed stuffed bun
    叉烧包 | char siu bun
    豆沙包 红豆包 | red bean bun
    奶黄包 ~流沙包 | custard bun
  馒头 馍 馍馍 | steamed bun, mantou
  花卷 葱花卷 | steamed twisted roll | or steamed bun
  窝头 窝窝头 | corn bun
  粘豆包 黏豆包 | sticky bean bun
  烧麦 烧卖 | shumai, siu mai
  马拉糕 | malay sponge cake
  油条 | youtiao, fried dough stick
  葱油饼 葱花饼 | scallion pancake | or shredded pancake
  馅饼 ~韭菜盒子 ~牛肉馅饼 | stuffed pancake
  烧饼 ~锅盔 ~火烧 | shaobing
  煎饼 ~煎饼果子 | jianbing
  烙饼 大饼 ~千层饼 ~鸡蛋灌饼 ~鸡蛋饼 | griddle flatbread | or scallion pancake
  卷饼 春饼 ~烤鸭饼 ~墨西哥饼 | tortilla, ~burrito
  荷叶饼 | lotus leaf bun
  馕 烤馕 馕饼 | naan
  南瓜饼 | pumpkin pancake
  麻球 麻团 煎堆 | sesame ball
  萝卜糕 | turnip cake
面皮 | dough wrapper | also food
  饺子皮 水饺皮 | dumpling wrapper | or wonton wrapper
  馄饨皮 云吞皮 | wonton wrapper | or dumpling wrapper
  春卷皮 | spring roll wrapper
粽子 粽 ~肉粽 ~蜜枣粽 ~豆沙粽 ~碱水粽 | zongzi, rice dumpling | also food
年糕 ~年糕条 ~年糕片 | nian gao, rice cake, ~tteokbokki | also food
糍粑 ~红糖糍粑 | ciba | also food
熟食 熟食品 熟食卤味 卤味熟食 熟肉 熟肉制品 即食熟食 ~烧腊 ~烧味 | deli food, cooked food | also food
  卤菜 卤肉 卤货 酱卤 酱货 酱卤肉 ~卤猪蹄 ~酱肘子 ~卤猪耳 ~卤大肠 ~酱猪蹄 ~卤鸡腿 ~卤味拼盘 | braised deli meat
    酱牛肉 卤牛肉 | braised beef
    酱鸭 卤鸭 | soy sauce duck
    盐水鸭 桂花鸭 | salted duck
  烧鸡 ~扒鸡 ~熏鸡 ~叫花鸡 ~盐焗鸡 ~豉油鸡 | braised chicken | or roast chicken
  烤鸡 | roast chicken, rotisserie chicken | or braised chicken
  炸鸡 | fried chicken
  白切鸡 白斩鸡 | poached chicken
  烤鸭 烧鸭 ~北京烤鸭 | roast duck, ~peking duck
  烧鹅 | roast goose
  叉烧 叉烧肉 | char siu
  凉菜 冷菜 凉拌菜 ~夫妻肺片 ~口水鸡 | cold dish
预制菜 半成品菜 ?快手菜 方便菜 ~料理包 ~年夜饭 预制菜品 即烹菜 半成品菜肴 ~水煮肉片 ~京酱肉丝 ~青椒肉丝 ~糖醋排骨 ~番茄炒蛋 ~地三鲜 ~啤酒鸭 ~可乐鸡翅 ~咖喱鸡 ~小炒肉 ~剁椒鱼头 ~松鼠鱼 ~蚂蚁上树 ~藕盒 ~茄盒 ~藕夹 | prepared dish, ready meal, frozen meal | also food, instant food
  鱼香肉丝 | yuxiang shredded pork
  宫保鸡丁 宫爆鸡丁 | kung pao chicken
  红烧肉 ~东坡肉 | braised pork belly
  扣肉 梅菜扣肉 | steamed pork belly
  粉蒸肉 | rice flour pork
  回锅肉 | twice-cooked pork
  糖醋里脊 ~咕咾肉 ~锅包肉 | sweet and sour pork
  酸菜鱼 | sauerkraut fish
  水煮鱼 | sichuan boiled fish
  烤鱼 | grilled fish
  麻婆豆腐 | mapo tofu
  毛血旺 | maoxuewang
  佛跳墙 ~盆菜 | buddha jumps over the wall
  猪肚鸡 | pork stomach chicken
  椰子鸡 | coconut chicken
  辣子鸡 | chongqing chicken
  黄焖鸡 ~大盘鸡 | chicken stew
  腌制烤肉 ?烤肉 | barbecue meat | also barbecue ingredient
  麻辣烫 ~冒菜 ~麻辣香锅 | malatang
  关东煮 | oden
  天妇罗 | tempura
  章鱼小丸子 章鱼烧 | takoyaki
蛋羹 鸡蛋羹 蒸蛋羹 | steamed egg custard | also prepared dish
鸡肉卷 老北京鸡肉卷 | chicken wrap | also food | or sandwich
沙拉 色拉 沙律 ~蔬菜沙拉 | salad | also food
披萨 比萨 披萨饼 比萨饼 匹萨 | pizza | also food
汉堡 汉堡包 | hamburger, burger | also food
三明治 三文治 | sandwich | also food
热狗 | hot dog | also food
肉夹馍 ~白吉馍 | roujiamo | also food
寿司 ~紫菜包饭 | sushi | also food
饭团 | onigiri | also food | or sushi
米饭 ?饭 ~盖饭 ~盖浇饭 ~拌饭 ~煲仔饭 ~焗饭 ~卤肉饭 | cooked rice, ~risotto | also food
  炒饭 蛋炒饭 | fried rice
  八宝饭 | eight treasure rice
  糯米鸡 | lo mai gai
便当 盒饭 | boxed meal, bento | also food | or cooked rice
! 苹果绿 苹果肌 牛油果绿 牛油果色 柠檬黄 西瓜红 樱桃红 樱桃粉 蜜桃粉 蜜桃色 蜜桃臀 桃红 桃色 桃粉 桃木 樱桃木 胡桃木 梨木 花梨 梨形 杏色 杏黄 米杏 浅杏 奶杏 橙色 橙黄 橙红 橘色 橘红 橘黄 桔色 桔红 活力橙 荧光橙 亮橙 爱马仕橙 葡萄紫 香芋紫 茄子紫 石榴红 枣红 枣木 姜黄色 南瓜色 番茄红 荔枝纹 菠萝格 椰子壳 葡萄牙 银杏 樱桃轴 樱桃小丸子 草莓熊
! 郁郁葱葱 青葱 金葱 装蒜 白菜价 萝卜刀 蘑菇头 蘑菇钉 丸子头 雨后春笋 石笋 点菜 做菜 炒菜 买菜 洗菜 切菜 烧菜 拌菜 夹菜 川菜 湘菜 粤菜 鲁菜 家常菜 菜单 菜鸟 种菜 饭菜
! 肌肉 赘肉 遮肉 藏肉 多肉 果肉 肉色 肉粉 肉感 长肉 显肉 切肉 炖肉 小鲜肉 拜拜肉 肠胃 润肠 灌肠 胃肠 直肠 心肠 鸡心领 鸡眼 鸡皮 鸡翅木 吃鸡 小黄鸡 尖叫鸡 菜鸡 小黄鸭 可达鸭 唐老鸭 鸭嘴 鸭绒 鹅绒 天鹅 企鹅 鹅黄 鹅卵石 加拿大鹅 牛筋底 牛筋面料 马蹄跟 马蹄袖
! 钓鱼 养鱼 捕鱼 摸鱼 美人鱼 鲨鱼 鲸鱼 鳄鱼 木鱼 双鱼 闲鱼 斗鱼 金龙鱼 鱼尾 鱼嘴 鱼眼 鱼骨 鱼鳞 蒸鱼 煎鱼 巨蟹 龙虾扣 脸蛋 笨蛋 坏蛋 混蛋 捣蛋 彩蛋 完蛋 打蛋 煮蛋 蒸蛋 鹅蛋脸 蛋形 吃饭 做饭 煮饭 蒸饭 下饭 盛饭 带饭 热饭 干饭 早饭 午饭 晚饭 元宵节
! 水果味 果蔬味 海鲜味 | fruit of the loom, banana republic, cherry red, cherry wood, cherry mx, lime green, lemon yellow, apple green, peach pink, salmon pink, fish eye, egg shell, egg shaped, easter egg, ham radio, cold turkey, couch potato, duck down, goose down, cape cod, oyster white, lobster clasp
! 药丸 弹丸 肉眼可见
! 宝鸡 鸡西市 鸡泽 双鸭山 鱼台 嘉鱼 鲅鱼圈 鲤鱼门 枣庄 枣阳 桃园 桃源 仙桃 梨山 梨树县 鲗鱼涌 木鱼镇 白果镇
`;
