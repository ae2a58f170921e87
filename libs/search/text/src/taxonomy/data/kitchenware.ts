/** Product types: cookware, kitchen tools, tableware and drinkware. Model-written; `../parse-types.ts` describes the format. */
export const KITCHENWARE = `
厨具 厨房用品 厨房用具 餐厨用品 厨房器具 餐厨 厨房百货 餐厨具 厨具用品 厨用品 烹饪用具 厨房餐具 | kitchenware, kitchen supply, kitchen and dining, kitchen & dining, kitchen accessory, kitchen essential, cooking supply | also home goods
  锅具 锅 锅子 炊具 烹饪锅具 | cookware, ?pot, pan, cooking pot, pots and pans
    炒锅 炒菜锅 炒勺 镬 | wok, stir fry pan, wok pan
    煎锅 平底锅 煎盘 牛排锅 平锅 煎炒锅 平底镬 易洁镬 | frying pan, skillet, fry pan, saute pan
      玉子烧锅 厚蛋烧锅 煎蛋锅 | omelette pan, tamagoyaki pan, egg pan | or frying pan
      烙饼锅 煎饼锅 鏊子 | crepe pan, pancake pan | or frying pan
    不粘锅 不沾锅 | nonstick pan, nonstick cookware
      不粘炒锅 | nonstick wok | also wok | or nonstick pan, wok
      不粘煎锅 不粘平底锅 | nonstick frying pan, nonstick skillet | also frying pan | or frying pan
    铁锅 铸铁锅 生铁锅 熟铁锅 | iron pan, cast iron cookware
      铁炒锅 铸铁炒锅 | iron wok, carbon steel wok | also wok | or iron pan, wok
      铸铁煎锅 铸铁平底锅 | cast iron skillet, cast iron pan, cast iron frying pan | also frying pan | or iron pan
    汤锅 煮锅 炖锅 煲汤锅 汤煲 双耳锅 汤桶 | stockpot, soup pot, stew pot | or dutch oven, clay pot, saucepan
    奶锅 雪平锅 辅食锅 泡面锅 小奶锅 小汤锅 | saucepan, milk pan | or stockpot
    蒸锅 | steamer pot, ?steamer | or electric steamer
    高压锅 压力锅 压力煲 | pressure cooker | or electric pressure cooker
    砂锅 沙锅 瓦煲 砂煲 陶瓷锅 土锅 石锅 -煲 | clay pot, casserole pot, donabe, stone pot | or dutch oven
    珐琅锅 搪瓷锅 | dutch oven, enamel pot, cocotte, ?casserole | or stockpot
    鸳鸯锅 火锅锅 火锅盆 铜火锅 涮锅 | hot pot pan, shabu shabu pot, divided hot pot | or electric hot pot
    油炸锅 天妇罗锅 | deep frying pot, tempura pot
    烤肉盘 烧烤盘 烤肉锅 | grill pan, griddle pan, ?griddle | or frying pan
    锅具套装 套锅 套装锅 | cookware set, pan set, pots and pans set
    焖烧锅 | thermal cooker
  蒸笼 蒸屉 笼屉 蒸格 蒸篮 | steamer basket, bamboo steamer | or steaming rack
  蒸架 蒸盘 蒸片 篦子 | steaming rack, steamer rack | or steamer basket
  蒸笼布 蒸布 蒸笼纸 蒸笼垫 屉布 | steamer liner, steamer cloth
  锅盖 | pot lid, pan lid | for cookware
  厨刀 厨房刀具 厨用刀 | kitchen knife | also knife
    菜刀 切菜刀 切片刀 桑刀 | Chinese cleaver, cleaver, vegetable knife, nakiri | or chef knife, meat cleaver
    砍骨刀 斩骨刀 剁骨刀 斩切刀 | meat cleaver, bone chopper, butcher knife | or Chinese cleaver
    主厨刀 厨师刀 料理刀 三德刀 | chef knife, chef's knife, santoku, santoku knife | or Chinese cleaver
    水果刀 瓜果刀 西瓜刀 | paring knife, fruit knife
    面包刀 锯齿刀 吐司刀 | bread knife, serrated knife
    剔骨刀 杀鱼刀 分割刀 | boning knife, fillet knife
    刺身刀 寿司刀 | sashimi knife, sushi knife | or boning knife
    刀具套装 套刀 菜刀套装 | knife set, knife block set, kitchen knife set | or kitchen knife
  厨房剪 厨房剪刀 鸡骨剪 食物剪 | kitchen shears, kitchen scissors, poultry shears | or scissors
  磨刀器 磨刀石 磨刀棒 | knife sharpener, whetstone, sharpening stone, honing steel | for knife
  刀架 刀座 | knife block, knife holder, knife rack | for kitchen knife
  砧板 菜板 案板 切菜板 菜墩 粘板 刀板 | cutting board, chopping board, chopping block, butcher block, cheese board
  厨房工具 厨房小工具 烹饪工具 | kitchen utensil, cooking utensil, kitchen tool, kitchen gadget, utensil
    锅铲 炒菜铲 煎铲 炒铲 ?铲子 -铲 硅胶铲 木铲 | spatula, ?turner, wok spatula, fish slice
    汤勺 大汤勺 盛汤勺 大勺 汤瓢 | ladle, soup ladle
    漏勺 笊篱 捞勺 捞面勺 | slotted spoon, skimmer, spider strainer | or strainer
    饭勺 饭铲 盛饭勺 | rice paddle, rice scoop
    食品夹 食物夹 烤肉夹 面包夹 烧烤夹 | kitchen tongs, tongs, food tongs
    防烫夹 取碗夹 提盘器 | dish gripper, bowl clamp
    削皮刀 削皮器 刮皮刀 去皮器 刨皮刀 刨刀 瓜刨 | peeler, vegetable peeler, potato peeler
    刨丝器 擦丝器 切丝器 擦菜板 | grater, cheese grater, zester | or vegetable slicer
    切菜器 切片器 切菜神器 | vegetable slicer, mandoline, vegetable chopper, spiralizer, ?slicer | or grater
    压蒜器 蒜泥器 捣蒜器 | garlic press, garlic crusher, garlic mincer | or electric garlic chopper
    蒜臼 石臼 研钵 捣药罐 | mortar and pestle
    压泥器 捣泥器 | potato masher, masher, potato ricer
    手动榨汁器 压汁器 柠檬夹 | citrus squeezer, lemon squeezer, manual juicer | or juicer
    去核器 切果器 苹果切 | corer, apple slicer, cherry pitter
    打蛋器 蛋抽 手动打蛋器 搅蛋器 | whisk, egg whisk | or hand mixer
    蛋清分离器 分蛋器 | egg separator
    切蛋器 | egg slicer
    开瓶器 起瓶器 酒起子 瓶起子 启瓶器 | bottle opener
      红酒开瓶器 海马刀 开酒器 | corkscrew, wine opener
    开罐器 罐头刀 开盖器 | can opener, tin opener, jar opener
    核桃夹 坚果夹 开壳器 | nutcracker
    松肉锤 肉锤 敲肉锤 | meat tenderizer, meat mallet
    刮鳞器 鱼鳞刨 去鳞器 | fish scaler
    蟹八件 吃蟹工具 | seafood cracker, crab cracker
    胡椒研磨器 胡椒磨 研磨瓶 | pepper grinder, pepper mill, salt grinder, salt and pepper grinder
    漏斗 | funnel
    滤网勺 过滤勺 油隔 | strainer, mesh strainer | or slotted spoon, flour sifter, colander
    沥水篮 洗菜篮 洗菜盆 淘米篮 淘米盆 沥水盆 | colander, rice washing bowl
    蔬菜甩干器 蔬菜脱水器 | salad spinner
    饺子模具 包饺子神器 饺子器 | dumpling maker, dumpling press
    寿司帘 寿司模具 饭团模具 寿司卷帘 | sushi mat, sushi making kit, rice ball mold
    披萨刀 披萨轮刀 | pizza cutter, pizza wheel
    冰淇淋勺 挖球器 雪糕勺 | ice cream scoop, cookie scoop, melon baller
    油刷 烧烤刷 | basting brush, pastry brush
    厨房秤 烘焙秤 食物秤 克秤 | kitchen scale, food scale
    食品温度计 厨房温度计 油温计 烤箱温度计 | food thermometer, meat thermometer, oven thermometer, cooking thermometer | also thermometer
    厨房计时器 ?计时器 ?定时器 | kitchen timer, ?timer, egg timer
    量杯 刻度杯 | measuring cup, measuring jug
    量勺 计量勺 控盐勺 | measuring spoon
    水瓢 水勺 水舀子 | water scoop, water dipper
    防溅罩 挡油板 防油挡板 | splatter screen, splatter guard
    解冻板 | defrosting tray
    喷火枪 料理喷枪 烘焙喷枪 | kitchen torch, culinary torch
    压面器 饸饹机 | noodle press
  烘焙工具 烘焙用具 烘焙器具 | bakeware, baking tool
    烤盘 烘焙盘 | baking pan, baking sheet, baking tray, cookie sheet, sheet pan, roasting pan, oven tray, roasting tin
      披萨盘 披萨石 | pizza pan, pizza stone | or baking pan
    烤碗 焗饭盘 焗盘 | baking dish, casserole dish, ramekin, pie dish | or baking pan
    烘焙模具 ?模具 | baking mold, baking mould, ?mold, ?mould
      蛋糕模具 蛋糕模 戚风模具 慕斯圈 | cake pan, cake tin, cake mold, springform pan, bundt pan, sandwich tin, springform tin
      吐司模具 吐司盒 面包模具 | loaf pan, bread pan, loaf tin
      马芬模具 连模 蛋挞模具 | muffin pan, muffin tin, cupcake pan, tart pan
      饼干模具 饼干模 | cookie cutter, biscuit cutter, pastry cutter
      月饼模具 月饼模 糕点模具 | mooncake mold
      巧克力模具 糖果模具 | chocolate mold, candy mold
    擀面杖 擀面棍 | rolling pin
    揉面垫 和面垫 擀面垫 烘焙垫 | baking mat, pastry mat
    和面盆 打蛋盆 搅拌盆 料理盆 | mixing bowl | or salad bowl
    面粉筛 筛子 粉筛 | flour sifter, sieve, sifter | or strainer
    烘焙刮刀 硅胶刮刀 切面刀 奶油抹刀 | dough scraper, bench scraper, icing spatula
    裱花袋 挤花袋 唧袋 | piping bag, pastry bag, icing bag
    裱花嘴 | piping tip, piping nozzle
    裱花台 蛋糕转台 | cake turntable
    晾网 冷却架 | cooling rack
    蛋糕纸杯 蛋糕纸托 马芬杯 | cupcake liner, baking cup, muffin liner, cupcake case, muffin case, cake case, baking case
    发酵篮 | banneton, proofing basket, proving basket
    蛋糕底托 | cake board, cake drum
  冰格 制冰盒 冰块模具 冰模 | ice cube tray, ice tray, ice mold
  雪糕模具 冰棒模具 冰棍模具 | popsicle mold
  餐具 食具 碗筷 餐具用品 | tableware, dinnerware, dishware, crockery, serveware
    碗 碗具 | bowl
      饭碗 米饭碗 | rice bowl | or bowl
      汤碗 汤盆 | soup bowl, tureen | or bowl
      面碗 泡面碗 拉面碗 | noodle bowl, ramen bowl | or bowl
      沙拉碗 | salad bowl, serving bowl | or bowl
    盘子 餐盘 菜盘 碟子 -盘 -碟 圆盘子 深盘 平盘 | plate, dinner plate, ?dish, platter, side plate, serving dish
      鱼盘 蒸鱼盘 | fish plate | or plate
      味碟 蘸料碟 调料碟 醋碟 | sauce dish, dipping bowl
      分格盘 分餐盘 分格餐盘 | divided plate
    果盘 水果盘 干果盘 干果盒 糖果盘 | fruit bowl, fruit plate, snack tray, candy dish | or plate
    餐具套装 碗碟套装 碗盘套装 碗碟 碗盘 | dinnerware set, dish set, dinner set | or bowl, plate
    筷子 筷 箸 公筷 | chopsticks, chopstick
    刀叉 西餐具 刀叉勺 | flatware, cutlery, silverware
      叉子 餐叉 -叉 | fork
        水果叉 水果签 | fruit fork, fruit pick | or fork
      餐刀 牛排刀 黄油刀 | table knife, steak knife, butter knife, dinner knife
    勺子 勺 调羹 汤匙 匙羹 餐勺 小勺 瓷勺 | spoon, tablespoon, soup spoon
      咖啡勺 搅拌勺 甜品勺 茶匙 | teaspoon, coffee spoon, dessert spoon | or spoon
    炖盅 汤盅 蒸蛋盅 | stewing bowl
    黄油盒 | butter dish
    蛋糕架 点心架 甜品台 | cake stand, cupcake stand
    酱汁壶 酱汁船 | gravy boat
    蛋杯 | egg cup
  托盘 餐托 茶水托盘 | serving tray, ?tray
  餐桌转盘 旋转托盘 | lazy susan
  饭盒 便当盒 餐盒 午餐盒 饭盒子 带饭盒 | lunch box, bento box, lunch container | or food storage container
    保温饭盒 保温桶 保温提锅 焖烧杯 焖烧罐 | insulated lunch box, food jar, food flask
  饭盒袋 便当袋 便当包 午餐包 饭盒包 | lunch bag, lunch tote
  保鲜盒 食品收纳盒 冰箱收纳盒 保鲜碗 ~特百惠 密封盒 食品盒 | food storage container, food container, meal prep container, ~Tupperware, airtight container | or lunch box, food canister
    鸡蛋盒 鸡蛋收纳盒 蛋托 | egg holder, egg container
    饺子盒 | dumpling storage box | or food storage container
  密封罐 储物罐 杂粮罐 | food canister, canister, storage jar, mason jar, cookie jar | also empty jar | or food storage container
  米桶 米缸 米箱 储米箱 面粉桶 米罐 米盒 | rice container, rice dispenser, rice bin
  泡菜坛 泡菜坛子 腌菜缸 咸菜罐 坛子 | pickle jar, fermentation crock
  泡酒瓶 酒坛 泡酒坛 酒缸 | liquor infusion jar
  调料盒 调料罐 调味罐 调味盒 调料瓶 调味瓶 盐罐 | spice jar, seasoning box, salt shaker, salt and pepper shaker | or food canister
  油壶 油瓶 油罐 酱油瓶 醋壶 油醋瓶 | oil dispenser, oil bottle, cruet
    喷油壶 喷油瓶 | oil sprayer | or oil dispenser
  沥水架 碗架 碗碟架 碗盘架 | dish rack, dish drying rack, dish drainer
  沥水垫 | dish drying mat
  筷子筒 筷笼 筷筒 筷子笼 筷子盒 | utensil holder, chopstick holder, cutlery holder
  筷架 筷托 筷枕 勺托 | chopstick rest, spoon rest
  锅盖架 锅架 砧板架 菜板架 | pot rack, lid holder, pan organizer
  杯架 杯子架 酒杯架 | mug rack, mug tree, wine glass rack
  菜罩 饭菜罩 餐桌罩 盖菜罩 | food cover, food tent
  隔热垫 锅垫 碗垫 防烫垫 | trivet, pot holder, hot pad | or placemat
  隔热手套 烤箱手套 防烫手套 烘焙手套 | oven mitt, oven glove, oven mitten
  杯垫 茶杯垫 ?杯托 | coaster, drink coaster
  围裙 围腰 | apron, pinny
  水槽过滤网 水槽滤网 水池过滤网 | sink strainer
  封口夹 密封夹 零食夹 | bag clip, chip clip
  水具 杯具 饮具 杯壶 水杯水壶 | drinkware, cups and mugs
    杯子 杯 水杯 口杯 喝水杯 茶水杯 水杯子 | cup, drinking cup
      保温杯 保温水杯 真空杯 保冷杯 保暖杯 焖茶杯 | vacuum flask, thermos, insulated water bottle, insulated tumbler, travel mug, insulated bottle, thermal mug, thermal flask, insulated mug, thermos flask
      马克杯 | mug, coffee mug | or coffee cup
      玻璃杯 玻璃水杯 | drinking glass, glassware, glass cup, water glass, highball glass
      咖啡杯 | coffee cup, espresso cup | or mug, tumbler
      茶杯 品茗杯 主人杯 茶盏 建盏 泡茶杯 | teacup | also tea ware | or mug, drinking glass
      随行杯 随手杯 | tumbler, travel cup | or water bottle, vacuum flask
      吸管杯 | straw cup, straw tumbler | or tumbler, water bottle
      运动水壶 运动水杯 太空杯 吨吨桶 水瓶 ?水壶 水樽 运动水瓶 | water bottle, sports bottle, drink bottle | or tumbler, straw cup
      摇摇杯 蛋白粉杯 | shaker bottle, protein shaker | or water bottle
      酒杯 | bar glass, liquor glass | also barware
        红酒杯 高脚杯 葡萄酒杯 | wine glass, goblet, stemware
        白酒杯 小酒杯 酒盅 子弹杯 | shot glass
        啤酒杯 扎啤杯 | beer glass, beer mug, pint glass | or drinking glass
        香槟杯 | champagne flute, champagne glass
        威士忌杯 洋酒杯 | whiskey glass, whisky glass, rocks glass | or drinking glass
        鸡尾酒杯 | cocktail glass, martini glass
    水壶 壶 | kettle, ?jug
      烧水壶 鸣笛水壶 开水壶 煮水壶 | stovetop kettle, tea kettle, whistling kettle | or electric kettle
      保温壶 热水瓶 暖壶 暖水瓶 保温瓶 暖瓶 开水瓶 暖水壶 焖茶壶 | thermal carafe, insulated jug, thermos jug | or vacuum flask
      冷水壶 凉水壶 凉水杯 凉白开水壶 | water pitcher, pitcher, carafe, water jug
    饮料桶 果汁桶 冷水桶 | drink dispenser, beverage dispenser | or water pitcher
  茶具 茶器 茶道用品 | tea ware, tea accessory
    茶具套装 功夫茶具 工夫茶具 快客杯 | tea set | or tea ware
    茶壶 泡茶壶 花茶壶 飘逸杯 | teapot | also kettle
      紫砂壶 | yixing teapot, purple clay teapot | or teapot
    盖碗 三才碗 | gaiwan | or tea set
    公道杯 茶海 分茶器 | tea pitcher, fairness cup
    茶盘 茶托盘 干泡盘 | tea tray
    茶漏 茶滤 滤茶器 泡茶器 | tea infuser, tea strainer
    茶叶罐 茶罐 茶仓 | tea caddy, tea canister, tea tin | or food canister
    茶宠 | tea pet
    茶夹 茶刀 茶针 茶则 茶道六君子 | tea utensil, tea knife
    茶筅 抹茶刷 | matcha whisk
    茶壶保温套 | tea cosy, tea cozy
  咖啡器具 咖啡用具 咖啡具 | coffee ware, coffee accessory
    咖啡壶 咖啡分享壶 | coffee pot, coffee server | or coffee maker
      摩卡壶 | moka pot, stovetop espresso maker
      法压壶 法式滤压壶 | french press, cafetiere
      手冲壶 细口壶 | pour over kettle, gooseneck kettle
      冷萃壶 冰滴壶 | cold brew maker
    咖啡滤杯 滤杯 | coffee dripper, pour over coffee maker
    咖啡滤纸 | coffee filter
    手摇磨豆机 手磨咖啡机 | manual coffee grinder | or coffee grinder
    拉花杯 拉花缸 奶缸 | frothing pitcher, milk jug
    压粉器 压粉锤 布粉器 | coffee tamper, espresso tamper
    咖啡机手柄 咖啡粉碗 | portafilter
    敲渣桶 | knock box
    虹吸壶 | siphon coffee maker
  酒具 | barware, bar tool
    醒酒器 分酒器 | decanter, wine aerator
    酒壶 温酒壶 | hip flask, sake bottle, ?flask
    调酒器 雪克壶 雪克杯 调酒工具 摇酒壶 | cocktail shaker, bartender kit
    量酒器 盎司杯 | jigger
    冰桶 香槟桶 | ice bucket
    酒塞 红酒塞 瓶塞 倒酒器 | wine stopper, bottle stopper, wine pourer
  饮用吸管 ?吸管 饮管 | drinking straw, ?straw
  杯盖 | cup lid, tumbler lid | for cup
  杯套 水杯套 | cup sleeve, bottle sleeve | for cup
  保鲜膜 保鲜纸 | plastic wrap, cling film, cling wrap, food wrap, saran wrap | also household supply
  保鲜袋 食品袋 密实袋 | food storage bag, freezer bag, sandwich bag, ~Ziploc | also household supply | or zip bag
  保鲜膜套 保鲜罩 保鲜盖 | bowl cover, stretch lid | or plastic wrap
  锡纸 铝箔纸 锡箔纸 铝箔卷 ?铝箔 | aluminum foil, aluminium foil, tin foil, ?foil, kitchen foil | also household supply
  锡纸盒 锡纸盘 锡纸碗 铝箔盒 | foil pan, foil tray, aluminum pan
  烘焙纸 油纸 硅油纸 烤盘纸 烘焙油纸 烤箱纸 烧烤纸 | parchment paper, baking paper, wax paper, greaseproof paper, baking parchment
    空气炸锅纸 空气炸锅专用纸 | air fryer liner | or parchment paper, foil pan
  煲汤袋 卤料袋 茶包袋 过滤袋 | spice bag, tea filter bag, cheesecloth
  一次性餐具 一次性餐饮用具 | disposable tableware, disposable dinnerware, disposable cutlery, party tableware | also household supply, disposable supply
    纸杯 一次性杯子 一次性纸杯 一次性水杯 航空杯 一次性杯 | disposable cup, paper cup | also cup
    纸盘 一次性盘子 纸碟 | paper plate, disposable plate | also plate
    纸碗 一次性碗 | paper bowl, disposable bowl | also bowl | or takeout container
    一次性筷子 方便筷 卫生筷 | disposable chopsticks | also chopsticks
    打包盒 一次性餐盒 一次性饭盒 外卖盒 快餐盒 | takeout container, to go box, takeaway container
    一次性勺子 一次性叉子 一次性刀叉 | disposable spoon, disposable fork, plastic cutlery | or disposable tableware
  牙签 | toothpick, cocktail stick | also household supply
  牙签盒 牙签筒 | toothpick holder
  竹签 烧烤签 烤串签 | skewer
  面包箱 面包收纳盒 | bread box, bread bin
刀 刀具 刀子 | knife
替换盖 ?盖子 -盖 | replacement lid, ?lid | for *
! 世界杯 欧洲杯 亚洲杯 美洲杯 罩杯 干杯 续杯 大杯 中杯 超大杯 薄杯 厚杯 全罩杯 半杯 背锅 甩锅 出锅 起锅 下锅 回锅 糊锅 粘锅 洗碗 铁饭碗 开刀 一刀 交叉 分叉 开叉 开盘 大盘 楼盘 复盘 杯装 碗装 覆盖 遮盖 膝盖 翻盖 滑盖 掩盖 涵盖 | world cup, cup size, b cup, c cup, d cup, pan tilt, pan and tilt, peter pan, super bowl, tempered glass, gorilla glass
! 带盖 带勺 带吸管 锅气 | with lid
! 分享杯 畅饮杯 迷你杯
`;
