/** Product types: cars, motorcycles and electric two-wheelers, with their parts and supplies. Model-written; `../parse-types.ts` describes the format. */
export const AUTOMOTIVE = `
汽车 整车 小汽车 轿车 ?车 | car, automobile, ?vehicle, ?auto
  电动汽车 新能源汽车 新能源车 | electric car, electric vehicle
  越野车 SUV | suv, off-road vehicle | or car
  卡车 货车 皮卡车 | truck, lorry, pickup truck
  面包车 | minivan
  房车 | motorhome, rv, camper van, caravan
摩托车 摩托 ?机车 ?电单车 | motorcycle, motorbike
  踏板摩托车 踏板车 | motor scooter, moped | or motorcycle
  越野摩托车 越野摩托 | dirt bike
  电动摩托车 电摩 | electric motorcycle | also electric bike | or electric bike
沙滩车 全地形车 | atv, quad bike
电动车 电瓶车 电动自行车 小电驴 电助力车 电动单车 电动脚踏车 | electric bike, e-bike, electric bicycle
电动三轮车 电三轮 三轮电动车 | electric tricycle, electric trike | also tricycle
老年代步车 代步车 老头乐 | mobility scooter
汽车用品 车品 车载用品 汽车饰品 车饰 | car accessory, auto accessory, car supply | for car
  汽车脚垫 车脚垫 车用脚垫 ?脚垫 汽车地垫 车垫 | car floor mat, car mat, floor liner
  后备箱垫 尾箱垫 后备厢垫 | trunk mat, cargo liner, boot liner
  汽车座套 汽车坐套 车座套 ?座套 汽车座椅套 | car seat cover | or car seat cushion
  汽车坐垫 汽车座垫 车用坐垫 车坐垫 车载坐垫 汽车座椅垫 | car seat cushion | or car seat cover
  汽车头枕 车用头枕 车载头枕 汽车颈枕 | car headrest, car neck pillow
  汽车腰靠 车用腰靠 | car lumbar support
  方向盘套 方向盘把套 | steering wheel cover
  安全带护肩 安全带套 | seat belt pad, seat belt cover
  避光垫 仪表台垫 | dashboard cover, dash mat
  扶手箱 | car armrest, center console
  车衣 车罩 汽车罩 汽车车衣 | car cover
  遮阳挡 汽车遮阳帘 汽车遮阳挡 前挡遮阳 雪挡 遮阳前挡 汽车遮阳板 汽车遮阳伞 | car sun shade, windshield sun shade, windshield cover
  汽车贴膜 车膜 车窗膜 太阳膜 | window tint, car window film
  隐形车衣 改色膜 漆面保护膜 | car wrap, paint protection film
  车贴 汽车贴纸 汽车拉花 | car sticker, car decal, bumper sticker
  车标 | car emblem, car badge
  车载香水 汽车香水 车载香薰 汽车香薰 车用香水 车内香薰 车用香薰 车载香氛 | car air freshener, car perfume, car diffuser
  汽车挂件 车挂 车内挂件 | car hanging ornament, car charm | or dashboard ornament
  汽车摆件 车载摆件 车内摆件 | dashboard ornament
  车钥匙套 汽车钥匙套 车钥匙壳 汽车钥匙包 | key fob cover, car key case
  挪车牌 临时停车牌 停车号码牌 挪车电话牌 挪车号码牌 移车电话牌 挪车卡 | parking number plate
  车牌框 牌照框 车牌架 | license plate frame, number plate holder
  后备箱收纳箱 车载收纳箱 车载储物箱 | trunk organizer, car organizer
  车顶架 车顶行李架 | roof rack
  车顶箱 车顶行李箱 | roof box, rooftop cargo carrier
  晴雨挡 车窗雨眉 | window deflector, rain guard
  门槛条 迎宾踏板 | door sill protector
  车门防撞条 汽车防撞条 | door edge guard
  防滑链 雪地链 | snow chain, tire chain
  拖车绳 牵引拖车绳 | tow rope, tow strap
  搭电线 电瓶线 搭火线 过江龙 | jumper cable, jump lead | or jump starter
  应急启动电源 汽车启动电源 搭电宝 汽车应急电源 | jump starter | or jumper cable
  安全锤 破窗器 破窗锤 逃生锤 | window breaker, escape hammer
  三角警示牌 三角警告牌 | warning triangle
  方向盘锁 | steering wheel lock
  除雪铲 除冰铲 刮雪器 | ice scraper, snow brush
  车载充气泵 汽车充气泵 车载打气泵 ?充气泵 充气宝 车用充气泵 | tire inflator, tyre inflator
  胎压计 胎压表 | tire pressure gauge, tyre pressure gauge | or tire pressure monitor
  补胎工具 补胎液 补胎胶条 补胎片 | tire repair kit, tire sealant, puncture repair kit, puncture kit, patch kit, tyre sealant, tubeless sealant, tyre repair kit
  汽车电子 车载电器 | car electronics
    行车记录仪 行车纪录器 ?记录仪 行车仪 汽车记录仪 | dash cam, dashboard camera, dash camera, car dvr, car camera, driving recorder
    倒车影像 倒车摄像头 | backup camera, reversing camera, rear view camera
    倒车雷达 | parking sensor
    汽车音响 车载音响 ?车机 车载收音机 | car stereo, car audio, car radio, head unit, car receiver, in-dash receiver
    车载蓝牙播放器 车载MP3 FM发射器 | fm transmitter
    抬头显示器 HUD | head-up display, hud
    胎压监测 胎压监测器 胎压监测仪 | tire pressure monitor, tpms
    测速预警仪 雷达测速仪 电子狗 | radar detector
    汽车诊断仪 OBD检测仪 故障检测仪 | obd scanner, obd2 scanner, code reader
    ETC设备 ?ETC | toll transponder
    点烟器 | cigarette lighter socket
    汽车扬声器 车载喇叭 车门喇叭 | car speaker | also speaker | or car stereo
    车载低音炮 汽车低音炮 | car subwoofer | also subwoofer
    车载功放 汽车功放 | car amplifier, car amp | also audio amplifier
    车载逆变器 车载电源转换器 | car inverter, car power inverter
    CarPlay盒子 车机盒子 | carplay adapter, carplay dongle, android auto adapter
    汽车防盗器 汽车报警器 | car alarm
    远程启动器 | remote car starter, remote start system
  车载垃圾桶 车用垃圾桶 | car trash can, car bin
  车载纸巾盒 车用纸巾盒 | car tissue holder
  车载杯架 车载水杯架 | car cup holder
  座椅缝隙塞 座椅缝隙收纳盒 | seat gap filler
  车载充气床 车载床垫 车载旅行床 | car air mattress, car mattress
  汽车氛围灯 车内氛围灯 | car ambient light, car interior light
  实习贴 实习标志 | new driver sticker, learner plate | or car sticker
  止滑器 挡车器 | wheel chock
  汽车坡道 | car ramp
充电桩 汽车充电桩 充电枪 随车充 | ev charger, ev charging station, wallbox | for electric car
千斤顶 | car jack, floor jack, hydraulic jack, bottle jack, ?jack | also tool
车位锁 地锁 | parking lock, parking barrier
汽车养护用品 洗车用品 汽车美容用品 | car care product, car detailing supply | for car
  洗车液 洗车水蜡 洗车泡沫 | car wash soap, car shampoo
  车蜡 汽车蜡 划痕蜡 | car wax, car polish | or car ceramic coating
  镀膜剂 镀晶 汽车镀膜 | car ceramic coating | or car wax
  补漆笔 划痕修复笔 | touch-up paint, touch-up pen
  玻璃水 雨刮水 雨刷精 汽车玻璃水 | windshield washer fluid, screenwash, washer fluid
  油膜去除剂 油膜清洁剂 | glass oil film remover
  轮胎蜡 轮胎光亮剂 | tire shine
  内饰清洁剂 表板蜡 | car interior cleaner
  洗车毛巾 擦车布 擦车巾 | car drying towel
  洗车刷 洗车拖把 擦车拖把 汽车掸子 | car wash brush, car duster
  燃油宝 燃油添加剂 汽油添加剂 | fuel additive, fuel system cleaner
  后视镜防雨膜 玻璃驱水剂 防雨剂 | rain repellent, ~rain-x
  轮毂清洁剂 铁粉去除剂 | wheel cleaner
  柏油清洁剂 虫胶清洁剂 | tar remover, bug and tar remover
  节气门清洗剂 化油器清洗剂 化清剂 | carburetor cleaner, throttle body cleaner
高压清洗机 洗车机 高压洗车机 | pressure washer, power washer, jet washer | or car wash gun
洗车水枪 高压水枪 洗车枪 | car wash gun, foam cannon | or pressure washer
机油 发动机油 发动机润滑油 ?润滑油 汽车机油 ~美孚1号 ~嘉实多极护 ~嘉实多磁护 偈油 | engine oil, motor oil
变速箱油 齿轮油 波箱油 | transmission fluid, gear oil
刹车油 制动液 | brake fluid
防冻液 冷却液 汽车防冻液 | antifreeze, coolant
车用尿素 尿素溶液 | diesel exhaust fluid, ~adblue
汽油桶 备用油箱 | gas can, jerry can, fuel can
轮胎 车胎 汽车轮胎 ?外胎 真空胎 | tire, tyre | for car, motorcycle, electric bike
  雪地胎 冬季胎 | winter tire, snow tire, winter tyre
汽车配件 汽配 汽车零件 汽车零部件 | auto part, car part | for car
  轮毂 轮圈 铝合金轮毂 | wheel rim, alloy wheel, ?rim
  轮毂盖 轮毂罩 | hubcap, wheel cover, wheel trim
  气门嘴 气门芯 气门帽 | valve stem, valve cap
  雨刮器 雨刷 雨刮 雨刷器 雨刮片 雨刷片 雨刮条 雨刷条 水拨 | wiper blade, windshield wiper, windscreen wiper, ?wiper
  汽车电瓶 汽车蓄电池 ?电瓶 汽车电池 | car battery | also battery
  火花塞 火嘴 火星塞 | spark plug, glow plug
  点火线圈 | ignition coil
  刹车片 制动片 刹车皮 煞车皮 迫力皮 | brake pad, brake shoe
  刹车盘 制动盘 刹车碟 煞车碟盘 | brake disc, brake rotor, ?rotor, brake disk
  刹车卡钳 | brake caliper
  机油滤清器 机油滤芯 机滤 机油格 | oil filter
  空气滤清器 空滤 空气格 | engine air filter
  空调滤清器 空调滤芯 空调格 汽车空调滤芯 汽车空调滤网 冷气滤网 | cabin air filter, cabin filter, pollen filter
  燃油滤清器 汽油滤芯 汽滤 柴油滤芯 | fuel filter
  减震器 避震器 减振器 避震筒 | shock absorber, ?shocks, ?strut, coilover
  排气管 尾喉 死气喉 | exhaust pipe, ?muffler, exhaust tip, ?exhaust, ?silencer
  离合器片 离合器套件 ?离合器 | clutch kit, clutch plate
  正时皮带 发动机皮带 | timing belt, serpentine belt
  化油器 | carburetor, carburettor
  燃油泵 汽油泵 | fuel pump
  喷油嘴 喷油器 | fuel injector
  氧传感器 | oxygen sensor
  起动机 启动马达 | starter motor
  汽车水箱 | car radiator
  保险杠 | car bumper, ?bumper
  中网 进气格栅 | car grille, ?grille
  汽车尾翼 ?尾翼 扰流板 | spoiler
  发动机护板 底盘护板 | skid plate
  汽车挡泥板 | mud flap, splash guard
  后视镜 倒车镜 | rear view mirror, side mirror, wing mirror
  盲点镜 小圆镜 | blind spot mirror
  挡风玻璃 | windshield, windscreen
  方向盘 | steering wheel
  排挡头 档把头 挡把头 | shift knob, gear knob
  汽车喇叭 蜗牛喇叭 | car horn
  车钥匙 汽车钥匙 | car key, ?key fob
  拖车钩 | trailer hitch, tow hook, tow bar
  汽车灯 车灯 汽车灯泡 | car light, car bulb
    汽车大灯 前大灯 前照灯 ?大灯 | car headlight, headlight bulb, headlight
    雾灯 | fog light, fog lamp
    尾灯 刹车灯 | tail light, brake light
    转向灯 方向灯 | turn signal, indicator light, ?indicator, ?blinker
    日行灯 | daytime running light
  侧踏板 汽车脚踏板 | running board, side step
  三元催化器 | catalytic converter
  涡轮增压器 | turbocharger
  汽车发电机 | alternator
  控制臂 下摆臂 | control arm
  转向拉杆 拉杆球头 | tie rod, track rod end
  半轴 传动轴 | drive shaft, cv joint, cv axle
  轮毂螺母 | lug nut, wheel nut
  气缸垫 | head gasket
发动机 ?引擎 柴油机 汽油机 | combustion engine, ?engine
绞盘 | winch
摩托车配件 摩配 摩托车装备 电单车配件 机车零件 | motorcycle part, motorcycle accessory, motorbike part, motorbike accessory | for motorcycle
  摩托车头盔 机车头盔 电动车头盔 全盔 半盔 揭面盔 电瓶车头盔 摩托头盔 电动车安全帽 电单车头盔 机车安全帽 | motorcycle helmet, motorbike helmet, full face helmet, crash helmet, open face helmet, modular helmet | also helmet
  摩托车尾箱 尾箱 边箱 电动车尾箱 | motorcycle top box, motorcycle trunk
  摩托车罩 电动车罩 摩托车车衣 | motorcycle cover
  摩托车护杠 护杠 | crash bar
  碟刹锁 | disc lock
  摩托车坐垫套 电动车坐垫套 电动车座套 | motorcycle seat cover, scooter seat cover
  头盔镜片 头盔面罩 | helmet visor
  头盔耳机 头盔蓝牙耳机 | helmet headset, motorcycle intercom
  摩托车整流罩 | fairing
  起车架 | paddock stand, motorcycle stand
电动车配件 电瓶车配件 | e-bike part, e-bike accessory | for electric bike
  挡风被 电动车挡风被 挡风罩 | scooter leg cover
  电动车电池 电动车电瓶 | e-bike battery | also battery
  电动车充电器 电瓶车充电器 | e-bike charger | also charger
  电动车雨棚 电动车遮阳伞 电瓶车雨棚 | scooter canopy
  电动车控制器 | e-bike controller
  电动车手套 电动车把套 | handlebar muff
三轮车 | tricycle, trike
  人力三轮车 脚踏三轮车 | adult tricycle, pedal tricycle
! 开车 停车 洗车 刹车 倒车 骑车 坐车 上车 下车 晕车 打车 堵车 翻车 直通车 搜索引擎 现车 跟车 | in car, search engine, key fob included, auto shut off, auto focus, auto off
`;
