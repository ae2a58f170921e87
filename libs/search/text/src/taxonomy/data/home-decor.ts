/** Product types: lighting, decoration, festive goods, gifts, flowers and plants. Model-written; `../parse-types.ts` describes the format. */
export const HOME_DECOR = `
灯具 灯 灯饰 电灯 照明灯 ?照明 灯饰照明 照明灯具 LED灯 | lamp, ?lighting, ?light, light fixture, light fitting | also home goods
  台灯 桌灯 书桌灯 台式灯 枱灯 | table lamp, desk lamp, desk light
    护眼灯 护眼台灯 学习灯 学习台灯 写字灯 | study lamp, eye care lamp | or table lamp
    床头灯 床头台灯 | bedside lamp, nightstand lamp | or table lamp
  阅读灯 读书灯 夹书灯 | reading light, book light, reading lamp | or table lamp
  落地灯 立灯 立式台灯 钓鱼落地灯 | floor lamp, standing lamp, torchiere
  顶灯 天花灯 ?客厅灯 ?卧室灯 | ceiling light, ceiling lamp, ceiling fixture
    吸顶灯 | flush mount light, flush mount ceiling light | or ceiling light
    吊灯 餐吊灯 ?餐厅灯 吊线灯 | pendant light, pendant lamp, hanging lamp, hanging light, ?pendant
      水晶灯 水晶吊灯 枝形吊灯 | chandelier | or pendant light
    风扇灯 吊扇灯 | ceiling fan light, ceiling fan with light, fandelier
    筒灯 嵌入式筒灯 | downlight, recessed light, recessed lighting, can light | or spotlight
    平板灯 面板灯 集成吊顶灯 厨卫灯 | panel light | or flush mount light
  射灯 | spotlight, spot lamp | or downlight, track light
  轨道灯 磁吸轨道灯 | track light, track lighting | or spotlight
  壁灯 墙灯 墙壁灯 | wall lamp, wall light, sconce, wall sconce
    镜前灯 镜灯 | vanity light, mirror light | or wall lamp
  小夜灯 ?夜灯 起夜灯 拍拍灯 | night light, night lamp
  感应灯 人体感应灯 声控灯 | motion sensor light | or night light, under cabinet light
  橱柜灯 衣柜灯 酷毙灯 | under cabinet light, closet light, puck light | or motion sensor light, light strip
  气氛灯 ?氛围灯 装饰灯 | mood light, ambient light, decorative light | or string light, light strip, night light
    星空灯 星空投影灯 投影灯 | star projector, galaxy projector | or mood light
    霓虹灯 霓虹灯牌 | neon sign, neon light
    熔岩灯 | lava lamp
    盐灯 | salt lamp
    日落灯 夕阳灯 | sunset lamp | or mood light
  灯带 ?灯条 LED灯带 线条灯 | light strip, led strip, strip light, led strip light, rope light, led tape
  灯串 串灯 ?彩灯 星星灯 满天星灯 | string light, fairy light, christmas light, festoon light
  户外灯 室外灯 | outdoor light, outdoor lighting
    庭院灯 花园灯 草坪灯 景观灯 地插灯 柱头灯 | garden light, landscape light, pathway light, path light | or outdoor light
    路灯 | street light, street lamp
    投光灯 泛光灯 | floodlight | or outdoor light
  应急灯 停电应急灯 | emergency light
  工矿灯 厂房灯 车间灯 | high bay light, shop light, garage light
  舞台灯 蹦迪灯 帕灯 | stage light, disco light, party light, disco ball
  紫外线灯 消毒灯 杀菌灯 紫外线消毒灯 | germicidal lamp, uv lamp
  油灯 煤油灯 酥油灯 | oil lamp, kerosene lamp
  灯泡 电灯泡 球泡 球泡灯 灯胆 LED灯泡 | light bulb, bulb, lamp bulb, led bulb
    节能灯 节能灯泡 | energy saving bulb, cfl bulb | or light bulb
    白炽灯 钨丝灯 爱迪生灯泡 | incandescent bulb, edison bulb, filament bulb | or light bulb
    卤素灯 卤钨灯 | halogen bulb | or light bulb
  灯管 日光灯 荧光灯 光管 日光灯管 | tube light, fluorescent tube, led tube, fluorescent light
灯罩 | lampshade, light shade, ?shade | for lamp
灯座 ?灯头 灯口 | lamp holder, light socket, lamp socket, lamp base | for lamp
灯盘 灯板 ?灯芯 ?灯珠 | led module, led light board | for lamp
镇流器 灯具驱动 | light ballast, led driver, ?ballast | for lamp
装饰品 家居饰品 家饰 家居装饰 ?软装 ?装饰 家装饰品 家居摆设 家装软饰 装饰物 | home decor, ?decor, ?decoration, home decoration, room decor, home accent, home accessory | also home goods
  摆件 摆设 摆饰 装饰摆件 小摆件 桌面摆件 | ornament, figurine, decorative object
    雕塑 雕像 塑像 | sculpture, statue | or ornament
      木雕 根雕 | wood carving
    招财猫 | lucky cat, maneki neko
    风水摆件 招财摆件 聚宝盆 ?貔貅 | feng shui ornament | or ornament
    水晶球 雪花球 | snow globe, crystal ball
    音乐盒 八音盒 | music box
    沙漏 | hourglass, sand timer
    存钱罐 储蓄罐 储钱罐 扑满 | piggy bank, money box, coin bank
    流水摆件 桌面喷泉 | tabletop fountain, indoor fountain
  工艺品 手工艺品 | handicraft | or ornament
  花瓶 花器 插花瓶 | vase, flower vase
  相框 照片框 画框 相架 像框 摆台 相片框 | picture frame, photo frame, poster frame, ?frame
  墙饰 壁饰 墙面装饰 壁挂装饰 | wall decor, wall decoration, wall hanging
    装饰画 挂画 壁画 墙画 画 无框画 | wall art, art print, canvas print, canvas art, ?painting, ?artwork, framed print, wall print
      油画 | oil painting | or wall art
      国画 水墨画 山水画 | Chinese painting, ink painting | or wall art
      字画 书法作品 书画 | calligraphy scroll | or Chinese painting
    海报 | poster | or wall art
    挂毯 挂布 壁毯 ?背景布 | tapestry, wall tapestry
    照片墙 | photo wall, gallery wall frame set | or picture frame
  挂件 挂饰 吊饰 | hanging ornament, hanging decoration
    风铃 | wind chime
    捕梦网 | dream catcher
    中国结 | Chinese knot
  装饰贴 -贴 | decal
    墙贴 墙贴画 墙壁贴 墙面贴纸 | wall sticker, wall decal
    玻璃贴 窗贴 玻璃贴纸 玻璃贴膜 窗户贴膜 | window film, window sticker, window cling
    防油贴 防油贴纸 厨房贴纸 | backsplash sticker, oil proof sticker
    家具贴纸 家具翻新贴 | contact paper | or wallpaper
    开关贴 | light switch sticker
  冰箱贴 冰箱磁贴 | fridge magnet, refrigerator magnet
  仿真花 假花 人造花 绢花 塑料花 仿真花束 | artificial flower, fake flower, silk flower, faux flower, artificial bouquet | or artificial plant, preserved flower
  仿真植物 仿真绿植 假树 仿真树 假绿植 | artificial plant, fake plant, faux plant, artificial tree | or artificial flower
  干花 干花花束 | dried flower, pampas grass | or artificial flower
  永生花 | preserved flower, preserved rose | or artificial flower
  花环 门环花 | wreath
  烛台 蜡烛台 蜡烛架 | candle holder, candlestick, candelabra
  相册 影集 相簿 | photo album
  首饰盘 首饰托盘 | trinket dish, ring dish, jewelry dish
  许愿瓶 | wishing bottle
  小铃铛 ?铃铛 | jingle bell, ?bell
标牌 ?牌子 标识牌 指示牌 ?挂牌 提示牌 告示牌 | sign, ?plaque, signage
  门牌 门牌号 | door sign, house number, address sign, door plate
  铁皮画 | tin sign, metal sign
  庭院插牌 | yard sign, lawn sign
旗帜 旗子 -旗 | flag
  国旗 五星红旗 | national flag
  锦旗 | pennant
  横幅 条幅 | banner
旗杆 | flagpole | for flag
镜子 -镜 | mirror | also home decor
  全身镜 穿衣镜 落地镜 试衣镜 | full length mirror, floor mirror, standing mirror
  挂镜 壁挂镜 装饰镜 墙镜 | wall mirror, decorative mirror | or full length mirror
钟 时钟 钟表 | clock | also home decor
  挂钟 壁钟 石英钟 | wall clock
  闹钟 闹表 | alarm clock | or digital clock, desk clock
  座钟 台钟 | desk clock, table clock, mantel clock | or alarm clock
  落地钟 | grandfather clock
  电子钟 数字时钟 ?万年历 | digital clock | or alarm clock
蜡烛 | candle | also home decor
  香薰蜡烛 香氛蜡烛 香熏蜡烛 | scented candle, aromatherapy candle | also home fragrance
  茶蜡 | tealight, tealight candle, votive candle | or candle
  生日蜡烛 数字蜡烛 | birthday candle, cake candle
  电子蜡烛 蜡烛灯 | flameless candle, led candle
香薰 香熏 家居香氛 ?香氛 香薰用品 | home fragrance, ?aromatherapy | also home decor
  无火香薰 藤条香薰 扩香 香薰液 | reed diffuser | or home fragrance
  扩香石 香薰石 | aroma stone | or home fragrance
  香薰蜡片 蜡片 | wax melt
  香包 香囊 香袋 | scented sachet, ?sachet
  熏香 燃香 香薰香 | incense
    线香 卧香 ?檀香 ?沉香 | incense stick, joss stick | or incense
    盘香 | incense coil | or incense
    塔香 倒流香 锥香 | incense cone | or incense
香炉 香插 香座 熏香炉 香薰炉 | incense burner, incense holder, censer
融蜡灯 香薰灯 | candle warmer, wax warmer
宗教用品 佛具 佛教用品 祭祀用品 | religious supply
  佛像 神像 观音像 财神像 | buddha statue, religious statue
  佛龛 神龛 | home shrine
  纸钱 冥币 烧纸 黄纸 | joss paper
  骨灰盒 骨灰罐 | cremation urn, urn
节庆用品 节日用品 节日装饰 喜庆用品 | festive supply, holiday decoration, seasonal decor
  春节装饰 新年装饰 过年装饰 | Chinese new year decoration, lunar new year decoration
    对联 春联 门联 挥春 | spring couplet, couplet
    福字 福字贴 福贴 门贴 | fu character sticker | or spring couplet
    窗花 剪纸 | paper cutting
    年画 门神 | new year picture
  红包 利是封 红包袋 压岁包 红包封 利是 | red envelope, red packet, hongbao, lai see, ang pao
  灯笼 花灯 宫灯 | paper lantern, Chinese lantern, ?lantern
  烟花 烟花爆竹 鞭炮 爆竹 仙女棒 | firework, firecracker, sparkler
  圣诞装饰 圣诞饰品 圣诞节装饰 圣诞用品 圣诞挂件 圣诞球 耶诞装饰 | christmas decoration, christmas decor, christmas ornament, bauble, xmas decoration
    圣诞树 耶诞树 | christmas tree, xmas tree
    圣诞袜 | christmas stocking
    圣诞帽 | santa hat
    圣诞树裙 | tree skirt
    圣诞彩条 | tinsel
    树顶星 | tree topper
    圣诞拉炮 | christmas cracker
    圣诞马槽摆件 | nativity set, nativity scene
  万圣节装饰 万圣节道具 南瓜灯 | halloween decoration, halloween decor
  婚庆用品 结婚用品 婚礼用品 婚房布置 婚房装饰 | wedding supply, wedding decoration, wedding decor
    喜字 喜字贴 囍字 | double happiness sticker
    喜糖盒 喜糖袋 糖盒 | favor box, wedding favor box | or empty gift box
    签到本 礼金簿 礼簿 | guest book
  派对用品 聚会用品 派对装饰 生日布置 生日装饰 | party supply, party decoration, birthday decoration
    气球 汽球 | balloon
    拉旗 ?拉花 彩旗 彩带 | garland, bunting, ?streamer, party banner
    礼花筒 礼炮 礼宾花 彩纸屑 | party popper, confetti, confetti cannon
    生日帽 派对帽 | party hat, birthday hat
    蛋糕插牌 蛋糕装饰 蛋糕插件 蛋糕摆件 | cake topper, cake decoration
    荧光棒 应援棒 | glow stick, light stick
    拍照道具 | photo booth prop
    请柬 请帖 邀请函 喜帖 | invitation card, invitation
    皮纳塔 | pinata
    面具 派对面具 | costume mask, masquerade mask, halloween mask
  复活节装饰 复活节彩蛋 | easter decoration, easter decor
  圣诞倒数日历 降临节日历 | advent calendar
工艺礼品 ?礼品 | giftware
  纪念品 | souvenir, ?keepsake
  婚礼回礼 ?伴手礼 ?回礼 | party favor, wedding favor, party bag filler
  礼篮 礼品篮 | gift basket, gift hamper, ?hamper, christmas hamper
  奖杯 | trophy
  奖牌 | medal
  贺卡 祝福卡 生日贺卡 心意卡 | greeting card, birthday card, thank you card, christmas card, greetings card, ?card, anniversary card, wedding card, sympathy card, notecard
礼品包装 礼物包装 | gift packaging, gift wrapping
  礼品盒 礼物盒 礼盒空盒 空礼盒 礼品包装盒 | empty gift box, ?gift box
  礼品袋 礼物袋 ?礼袋 | gift bag
  包装纸 礼品纸 礼物包装纸 包花纸 花纸 | wrapping paper, gift wrap
  丝带 ?缎带 | gift ribbon, ?ribbon, gift bow
  礼品吊牌 | gift tag
鲜花 鲜切花 ?花 | fresh flower, ?flower, cut flower
  花束 捧花 手捧花 | bouquet, flower bouquet | or fresh flower
  花篮 开业花篮 | flower basket, flower arrangement | or fresh flower
  玫瑰鲜花 ?玫瑰花 ?玫瑰 | rose flower, ?rose
  百合花 香水百合 ?百合 | lily flower, ?lily
  康乃馨 | carnation
  向日葵鲜花 ?向日葵 | fresh sunflower, ?sunflower
  郁金香鲜花 ?郁金香 | fresh tulip, ?tulip
  绣球花 | hydrangea
  满天星鲜花 ?满天星 | baby's breath, gypsophila
  洋桔梗 | lisianthus
  芍药鲜花 ?芍药 芍药花 ?牡丹花 | fresh peony, ?peony
  菊花鲜花 ?菊花 | chrysanthemum flower
  雏菊鲜花 ?小雏菊 ?雏菊 | fresh daisy, ?daisy
  非洲菊 扶郎花 | gerbera, gerbera daisy
绿植 ?植物 盆栽 ?花卉 ?花草 绿色植物 盆花 绿植盆栽 | plant, houseplant, live plant, potted plant, indoor plant, pot plant
  多肉植物 ?多肉 | succulent
    仙人掌盆栽 ?仙人掌 仙人球 | cactus plant, cacti, ?cactus
  盆景 | bonsai, bonsai tree
  绿萝 | pothos
  发财树 | money tree
  富贵竹 转运竹 | lucky bamboo
  吊兰 | spider plant
  虎皮兰 虎尾兰 | snake plant
  龟背竹 | monstera
  文竹 | asparagus fern
  琴叶榕 | fiddle leaf fig
  金钱树 | zz plant
  散尾葵 | areca palm
  常春藤 | ivy plant, ?ivy
  兰花盆栽 ?兰花 兰草 | orchid plant, ?orchid
    蝴蝶兰 | moth orchid, phalaenopsis
  君子兰 | clivia
  月季 月季花 ?蔷薇 | rose bush, rose plant
  栀子花盆栽 ?栀子花 | gardenia plant, ?gardenia
  茉莉花盆栽 ?茉莉花 | jasmine plant
  杜鹃花 | azalea
  三角梅 | bougainvillea
  长寿花 | kalanchoe
  水仙花 ?水仙 | narcissus, daffodil
  红掌 白掌 | anthurium, peace lily
  微景观 生态瓶 苔藓微景观 | plant terrarium, moss terrarium
! 分钟 秒钟 点钟 生物钟 情有独钟 动画 笔画 品牌 名牌 大牌 王牌 金牌 老牌 潮牌 招牌 杂牌 正牌 贴牌 粘贴 补贴 服贴 体贴 紧贴 张贴 印花 提花 绣花 碎花 雪花 火花 雕花 烫花 校花 开花 小花 红灯 绿灯 开灯 关灯 带灯 出镜 上镜 | light weight, light blue, light green, light grey, light gray, light pink, light brown, light purple, light duty, blue light, ultra light, rose gold, plant based, power plant, o'clock, clock speed, around the clock, frame rate, full frame, sign in, sign up, zodiac sign, mirror finish
! 植物萃取 植物精华 植物配方 植物提取 植物基 玫瑰金 玫瑰红 玫瑰色 花香 指示灯 呼吸灯 背光灯 什么牌子 | plant extract, indicator light, light up, rose red, light roast, light scent
`;
