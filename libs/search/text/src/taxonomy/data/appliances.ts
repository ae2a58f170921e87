/** Product types: large, kitchen, household and personal-care appliances. Model-written; `../parse-types.ts` describes the format. */
export const APPLIANCES = `
家电 家用电器 电器 家电产品 | home appliance, appliance, household appliance, electrical appliance
  大家电 大型家电 | major appliance, large appliance, white goods
    冰箱 电冰箱 雪柜 | refrigerator, fridge, fridge freezer, refrigerator freezer
      对开门冰箱 双开门冰箱 | side-by-side refrigerator, side-by-side fridge | or refrigerator
      多门冰箱 法式冰箱 十字门冰箱 四门冰箱 | french door refrigerator, french door fridge, multi-door refrigerator | or refrigerator
      双门冰箱 两门冰箱 | two-door refrigerator, top-freezer refrigerator, bottom-freezer refrigerator, top-mount refrigerator | or refrigerator
      三门冰箱 | three-door refrigerator | or refrigerator
      迷你冰箱 小冰箱 单门冰箱 | mini fridge, compact refrigerator, mini refrigerator, compact fridge
      车载冰箱 车用冰箱 | car fridge, car refrigerator, 12v fridge | or mini fridge
    冰柜 冷柜 冷冻柜 冷冻箱 冷冻冰柜 急冻柜 | freezer, deep freezer
      卧式冰柜 卧式冷柜 | chest freezer | or freezer
      立式冰柜 立式冷柜 | upright freezer | or freezer
    恒温酒柜 电子酒柜 红酒冰箱 ?酒柜 ?红酒柜 葡萄酒冷藏柜 | wine cooler, wine fridge, wine refrigerator, wine cellar | or beverage cooler
    冰吧 饮料冷藏柜 冷藏柜 | beverage cooler, beverage center, beverage fridge | or mini fridge, wine cooler
    洗衣机 | washing machine, washer, clothes washer, laundry machine
      滚筒洗衣机 | front-load washer, front-loading washer, front load washing machine | or washing machine
      波轮洗衣机 直立式洗衣机 | top-load washer, top-loading washer, top load washing machine | or washing machine
      洗烘一体机 洗烘一体洗衣机 洗衣烘干一体机 洗脱烘 | washer dryer combo, washer dryer, all-in-one washer dryer | or washer and dryer set
      洗烘套装 | washer and dryer set, washer and dryer, laundry center, laundry pair | or washer dryer combo
      内衣洗衣机 迷你洗衣机 内裤洗衣机 | mini washing machine, portable washer
      双缸洗衣机 双桶洗衣机 半自动洗衣机 | twin tub washing machine | or washing machine
      壁挂洗衣机 壁挂式洗衣机 | wall-mounted washing machine | or mini washing machine
    烘干机 干衣机 烘衣机 衣服烘干机 衣物烘干机 | clothes dryer, ?dryer, tumble dryer, electric dryer, gas dryer, laundry dryer | or washer dryer combo
    脱水机 甩干机 甩干桶 | spin dryer
    衣物护理机 | steam closet, clothing care system
    空调 空调机 冷气机 ?冷气 空调器 | air conditioner, ?ac, aircon, ac unit, air conditioning unit
      壁挂式空调 挂式空调 空调挂机 挂机空调 ?挂机 壁挂空调 空调挂式 | wall air conditioner, mini split, split air conditioner | or air conditioner
      立式空调 柜式空调 空调柜机 柜机 空调立式 落地空调 | floor standing air conditioner | or air conditioner
      中央空调 风管机 多联机 | central air conditioner
      移动空调 | portable air conditioner
      窗式空调 窗机 | window air conditioner, window ac | or portable air conditioner
    热水器 热水炉 | water heater, hot water heater
      电热水器 储水式热水器 | electric water heater | or water heater
      燃气热水器 天然气热水器 煤气热水器 | gas water heater
      即热式热水器 即热热水器 | tankless water heater, instant water heater | or water heater
      太阳能热水器 | solar water heater
      空气能热水器 ?空气能 | heat pump water heater
      小厨宝 厨宝 | under sink water heater | or tankless water heater
    壁挂炉 燃气壁挂炉 采暖炉 | combi boiler, gas boiler
  厨房电器 厨电 厨房家电 厨卫电器 | kitchen appliance
    油烟机 抽油烟机 吸油烟机 烟机 排油烟机 脱排 | range hood, cooker hood, vent hood, kitchen hood, extractor hood, ?hood
    灶具 炉灶 炉具 灶 | cooktop, hob, stovetop, ?stove
      燃气灶 煤气灶 天然气灶 液化气灶 瓦斯炉 煤气炉 燃气炉 燃气灶具 煤气灶具 打火灶 | gas cooktop, gas stove, gas hob
      电磁炉 电磁灶 | induction cooktop, induction cooker, induction hob, induction burner | or electric cooktop
      电陶炉 电炉 电灶 | electric cooktop, ceramic hob, hot plate, electric burner | or induction cooktop
    集成灶 集成烹饪中心 | integrated stove | or range hood and cooktop set
    烟灶套装 烟机灶具套装 | range hood and cooktop set | or integrated stove
    烤箱灶 连体灶 落地式炉灶 | kitchen range, ?range, ?stove, freestanding range, range cooker, convection range, slide-in range | or cooktop
      燃气烤箱灶 | gas range, gas convection range, dual fuel range | or kitchen range
      电烤箱灶 | electric range, electric convection range, induction range, electric stove | or kitchen range
    洗碗机 洗碟机 刷碗机 | dishwasher, dish washing machine
    消毒柜 消毒碗柜 | disinfection cabinet, dish sterilizer
    烤箱 电烤箱 焗炉 | oven, electric oven, convection oven
      嵌入式烤箱 | wall oven, built-in oven, double oven | or oven
      台式烤箱 小烤箱 迷你烤箱 | toaster oven, countertop oven, mini oven | or oven
      蒸烤箱 蒸烤一体机 微蒸烤一体机 微蒸烤 | combi steam oven, combination oven | or steam oven, oven
      披萨炉 披萨烤箱 | pizza oven, pizza maker
    蒸箱 电蒸箱 | steam oven | or combi steam oven
    微波炉 光波炉 | microwave oven, microwave, over-the-range microwave
    暖碟机 保温抽屉 | warming drawer
    垃圾处理器 厨余粉碎机 厨余处理器 厨余机 | garbage disposal, food waste disposer, garbage disposer, disposer
    垃圾压缩机 | trash compactor
    净水器 净水机 滤水器 净水设备 净水过滤器 超滤机 | water purifier, water filter, water filtration system
      反渗透净水器 纯水机 RO净水器 直饮机 RO机 反渗透净水机 | reverse osmosis system, ro system | or water purifier
      前置过滤器 | whole house water filter, sediment filter
      水龙头净水器 水龙头过滤器 | faucet water filter, faucet filter | or water purifier
      滤水壶 净水壶 | water filter pitcher, filter jug
    软水机 | water softener
    饮水机 开水机 即热饮水机 | water dispenser, water cooler, hot water dispenser
      茶吧机 | tea bar machine | or water dispenser
      管线机 | plumbed water dispenser | or water dispenser
      净饮机 净饮一体机 | purifying water dispenser | also water purifier | or water dispenser
    厨房小家电 厨房小电 厨房小电器 | small kitchen appliance, countertop appliance | also small appliance
      电饭煲 电饭锅 饭煲 电子锅 电饭褒 电饭堡 | rice cooker, rice maker
      电压力锅 电高压锅 电压力煲 | electric pressure cooker, ~instant pot
      电炖锅 电炖盅 慢炖锅 电砂锅 隔水炖 煲汤电锅 | slow cooker, crock pot, electric stew pot | or multi cooker
      多功能锅 多功能料理锅 料理锅 多用途锅 | multi cooker | or electric cooking pot, electric hot pot
      电煮锅 电热锅 电锅 小电锅 宿舍锅 电煮杯 | electric cooking pot, electric pot | or multi cooker, electric hot pot
      电火锅 | electric hot pot, electric fondue pot | or multi cooker, electric cooking pot
      电炒锅 电煎锅 | electric skillet, electric wok, electric frying pan | or multi cooker, electric cooking pot
      电蒸锅 | electric steamer, food steamer | or multi cooker
      空气炸锅 气炸锅 空炸锅 空气炸烤箱 无油炸锅 | air fryer, air fryer oven
      电炸锅 油炸锅 炸炉 油炸机 | deep fryer, ?fryer, deep fat fryer | or air fryer
      电饼铛 煎饼机 烙饼机 薄饼机 饼铛 电饼档 电饼锅 电饼当 | electric griddle, crepe maker, pancake maker, quesadilla maker | or electric grill
      电烤盘 电烤炉 电烧烤炉 烤肉机 | electric grill, indoor grill, contact grill, raclette grill | or electric griddle
      电烤锅 | roaster oven, electric roaster
      多士炉 烤面包机 吐司机 | toaster
      面包机 | bread maker, bread machine
      三明治机 早餐机 轻食机 帕尼尼机 | sandwich maker, panini press, breakfast maker, panini maker | or waffle maker
      华夫饼机 松饼机 鸡蛋仔机 | waffle maker, waffle iron
      蛋糕机 甜甜圈机 蛋卷机 | cake maker, donut maker, cupcake maker
      煮蛋器 蒸蛋器 蒸蛋机 | egg cooker, egg boiler
      电热饭盒 加热饭盒 蒸煮饭盒 | electric lunch box
      暖菜板 饭菜保温板 热菜板 | warming tray, food warmer, buffet server
      低温慢煮机 慢煮棒 舒肥机 | sous vide, sous vide cooker, immersion circulator, precision cooker
      炒菜机 炒菜机器人 | cooking robot, ~thermomix
      电热水壶 电水壶 烧水壶 热水壶 快煮壶 电烧水壶 电茶壶 电热烧水壶 电热壶 开水壶 电热水煲 | electric kettle, kettle, water boiler, electric tea kettle
        电热水瓶 电热开水瓶 | thermo pot, water boiler and warmer | or electric kettle
        烧水杯 电热水杯 电热杯 | travel kettle, electric heating cup | or electric kettle
      养生壶 | health pot, health kettle | or tea maker, electric kettle
      煮茶器 煮茶机 泡茶机 蒸茶器 | tea maker, iced tea maker | or health pot
      煎药壶 电药壶 中药壶 | herbal decoction pot | or health pot
      恒温杯垫 加热杯垫 暖杯垫 | mug warmer, cup warmer
      咖啡机 咖啡冲泡机 | coffee maker, coffee machine, coffee brewer, ?brewer, percolator
        意式咖啡机 浓缩咖啡机 半自动咖啡机 | espresso machine, espresso maker, cappuccino maker | or coffee maker
        全自动咖啡机 | bean-to-cup coffee machine, automatic espresso machine | or coffee maker
        胶囊咖啡机 | capsule coffee machine, single-serve coffee maker, pod coffee maker, k-cup coffee maker, ~nespresso machine, ~keurig coffee maker
        美式咖啡机 滴漏咖啡机 滴滤咖啡机 | drip coffee maker, filter coffee machine | or coffee maker
      磨豆机 咖啡研磨机 咖啡磨豆机 | coffee grinder, burr grinder, coffee mill
      奶泡机 打奶泡器 奶泡器 打奶器 | milk frother, frother
      咖啡烘焙机 烘豆机 | coffee roaster
      料理机 搅拌机 食物搅拌机 | blender, countertop blender, smoothie maker, ~nutribullet, ~magic bullet
        破壁机 破壁料理机 破壁调理机 | high-speed blender | or blender
        料理棒 手持搅拌机 手持料理机 | hand blender, immersion blender, stick blender | or blender
      榨汁机 果汁机 炸汁机 ?榨汁器 | juicer, juice extractor, juice maker | or blender
        原汁机 慢磨机 | slow juicer, masticating juicer, cold press juicer | or juicer
        榨汁杯 便携榨汁机 | personal blender, portable blender | also blender | or juicer
      豆浆机 米糊机 | soy milk maker, nut milk maker | or high-speed blender
      食物处理机 食品加工机 | food processor | or blender, meat grinder
      绞肉机 碎肉机 绞馅机 绞肉器 搅肉机 打肉机 | meat grinder, meat mincer, food chopper, electric chopper | or food processor
      切片机 切肉机 | meat slicer, food slicer
      磨粉机 打粉机 ?研磨机 | grain mill, spice grinder
      厨师机 和面机 揉面机 | stand mixer, dough mixer, kitchen machine, ?mixer
      电动打蛋器 打蛋机 | hand mixer, electric whisk, electric egg beater | or stand mixer
      面条机 压面机 制面机 | pasta maker, noodle maker, pasta machine
      酸奶机 纳豆机 米酒机 | yogurt maker
      豆芽机 | sprout maker
      冰淇淋机 冰激凌机 雪糕机 | ice cream maker, ice cream machine, frozen yogurt maker
      制冰机 | ice maker, ice machine
      刨冰机 碎冰机 沙冰机 | ice shaver, snow cone maker, ice crusher, slushie machine, frozen drink maker
      气泡水机 苏打水机 | soda maker, sparkling water maker
      啤酒机 扎啤机 | kegerator, beer dispenser
      爆米花机 | popcorn maker, popcorn machine, popcorn popper
      棉花糖机 | cotton candy machine, cotton candy maker
      巧克力喷泉机 | chocolate fountain
      干果机 果干机 食物烘干机 食物风干机 | food dehydrator, dehydrator
      真空封口机 真空机 真空包装机 | vacuum sealer, food sealer | also heat sealer
      榨油机 | oil press
      果蔬清洗机 洗菜机 食材净化机 果蔬净化器 | produce washer
      筷子消毒机 刀具消毒机 砧板消毒机 | utensil sterilizer
      电动切肉刀 | electric knife, electric carving knife
      捣蒜机 电动捣蒜器 蒜泥机 | electric garlic chopper | or meat grinder
      切菜机 电动切菜器 | vegetable cutting machine | or food processor
      炒酸奶机 炒冰机 | rolled ice cream maker | or ice cream maker
      饺子机 包饺子机 | dumpling machine
  小家电 小电器 | small appliance
    生活电器 生活小家电 | household electrical
      清洁电器 | floor care appliance, ?floor care
        吸尘器 吸尘机 真空吸尘器 | vacuum cleaner, vacuum, vac, ?hoover
          扫地机器人 扫地机 扫拖机器人 扫拖一体机 扫地机械人 吸尘机器人 | robot vacuum, robotic vacuum, robot vacuum cleaner, robovac, ~roomba, ~deebot
          手持吸尘器 | handheld vacuum, hand vacuum, hand vac, ~dustbuster | or vacuum cleaner
          杆式吸尘器 推杆吸尘器 | stick vacuum, stick vac | or vacuum cleaner
          立式吸尘器 | upright vacuum | or vacuum cleaner
          卧式吸尘器 | canister vacuum, cylinder vacuum | or vacuum cleaner
          桶式吸尘器 干湿两用吸尘器 | wet dry vacuum, wet/dry vac, shop vac | or vacuum cleaner
          除螨仪 除螨机 除螨吸尘器 | mattress vacuum, mite vacuum
          车载吸尘器 车用吸尘器 汽车吸尘器 | car vacuum, car vacuum cleaner | or handheld vacuum
        洗地机 吸拖一体机 洗拖一体机 | floor washer, hard floor cleaner, vacuum mop, ~crosswave | or electric mop
        拖地机器人 擦地机器人 拖地机 擦地机 | robot mop, mopping robot, ~braava | or robot vacuum
        蒸汽拖把 | steam mop | or steam cleaner
        电动拖把 | electric mop | or floor washer, steam mop
        蒸汽清洁机 蒸汽清洗机 高温清洗机 | steam cleaner
        布艺清洗机 地毯清洗机 布艺清洁机 | carpet cleaning machine, carpet cleaner, carpet shampooer, deep cleaner
        擦窗机器人 擦窗机 擦玻璃机器人 | window cleaning robot, window vacuum
        超声波清洗机 眼镜清洗机 | ultrasonic cleaner
        电动清洁刷 | electric spin scrubber, power scrubber
        洗鞋机 擦鞋机 | shoe washing machine, shoe polisher
      电风扇 风扇 电扇 | electric fan, fan
        落地扇 立式风扇 落地风扇 | pedestal fan, standing fan, stand fan, floor fan | or electric fan
        台扇 台式风扇 桌面风扇 | desk fan, table fan | or electric fan
        塔扇 塔式风扇 | tower fan | or electric fan
        无叶风扇 | bladeless fan | or electric fan
        空气循环扇 循环扇 | air circulator, air circulator fan | or electric fan
        吊扇 | ceiling fan
        壁扇 挂壁风扇 | wall fan
        手持风扇 小风扇 随身风扇 | handheld fan, personal fan, mini fan | or neck fan
        挂脖风扇 挂颈风扇 | neck fan | or handheld fan
        夹扇 夹子风扇 | clip fan, clip-on fan | or desk fan
        转页扇 鸿运扇 | box fan | or electric fan
        工业风扇 牛角扇 工业电风扇 | industrial fan, drum fan | or pedestal fan
      空调扇 冷风扇 冷风机 水冷扇 | evaporative cooler, air cooler, swamp cooler | or electric fan
      取暖器 电暖器 电暖气 取暖电器 暖炉 电暖炉 烤火炉 电暖风 暖气机 电取暖器 室内加热器 | space heater, heater, electric heater, room heater
        暖风机 热风机 暖风器 | fan heater, ceramic heater | or space heater
        油汀 电热油汀 电油汀 | oil-filled radiator, oil heater | or space heater
        小太阳取暖器 小太阳 | radiant heater, infrared heater | or space heater
        踢脚线取暖器 对流式取暖器 | baseboard heater, convection heater | or space heater
        电壁炉 电子壁炉 | electric fireplace | also fireplace | or space heater
        暖脚器 暖脚宝 | electric foot warmer, foot warmer
        取暖桌 电暖桌 烤火桌 | heated table
      电热毯 电褥子 水暖毯 电暖毯 电热褥 电毯 | electric blanket, heated blanket, heated mattress pad, electric throw, heated throw
      空气净化器 空气净化机 净化器 空气清净机 空气消毒机 | air purifier, air cleaner
      新风机 新风系统 | fresh air system, heat recovery ventilator
      加湿器 加湿机 增湿器 空气加湿器 | humidifier
      香薰机 香氛机 扩香机 | aroma diffuser, essential oil diffuser, ?diffuser | or humidifier
      暖手宝 电暖宝 暖手器 | electric hand warmer, hand warmer
      除湿机 抽湿机 除湿器 抽湿器 | dehumidifier
      空气检测仪 甲醛检测仪 空气质量检测仪 | air quality monitor
      电熨斗 熨斗 烫斗 蒸汽熨斗 电烫斗 | clothes iron, ?iron, steam iron, electric iron | or garment steamer
      挂烫机 熨烫机 蒸汽挂烫机 烫衣机 挂熨机 手持熨烫机 | garment steamer, clothes steamer, fabric steamer, ?steamer | or clothes iron
      毛球修剪器 去球器 剃毛球器 去毛球器 打毛器 除毛球器 毛球器 去球机 | fabric shaver, lint shaver
      烘鞋器 干鞋器 烘鞋机 | shoe dryer, boot dryer
      烘被机 暖被机 | futon dryer
      缝纫机 衣车 裁缝机 | sewing machine
        锁边机 包缝机 | serger, overlocker
        绣花机 | embroidery machine
      干手器 烘手机 | hand dryer
    个护电器 个人护理电器 个护健康电器 | personal care appliance
      电动剃须刀 电须刀 电动刮胡刀 电剃须刀 电胡刀 电动刮胡子刀 电须刨 | electric shaver, shaver, electric razor, foil shaver, rotary shaver
      电动牙刷 声波牙刷 电牙刷 | electric toothbrush, power toothbrush, sonic toothbrush, rechargeable toothbrush, ~sonicare | also toothbrush
      冲牙器 水牙线 洗牙器 冲牙机 洁牙器 | water flosser, oral irrigator, electric flosser, ~waterpik
      牙刷消毒器 | toothbrush sanitizer, toothbrush sterilizer
      理发器 电推剪 电推子 推子 剃头器 电推 理发推子 剃发器 | hair clipper, ?clipper, hair trimmer, haircut kit
      胡须修剪器 修胡器 | beard trimmer, ?trimmer, mustache trimmer, stubble trimmer | or hair clipper, electric shaver
      鼻毛修剪器 鼻毛器 | nose hair trimmer, nose trimmer
      剃毛器 体毛修剪器 电动刮毛器 | body groomer, lady shaver, bikini trimmer | or hair removal device
      脱毛仪 脱毛器 脱毛机 激光脱毛仪 光子脱毛仪 | hair removal device, ipl device, epilator, laser hair removal
      吹风机 电吹风 吹风筒 风筒 ?吹风 电吹风机 电风筒 | hair dryer, blow dryer, ~dyson supersonic
      美发器 美发电器 造型器 | hair styler, hair styling tool, ~airwrap
        卷发棒 卷发器 电卷棒 烫发棒 | curling iron, curling wand, hair curler, curling tong, hair waver
        直发器 直板夹 直发夹板 ?夹板 电夹板 离子夹 | hair straightener, flat iron, straightening iron, straightener
        直发梳 热风梳 吹风梳 | hot air brush, straightening brush, hair dryer brush | or hair straightener
        电热卷发筒 | hot roller, heated roller | or curling iron
      美容仪 美容器 美容仪器 | beauty device, facial device
        洁面仪 洗脸仪 | facial cleansing brush, facial cleansing device
        蒸脸器 蒸脸仪 补水仪 | facial steamer, face steamer
        射频美容仪 射频仪 | radio frequency beauty device | or beauty device
        导入仪 微电流美容仪 | microcurrent device, facial toning device | or beauty device
        面罩美容仪 光子嫩肤仪 大排灯 | led face mask, light therapy mask
        黑头仪 吸黑头仪 黑头吸出器 | blackhead vacuum, pore vacuum
      电动磨脚器 电动修脚器 | electric callus remover
      按摩器 按摩仪 按摩机 按摩器材 | massager, massage device, massage machine
        按摩椅 | massage chair
        筋膜枪 按摩枪 | massage gun, percussion massager, ~theragun
        颈椎按摩器 颈部按摩仪 颈椎按摩仪 肩颈按摩仪 护颈仪 按摩披肩 | neck massager, shoulder massager | or massage cushion
        眼部按摩仪 护眼仪 眼部按摩器 | eye massager
        头部按摩仪 头皮按摩器 头部按摩器 | scalp massager, head massager
        腰部按摩器 腰部按摩仪 背部按摩器 | back massager | or massage cushion
        足疗机 足部按摩器 脚底按摩器 | foot massager | or foot spa
        腿部按摩器 美腿仪 腿部按摩仪 | leg massager
        按摩垫 按摩靠垫 按摩枕 | massage cushion, massage pillow, massage mat | or massager
        膝盖按摩仪 膝盖按摩器 膝部按摩器 | knee massager | or leg massager
        手部按摩器 手部按摩仪 | hand massager
        揉腹仪 腹部按摩器 | abdominal massager
      足浴盆 电动泡脚桶 足浴器 足浴桶 电动洗脚盆 按摩泡脚桶 | foot spa, foot bath
      体重秤 人体秤 体重计 健康秤 ?电子秤 体重称 体重电子秤 | bathroom scale, body scale, weight scale, ?scale, weighing scale
        体脂秤 体脂称 脂肪秤 | body fat scale, body composition scale, smart scale | or bathroom scale
  浴霸 风暖浴霸 灯暖浴霸 | bathroom heater, bathroom heat lamp
  排气扇 换气扇 排风扇 抽风机 | exhaust fan, bath fan, extractor fan, ventilation fan, bathroom fan
  凉霸 | kitchen ceiling cooler
  电热水龙头 即热水龙头 | instant hot water tap, electric faucet | also faucet
  锅炉 | boiler
  热泵 | heat pump
  暖风炉 | furnace, gas furnace
  封口机 | heat sealer, bag sealer, impulse sealer
  智能机器人 陪伴机器人 | companion robot, home robot
! 家电下乡 冰箱适用 微波炉适用 微波炉可用 洗碗机可用 电磁炉通用 电磁炉可用 燃气灶通用 空调房 病灶 烤箱适用 烤箱可用 微波炉加热 空气炸锅食材 电磁炉适用 | dishwasher safe, microwave safe, oven safe, freezer safe, dryer safe, oven baked, oven roasted, cast iron, wrought iron, iron man, non iron, iron on, vacuum insulated, vacuum sealed, vacuum packed, free range, long range, full range, wide range, sports fan, fan favorite, large scale, full scale, kettle cooked, oven ready, dryer friendly, fan made
`;
