/** Product types: cars, motorcycles and electric two-wheelers, with their parts and supplies. Model-written; `../parse-types.ts` describes the format. */
export const AUTOMOTIVE = `
汽车 整车 小汽车 轿车 ?车 | car, automobile, ?vehicle, ?auto
  电动汽车 新能源汽车 新能源车 | electric car, electric vehicle
  越野车 SUV | suv, off-road vehicle
  卡车 货车 皮卡车 | truck, lorry, pickup truck
  面包车 | minivan
  房车 | motorhome, rv, camper van, caravan
摩托车 摩托 ?机车 电单车 | motorcycle, motorbike
  踏板摩托车 踏板车 | motor scooter, moped
  越野摩托车 越野摩托 | dirt bike
  电动摩托车 电摩 | electric motorcycle
沙滩车 全地形车 | atv, quad bike
电动车 电瓶车 电动自行车 小电驴 电助力车 | electric bike, e-bike, electric bicycle
电动三轮车 电三轮 三轮电动车 | electric tricycle, electric trike
老年代步车 代步车 老头乐 | mobility scooter
汽车用品 车品 车载用品 汽车饰品 车饰 | car accessory, auto accessory, car supply | for car
  汽车脚垫 车脚垫 车用脚垫 ?脚垫 | car floor mat, car mat, floor liner
  后备箱垫 尾箱垫 后备厢垫 | trunk mat, cargo liner, boot liner
  汽车座套 汽车坐套 车座套 座套 | car seat cover
  汽车坐垫 汽车座垫 车用坐垫 | car seat cushion
  汽车头枕 车用头枕 车载头枕 | car headrest, car neck pillow
  汽车腰靠 车用腰靠 | car lumbar support
  方向盘套 方向盘把套 | steering wheel cover
  安全带护肩 安全带套 | seat belt pad, seat belt cover
  避光垫 仪表台垫 | dashboard cover, dash mat
  扶手箱 | car armrest, center console
  车衣 车罩 汽车罩 汽车车衣 | car cover
  遮阳挡 汽车遮阳帘 汽车遮阳挡 前挡遮阳 雪挡 | car sun shade, windshield sun shade, windshield cover
  汽车贴膜 车膜 车窗膜 太阳膜 | window tint, car window film
  隐形车衣 改色膜 漆面保护膜 | car wrap, paint protection film
  车贴 汽车贴纸 汽车拉花 | car sticker, car decal, bumper sticker
  车标 | car emblem, car badge
  车载香水 汽车香水 车载香薰 汽车香薰 车用香水 | car air freshener, car perfume, car diffuser
  汽车挂件 车挂 车内挂件 | car hanging ornament, car charm
  汽车摆件 车载摆件 车内摆件 | dashboard ornament
  车钥匙套 汽车钥匙套 车钥匙壳 汽车钥匙包 | key fob cover, car key case
  挪车牌 临时停车牌 停车号码牌 挪车电话牌 | parking number plate
  车牌框 牌照框 车牌架 | license plate frame, number plate holder
  后备箱收纳箱 车载收纳箱 车载储物箱 | trunk organizer, car organizer
  车顶架 车顶行李架 | roof rack
  车顶箱 车顶行李箱 | roof box, rooftop cargo carrier
  晴雨挡 车窗雨眉 | window deflector, rain guard
  门槛条 迎宾踏板 | door sill protector
  车门防撞条 汽车防撞条 | door edge guard
  防滑链 雪地链 | snow chain, tire chain
  拖车绳 牵引拖车绳 | tow rope, tow strap
  搭电线 电瓶线 搭火线 过江龙 | jumper cable, jump lead
  应急启动电源 汽车启动电源 搭电宝 | jump starter
  安全锤 破窗器 破窗锤 逃生锤 | window breaker, escape hammer
  三角警示牌 三角警告牌 | warning triangle
  方向盘锁 | steering wheel lock
  除雪铲 除冰铲 刮雪器 | ice scraper, snow brush
  车载充气泵 汽车充气泵 车载打气泵 充气泵 | tire inflator, tyre inflator
  胎压计 胎压表 | tire pressure gauge, tyre pressure gauge
  补胎工具 补胎液 补胎胶条 | tire repair kit, tire sealant
  汽车电子 车载电器 | car electronics
    行车记录仪 行车纪录器 ?记录仪 | dash cam, dashboard camera, dash camera, car dvr
    倒车影像 倒车摄像头 | backup camera, reversing camera, rear view camera
    倒车雷达 | parking sensor
    汽车音响 车载音响 车机 汽车喇叭音响 | car stereo, car audio, car radio, head unit, car speaker
    车载蓝牙播放器 车载MP3 FM发射器 | fm transmitter
    抬头显示器 HUD | head-up display, hud
    胎压监测 胎压监测器 胎压监测仪 | tire pressure monitor, tpms
    电子狗 测速预警仪 | radar detector
    汽车诊断仪 OBD检测仪 故障检测仪 | obd scanner, obd2 scanner, code reader
    ETC设备 ?ETC | toll transponder
    点烟器 | cigarette lighter socket
充电桩 汽车充电桩 充电枪 随车充 | ev charger, ev charging station, wallbox | for electric car
千斤顶 | car jack, floor jack, hydraulic jack, bottle jack, ?jack | also tool
车位锁 地锁 | parking lock, parking barrier
汽车养护用品 洗车用品 汽车美容用品 | car care product, car detailing supply | for car
  洗车液 洗车水蜡 洗车泡沫 | car wash soap, car shampoo
  车蜡 汽车蜡 划痕蜡 | car wax, car polish
  镀膜剂 镀晶 汽车镀膜 | car ceramic coating
  补漆笔 划痕修复笔 | touch-up paint, touch-up pen
  玻璃水 雨刮水 雨刷精 | windshield washer fluid, screenwash
  油膜去除剂 油膜清洁剂 | glass oil film remover
  轮胎蜡 轮胎光亮剂 | tire shine
  内饰清洁剂 表板蜡 | car interior cleaner
  洗车毛巾 擦车布 擦车巾 | car drying towel
  洗车刷 洗车拖把 擦车拖把 汽车掸子 | car wash brush, car duster
  燃油宝 燃油添加剂 汽油添加剂 | fuel additive, fuel system cleaner
高压清洗机 洗车机 高压洗车机 | pressure washer, power washer, jet washer
洗车水枪 高压水枪 洗车枪 | car wash gun, foam cannon
机油 发动机油 发动机润滑油 ?润滑油 | engine oil, motor oil
变速箱油 齿轮油 波箱油 | transmission fluid, gear oil
刹车油 制动液 | brake fluid
防冻液 冷却液 | antifreeze, coolant
车用尿素 尿素溶液 | diesel exhaust fluid, ~adblue
汽油桶 备用油箱 | gas can, jerry can, fuel can
轮胎 车胎 汽车轮胎 外胎 真空胎 | tire, tyre | for car, motorcycle, electric bike
  雪地胎 冬季胎 | winter tire, snow tire, winter tyre
汽车配件 汽配 汽车零件 汽车零部件 | auto part, car part | for car
  轮毂 轮圈 铝合金轮毂 | wheel rim, alloy wheel, ?rim
  轮毂盖 轮毂罩 | hubcap, wheel cover
  气门嘴 气门芯 气门帽 | valve stem, valve cap
  雨刮器 雨刷 雨刮 雨刷器 雨刮片 | wiper blade, windshield wiper, windscreen wiper, ?wiper
  汽车电瓶 汽车蓄电池 ?电瓶 | car battery
  火花塞 火嘴 | spark plug
  点火线圈 | ignition coil
  刹车片 制动片 刹车皮 | brake pad
  刹车盘 制动盘 刹车碟 | brake disc, brake rotor
  刹车卡钳 | brake caliper
  机油滤清器 机油滤芯 机滤 机油格 | oil filter
  空气滤清器 空滤 空气格 | engine air filter
  空调滤清器 空调滤芯 空调格 | cabin air filter, cabin filter
  燃油滤清器 汽油滤芯 汽滤 柴油滤芯 | fuel filter
  减震器 避震器 减振器 | shock absorber
  排气管 尾喉 | exhaust pipe, ?muffler, exhaust tip
  离合器 离合器片 | clutch kit, clutch plate
  正时皮带 发动机皮带 | timing belt, serpentine belt
  化油器 | carburetor, carburettor
  燃油泵 汽油泵 | fuel pump
  喷油嘴 喷油器 | fuel injector
  氧传感器 | oxygen sensor
  起动机 启动马达 | starter motor
  汽车水箱 | car radiator
  保险杠 | car bumper, ?bumper
  中网 进气格栅 | car grille, ?grille
  汽车尾翼 尾翼 扰流板 | spoiler
  发动机护板 底盘护板 | skid plate
  汽车挡泥板 | mud flap, splash guard
  后视镜 倒车镜 | rear view mirror, side mirror, wing mirror
  盲点镜 小圆镜 | blind spot mirror
  挡风玻璃 | windshield, windscreen
  方向盘 | steering wheel
  排挡头 档把头 挡把头 | shift knob, gear knob
  汽车喇叭 蜗牛喇叭 | car horn
  车钥匙 汽车钥匙 | car key, key fob
  拖车钩 | trailer hitch, tow hook, tow bar
  汽车灯 车灯 汽车灯泡 | car light, car bulb
    汽车大灯 前大灯 前照灯 ?大灯 | car headlight, headlight bulb, headlight
    雾灯 | fog light, fog lamp
    尾灯 刹车灯 | tail light, brake light
    转向灯 | turn signal
    日行灯 | daytime running light
发动机 ?引擎 柴油机 汽油机 | combustion engine, ?engine
绞盘 | winch
摩托车配件 摩配 摩托车装备 | motorcycle part, motorcycle accessory | for motorcycle
  摩托车头盔 机车头盔 电动车头盔 全盔 半盔 揭面盔 | motorcycle helmet, motorbike helmet, full face helmet
  摩托车尾箱 尾箱 边箱 电动车尾箱 | motorcycle top box, motorcycle trunk
  摩托车罩 电动车罩 摩托车车衣 | motorcycle cover
  摩托车护杠 护杠 | crash bar
  碟刹锁 | disc lock
电动车配件 电瓶车配件 | e-bike part, e-bike accessory | for electric bike
  挡风被 电动车挡风被 挡风罩 | scooter leg cover
  电动车电池 电动车电瓶 | e-bike battery
  电动车充电器 电瓶车充电器 | e-bike charger
! 开车 停车 洗车 刹车 倒车 骑车 坐车 上车 下车 晕车 打车 堵车 翻车 直通车 搜索引擎 | in car, search engine, key fob included
`;
