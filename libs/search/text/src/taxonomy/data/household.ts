/** Product types: cleaning, laundry, paper goods, storage and daily sundries. Model-written; `../parse-types.ts` describes the format. */
export const HOUSEHOLD = `
家居用品 居家用品 家居百货 家居生活 家用品 ?家居 ?居家 ?百货 | home goods, homeware, houseware, home and kitchen, home and living, home product, home essential
日用品 生活用品 日用百货 家居日用 日杂 日用杂货 居家日用 生活日用 日常用品 ?日用 | household supply, household goods, household essential, household item, household product, daily necessity, ?household | also home goods
  纸品 生活用纸 ?纸 纸制品 家用纸 纸品湿巾 清洁纸品 | household paper, paper product, paper goods
    纸巾 | tissue, tissue paper
      抽纸 面巾纸 面纸 抽取式纸巾 纸抽 盒抽 软抽 抽取式面巾纸 盒装纸巾 抽纸巾 | facial tissue, ~Kleenex, box of tissues | or pocket tissue, paper napkin
      手帕纸 小包纸巾 纸手帕 | pocket tissue | or facial tissue
      卫生纸 卷纸 厕纸 卷筒纸 手纸 草纸 大盘纸 卷纸巾 厕所纸 无芯卷纸 有芯卷纸 平板纸 | toilet paper, toilet roll, bath tissue, toilet tissue, loo roll, bog roll, loo paper, bathroom tissue
      餐巾纸 餐纸 | paper napkin, napkin, serviette | or facial tissue
      厨房纸 厨房纸巾 厨房用纸 吸油纸 厨房抽纸 厨房卷纸 厨纸 | paper towel, kitchen roll, kitchen paper
      擦手纸 | paper hand towel | or paper towel, facial tissue
    湿巾 湿纸巾 湿巾纸 | wet wipe, ?wipe, wet tissue, wipes, hand wipe
      湿厕纸 湿厕巾 | flushable wipe, wet toilet paper
      消毒湿巾 酒精湿巾 杀菌湿巾 | disinfecting wipe, antibacterial wipe, alcohol wipe, sanitizing wipe
      厨房湿巾 去油湿巾 | kitchen wipe | or disinfecting wipe
  清洁用品 家清 家庭清洁 清洁用具 家居清洁 家庭清洁用品 清洁日化 家清用品 洗涤用品 ?清洁 | cleaning supply, cleaning product, household cleaning, cleaning essential, janitorial supply, ?cleaning
    衣物清洁 洗衣用品 衣物护理 衣清 衣物洗护 | laundry supply, laundry care, laundry product, ?laundry
      洗衣剂 衣物洗涤剂 | laundry detergent, ?detergent, washing detergent
        洗衣液 洗衣精 洗衣露 洗衣皂液 | liquid laundry detergent, laundry liquid, liquid detergent, washing liquid | or laundry detergent
          内衣洗衣液 内衣清洗液 内衣净 内裤洗衣液 | lingerie wash, underwear detergent | or liquid laundry detergent
        洗衣粉 皂粉 | washing powder, laundry powder, powder detergent | or laundry detergent
        洗衣凝珠 洗衣珠 凝珠 洗衣胶囊 | laundry pod, detergent pod, laundry capsule, washing capsule, washing pod, laundry pac, ~tide pods | or laundry detergent
        洗衣片 | laundry detergent sheet, laundry sheet | or laundry detergent
        洗衣皂 肥皂 透明皂 内衣皂 增白皂 | laundry soap, laundry bar | or bar soap
      柔顺剂 衣物柔顺剂 衣物护理剂 柔软精 ~金纺 | fabric softener, fabric conditioner
      留香珠 香香珠 | scent booster, scent bead | or fabric softener
      漂白剂 漂白水 漂白液 漂白粉 彩漂 彩漂粉 爆炸盐 | bleach, oxygen bleach
      去渍剂 衣领净 去渍笔 去污剂 油渍净 | stain remover
      干洗剂 羽绒服清洗剂 | dry cleaning spray
      吸色片 色母片 防染色片 | color catcher, colour catcher
      烘干纸 香衣片 | dryer sheet | or fabric softener
      防静电喷雾 除皱喷雾 | anti static spray, wrinkle release spray
    清洁剂 清洗剂 洗涤剂 清洁液 清洗液 清洁膏 多功能清洁剂 去污膏 | cleaning agent, ?cleaner, all purpose cleaner, cleaning spray, cleaning solution, surface cleaner, multi purpose cleaner, household cleaner
      洗洁精 洗碗液 洗涤灵 洗碗精 餐具净 洗洁剂 洗涤精 餐洗净 | dish soap, dishwashing liquid, washing up liquid, dish detergent, dish liquid, dishwashing soap, ~fairy liquid
      果蔬清洗剂 果蔬净 | fruit and vegetable wash, produce wash
      洗碗块 洗碗粉 洗碗凝珠 洗碗机洗涤剂 | dishwasher detergent, dishwasher tablet, dishwasher pod
      漂洗剂 ?光亮剂 亮碟剂 | rinse aid
      洗碗盐 洗碗机专用盐 软水盐 | dishwasher salt, water softener salt
      油污净 油烟净 厨房清洁剂 油烟机清洗剂 油污清洁剂 | kitchen cleaner, degreaser, oven cleaner
      洁厕剂 洁厕灵 洁厕液 马桶清洁剂 洁厕净 洁厕精 | toilet cleaner, toilet bowl cleaner
        洁厕块 洁厕宝 蓝泡泡 洁厕凝胶 | toilet tablet, toilet block | or toilet cleaner
      浴室清洁剂 瓷砖清洁剂 | bathroom cleaner, tile cleaner, shower cleaner
      玻璃清洁剂 玻璃清洗剂 | glass cleaner, window cleaner
      地板清洁剂 地板净 拖地液 地板清洁片 | floor cleaner
      地毯清洁剂 布艺清洁剂 沙发清洁剂 | carpet shampoo, carpet cleaner, upholstery cleaner
      洗衣机清洁剂 洗衣机清洗剂 洗衣机槽清洁剂 | washing machine cleaner
      空调清洗剂 空调清洁剂 | air conditioner cleaner
      管道疏通剂 疏通剂 管道通 下水道疏通剂 | drain cleaner, drain opener, clog remover
      除垢剂 水垢清除剂 水垢清洁剂 | descaler, limescale remover
      除霉剂 除霉啫喱 去霉剂 除霉喷雾 | mold remover, mould remover, mildew remover
      除胶剂 去胶剂 | adhesive remover
      去污粉 | scouring powder
      皮革清洁剂 皮具护理剂 皮革护理液 | leather cleaner, leather conditioner
      洗鞋剂 小白鞋清洁剂 鞋子清洁剂 | shoe cleaner, sneaker cleaner
    地板蜡 家具蜡 家具护理剂 | furniture polish, floor wax, wood polish
    消毒液 消毒水 消毒剂 除菌液 消毒喷雾 杀菌液 除菌喷雾 | disinfectant, disinfectant spray
      84消毒液 八四消毒液 84消毒水 | chlorine disinfectant | or disinfectant
      衣物消毒液 衣物除菌液 | laundry sanitizer | or disinfectant
    清洁工具 打扫工具 | cleaning tool
      拖把 拖布 墩布 地拖 拖地神器 拖把套装 | mop
        平板拖把 平板拖 | flat mop, dust mop | or mop
        旋转拖把 | spin mop | or mop
        胶棉拖把 海绵拖把 | sponge mop | or mop
      拖把头 拖把布 拖把替换头 拖把替换布 | mop head, mop pad, mop refill | for mop
      拖把桶 拖地桶 | mop bucket | for mop | or water bucket
      除尘纸 静电除尘纸 拖地湿巾 地板湿巾 | floor wipe, sweeping cloth
      扫把 扫帚 笤帚 扫把套装 扫地扫把 | broom, sweeping brush, broom and dustpan
      簸箕 畚斗 垃圾铲 撮箕 | dustpan, dustpan and brush
      抹布 清洁布 擦桌布 清洁巾 懒人抹布 | cleaning cloth, rag, microfiber cloth, microfibre cloth, dust cloth
        洗碗布 洗碗巾 厨房抹布 | dishcloth, dish towel, tea towel, kitchen towel | or cleaning cloth, scouring pad
      百洁布 海绵擦 洗碗海绵 菜瓜布 丝瓜络 | scouring pad, dish sponge, cleaning sponge, ?sponge, scrub sponge | or dishcloth, melamine sponge
      魔力擦 纳米海绵 神奇海绵 | melamine sponge, magic eraser | or scouring pad
      钢丝球 清洁球 | steel wool, steel scourer | or scouring pad
      清洁刷 | cleaning brush, scrub brush | also brush
        马桶刷 厕所刷 厕刷 | toilet brush, toilet bowl brush | also bathroom accessory
        锅刷 洗锅刷 洗碗刷 刷锅神器 | dish brush, pot brush | or scouring pad
        杯刷 洗杯刷 瓶刷 | bottle brush, cup brush
        地刷 地板刷 | floor brush, deck brush | or cleaning brush
        鞋刷 洗鞋刷 | shoe brush | or laundry brush
        洗衣刷 板刷 | laundry brush | or shoe brush
        缝隙刷 | crevice brush, grout brush | or cleaning brush
        床刷 扫床刷 除尘刷 | bed brush, dusting brush
      掸子 鸡毛掸子 除尘掸 | duster, feather duster
      玻璃刮 刮水器 擦窗器 擦玻璃器 地刮 擦玻璃神器 | squeegee, window wiper
      粘毛器 粘毛滚 滚筒粘毛器 粘尘纸 粘毛纸 | lint roller, lint brush
      马桶搋子 皮搋子 马桶吸 疏通器 马桶疏通器 | plunger, toilet plunger, drain snake
      家务手套 洗碗手套 清洁手套 | cleaning glove, dishwashing glove, household glove | or disposable glove
      下水道毛发清理器 地漏贴 毛发过滤网 | hair catcher, drain protector
  垃圾桶 垃圾篓 纸篓 垃圾箱 垃圾筒 废纸篓 卫生桶 拉圾桶 | trash can, garbage can, waste bin, wastebasket, dustbin, rubbish bin, trash bin, recycling bin, ?bin, pedal bin, kitchen bin, wheelie bin, waste paper basket
  垃圾袋 拉圾袋 垃圾胶袋 | trash bag, garbage bag, bin liner, bin bag, rubbish bag, refuse sack, trash liner, can liner
  一次性手套 | disposable glove | also disposable supply
  鞋套 一次性鞋套 | shoe cover, overshoe
  袖套 套袖 | oversleeve, sleeve protector
  除味剂 除臭剂 去味剂 除臭喷雾 | odor eliminator, deodorizer, odour remover | or air freshener
    冰箱除味剂 冰箱除味盒 冰箱除臭剂 | fridge deodorizer, refrigerator deodorizer | or charcoal bag
    活性炭包 炭包 竹炭包 ?活性炭 | charcoal bag, air purifying bag
    甲醛清除剂 除醛剂 除甲醛喷雾 光触媒 | formaldehyde remover | or charcoal bag
  空气清新剂 清新剂 芳香剂 空气清香剂 固体清香剂 | air freshener, room spray | or reed diffuser, odor eliminator
  除湿剂 干燥剂 除湿袋 除湿盒 防潮剂 吸湿盒 | moisture absorber, desiccant, ?silica gel, dehumidifier bag
  驱虫用品 灭虫用品 除虫用品 | pest control
    驱蚊用品 灭蚊用品 防蚊用品 驱蚊产品 ?驱蚊 | mosquito repellent, insect repellent, bug repellent
      蚊香 盘式蚊香 | mosquito coil | or mosquito repellent
      电蚊香 电蚊香液 蚊香液 电热蚊香液 蚊香片 电蚊香片 | plug in mosquito repellent, mosquito vaporizer | or mosquito repellent
      驱蚊液 驱蚊水 驱蚊喷雾 防蚊液 防蚊喷雾 | mosquito spray, bug spray | or mosquito repellent
      驱蚊贴 防蚊贴 | mosquito patch, mosquito sticker | or mosquito repellent
      驱蚊手环 防蚊手环 驱蚊扣 | mosquito bracelet, mosquito repellent bracelet | or mosquito repellent
    杀虫剂 杀虫气雾剂 杀虫喷雾 灭虫剂 | insecticide, insect killer, bug killer, fly spray, insect spray
      蟑螂药 灭蟑药 杀蟑胶饵 蟑螂屋 | roach killer, cockroach bait, roach bait, cockroach killer
      蚂蚁药 灭蚁药 | ant killer, ant bait
    除螨喷雾 除螨包 除螨剂 | dust mite spray
    老鼠药 灭鼠药 | rat poison, rodent bait | or mouse trap
    捕鼠器 老鼠夹 老鼠笼 粘鼠板 老鼠贴 | mouse trap, rat trap
    苍蝇贴 粘蝇纸 粘蝇板 捕蝇器 | fly trap, fly paper
    苍蝇拍 蚊子拍 | fly swatter | or electric fly swatter
    电蚊拍 灭蚊拍 | electric fly swatter, mosquito racket | or bug zapper
    灭蚊灯 捕蚊灯 灭蚊器 灭蝇灯 | bug zapper, mosquito killer lamp, mosquito trap | or electric fly swatter
    樟脑丸 樟脑球 防蛀剂 樟木条 卫生球 防霉片 | mothball, moth repellent, cedar block
  蚊香盒 蚊香盘 蚊香架 | mosquito coil holder
  收纳用品 收纳神器 ?收纳 收纳整理 家居收纳 整理用品 | home storage, ?organizer, ?organiser, ?storage, storage and organization, home organization
    收纳箱 整理箱 储物箱 百纳箱 收纳箱子 置物箱 | storage bin, storage tote, storage container, storage chest, storage crate, underbed storage | or storage box
    收纳盒 整理盒 储物盒 置物盒 | storage box, organizer box | also empty box | or storage bin, storage basket
      化妆品收纳盒 化妆盒 | makeup organizer, cosmetic organizer | or storage box
      内衣收纳盒 袜子收纳盒 | underwear organizer, sock organizer | or storage box
      抽屉分隔板 抽屉收纳盒 抽屉隔板 | drawer organizer, drawer divider | or storage box
      鞋盒 鞋子收纳盒 | shoe box, shoe storage box
    收纳袋 整理袋 储物袋 | storage bag
      真空压缩袋 压缩袋 真空收纳袋 | vacuum storage bag, space saver bag, compression bag
      被子收纳袋 棉被收纳袋 棉被袋 搬家袋 | comforter storage bag, moving bag | or storage bag
      挂袋 收纳挂袋 | hanging organizer, over the door organizer
      衣服防尘罩 防尘袋 衣罩 西装套袋 | garment cover, clothes cover, dust bag
    收纳篮 收纳筐 置物篮 储物筐 | storage basket | also basket | or storage box
      脏衣篮 脏衣篓 洗衣篮 脏衣筐 | laundry basket, laundry hamper, ?hamper | or storage basket
    衣柜隔板 分层隔板 衣柜收纳架 | closet organizer, shelf divider
    洞洞板 | pegboard
  纸巾盒 抽纸盒 纸抽盒 纸巾套 | tissue box cover, tissue holder, tissue box, napkin holder
  厨房纸巾架 厨房纸架 | paper towel holder
  挂钩 钩子 衣钩 挂衣钩 -钩 | hook, wall hook, coat hook
    粘钩 无痕挂钩 免打孔挂钩 | adhesive hook, sticky hook | or hook
    门后挂钩 门后挂架 | over the door hook | or hook
    拖把夹 拖把挂钩 拖把架 | mop holder, broom holder
  衣架 衣撑 衣挂 衣服架 衣服撑子 衣架子 晾衣撑 | clothes hanger, ?hanger, coat hanger
    裤架 裤夹 | pants hanger, trouser hanger, skirt hanger | or clothes hanger
    袜夹 晾袜架 袜子架 | sock hanger, clip hanger
  晾衣架 晒衣架 晾衣杆 晒被架 凉衣架 晾晒架 | clothes drying rack, drying rack, clothes airer, clothes horse, airer, laundry rack
  晾衣绳 晒衣绳 | clothesline, washing line
  晾衣夹 衣夹 晒衣夹 晒被夹 | clothespin, clothes peg
  撑衣杆 衣叉 晾衣叉 | clothes pole
  晾衣篮 晒衣网 晾晒网 | mesh drying net
  洗衣袋 护洗袋 洗衣网 | laundry bag, mesh wash bag
  洗衣球 烘干球 | laundry ball, dryer ball
  搓衣板 洗衣板 | washboard
  烫衣板 熨衣板 熨烫板 | ironing board
  雨具 | rain gear
    伞 雨伞 晴雨伞 雨遮 | umbrella, brolly
      太阳伞 遮阳伞 防晒伞 阳伞 | sun umbrella, parasol, uv umbrella | or umbrella
      折叠伞 三折伞 五折伞 口袋伞 | folding umbrella, compact umbrella, travel umbrella | or umbrella
      长柄伞 直柄伞 直杆伞 | stick umbrella | or umbrella
      油纸伞 | oil paper umbrella
    雨衣 雨衣套装 雨褛 雨服 | raincoat, rain suit, rainwear
      雨披 电动车雨衣 电动车雨披 | rain poncho, ?poncho, rain cape | or raincoat
    雨裤 | rain pants, rain trousers, waterproof trousers, overtrousers
  扇子 折扇 团扇 蒲扇 手摇扇 | hand fan, folding fan
  热水袋 暖水袋 | hot water bottle, hot water bag | or electric hand warmer
  暖宝宝 暖贴 暖身贴 发热贴 暖宝贴 暖足贴 暖暖包 | body warmer patch, heat pack, toe warmer
  冰晶盒 ?冰袋 蓝冰 | ice pack, freezer pack
  打火机 火机 ?点火器 点火枪 | cigarette lighter, ?lighter, ~Zippo
  打火机油 ?火石 打火机气 | lighter fluid, lighter flint | for cigarette lighter
  火柴 | matchstick, safety match, ?matches
  烟灰缸 烟缸 烟灰盅 | ashtray
  针线 针线盒 针线包 针线套装 | sewing kit | also sewing supply
  别针 安全别针 | safety pin
  痒痒挠 不求人 挠痒耙 | back scratcher
  睡眠眼罩 遮光眼罩 眼罩 | sleep mask, eye mask, blindfold
  耳塞 隔音耳塞 防噪音耳塞 睡眠耳塞 | earplug
  温湿度计 湿度计 室内温度计 室温计 | hygrometer, room thermometer, indoor thermometer | also thermometer
  买菜车 ?购物车 买菜小拉车 | shopping trolley, shopping cart, grocery cart
  痰盂 尿桶 夜壶 | chamber pot, spittoon
  浴室用品 卫浴用品 卫生间用品 | bathroom accessory, bath accessory, bathroom supply
    肥皂盒 香皂盒 皂盒 肥皂架 | soap dish, soap holder, soap box
    漱口杯 刷牙杯 牙刷杯 牙缸 洗漱杯 | toothbrush cup, bathroom tumbler
    牙刷架 牙刷置物架 牙刷盒 | toothbrush holder, toothbrush case
    挤牙膏器 牙膏挤压器 | toothpaste dispenser, toothpaste squeezer
    皂液器 洗手液机 给皂器 洗手液瓶 | soap dispenser, lotion dispenser
    毛巾架 毛巾杆 浴巾架 毛巾环 | towel rack, towel bar, towel rail, towel holder, towel ring
    卷纸架 厕纸架 厕纸盒 卫生纸盒 手纸架 | toilet paper holder, toilet roll holder
  一次性用品 | disposable supply, disposables
  缝纫用品 缝纫辅料 服装辅料 针织用品 | sewing supply, sewing notion, haberdashery
    缝纫线 缝衣线 缝纫机线 | sewing thread, ?thread | or sewing kit
    缝衣针 手缝针 缝纫针 | sewing needle, ?needle | or sewing kit
    顶针 | thimble
    穿针器 | needle threader
    拆线器 | seam ripper
    裁缝剪 裁缝剪刀 | fabric scissors, dressmaking shears
    衣扣 ?纽扣 ?钮扣 扣子 四合扣 | sewing button, ?button, snap fastener
    拉链配件 ?拉链 ?拉锁 拉链头 | replacement zipper, ?zipper, zipper pull
    魔术贴带 ?魔术贴 粘扣带 | hook and loop tape, ?velcro
    松紧带 橡筋带 | sewing elastic, ?elastic
    补丁贴 布贴 ?补丁 | iron-on patch, sew-on patch, ?patch
    填充棉 PP棉 | fiberfill, polyfill, toy stuffing, ?wadding, ?batting
    衣物染料 染料 衣服染色剂 | fabric dye, clothes dye
    缝纫纸样 纸样 | sewing pattern, dress pattern, ?pattern
    梭芯 梭壳 | bobbin
    缝纫机压脚 压脚 | presser foot, presser feet
    珠针 | sewing pin, straight pin, dressmaking pin, ?pins
    针插 | pin cushion
    粘合衬 衬布 | interfacing
    包边条 | bias binding, bias tape
    划粉 | tailors chalk
    轮刀 | rotary cutter
  钥匙盒 密码钥匙盒 | key lock box, key safe, key box
  伞套 雨伞套 | umbrella sleeve | for umbrella
盒子 -盒 | empty box, ?box
箱子 -箱 | crate, ?chest, ?trunk
袋子 -袋 | empty pouch, ?pouch, ?sack
  塑料袋 背心袋 方便袋 胶袋 马甲袋 | plastic bag, carrier bag | also household supply
  密封袋 自封袋 封口袋 夹链袋 | zip bag, resealable bag, ziplock bag, zip lock bag | also household supply | or food storage bag
  束口袋 抽绳袋 | drawstring pouch
桶子 桶 | bucket, ?pail
  水桶 储水桶 提桶 | water bucket, water storage container | also household supply | or bucket
  泡脚桶 洗脚桶 泡脚盆 洗脚盆 | foot soak tub, foot basin | also bathroom accessory | or foot spa
  浴桶 泡澡桶 洗澡桶 | soaking tub, portable bathtub | also bathroom accessory
盆 盆子 | basin, ?tub
  脸盆 洗脸盆 水盆 洗衣盆 | washbowl, plastic basin | also bathroom accessory | or basin
篮子 筐 筐子 篓子 -篮 -篓 | basket
  菜篮 菜篮子 购物篮 | shopping basket | or basket
瓶子 空瓶 -瓶 | empty bottle, ?bottle
  喷雾瓶 喷瓶 小喷壶 | spray bottle
  分装瓶 旅行分装瓶 按压瓶 | travel bottle, pump bottle, refillable bottle
罐子 -罐 | empty jar, ?jar
刷子 -刷 | brush
夹子 -夹 | household clip, ?clip, ?peg
绳子 -绳 麻绳 尼龙绳 | rope, ?string, ?twine
手电筒 手电 电筒 强光手电 | flashlight, ?torch, electric torch | also lamp
温度计 温度表 | thermometer
头灯 头戴灯 矿灯 | headlamp, head torch | also lamp, outdoor gear | or flashlight
保险箱 保险柜 保管箱 夹万 | safe box, ?safe, security safe, home safe, gun safe, fireproof safe
防狼喷雾 防身喷雾 | pepper spray, self defense spray
挂绳 吊绳 | lanyard
! 印刷 粉刷 冲刷 盒装 袋装 箱装 瓶装 罐装 桶装 整箱 开箱 邮箱 一箱 满箱 一盒 整盒 一袋 口袋 眼袋 脑袋 插袋 一瓶 一罐 一桶 整桶 骨盆 临盆 一盆 男篮 女篮 投篮 扣篮 脱钩 图纸 | out of the box, open box, in box, in the box, hook and loop, clip on, video clip, wipe clean, easy wipe
! 深层清洁 自清洁 易清洁 可收纳 易收纳 方便收纳 | deep cleaning, self cleaning, easy cleaning, easy storage
! 分享桶 家庭桶 全家桶 欢乐桶 量贩桶 实惠桶 分享袋 补充袋 独立袋 家庭袋 量贩袋 利乐盒 分享盒 屋顶盒 分享罐 易拉罐 迷你罐 分享瓶 补充瓶 家庭瓶 量贩箱 原箱 | dishwasher safe, microwave safe, oven safe, food safe, freezer safe, safe for, reef safe, color safe, kid safe, pet safe, thread count, button down, button up, push button, with zipper, zipper closure, elastic waist
! 包头市 四川盆地 柴达木盆地 盆地
`;
