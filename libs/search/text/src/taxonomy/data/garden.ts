/** Product types: garden, lawn and farm supplies. Model-written; `../parse-types.ts` describes the format. */
export const GARDEN = `
园艺用品 园艺 园林用品 园艺资材 农资 农资园艺 养花用品 庭院用品 | garden supply, gardening supply, lawn and garden, garden accessory, ?gardening
  园艺工具 园林工具 种花工具 | garden tool, gardening tool | also tool
    修枝剪 园艺剪 果树剪 枝剪 花剪 园艺剪刀 | pruning shears, pruner, secateurs, garden shears
    高枝剪 高枝锯 粗枝剪 | lopper, pole pruner, pole saw | or pruning shears
    绿篱机 绿篱剪 篱笆剪 | hedge trimmer, hedge shears
    割草机 草坪机 剪草机 除草机 推草机 | lawn mower, mower | or string trimmer
      坐骑式割草机 | riding mower, riding lawn mower, lawn tractor, zero turn mower
    打草机 割灌机 | string trimmer, strimmer, brush cutter, weed wacker, weed eater | or lawn mower
    吹叶机 落叶吹风机 | leaf blower
    扫雪机 除雪机 | snow blower
    花铲 园艺铲 种花铲 | garden trowel, hand trowel | or shovel
    拔草器 除草器 起根器 | weeder, weed puller
    嫁接刀 | grafting knife
    草坪修边机 | lawn edger, ?edger
    劈木机 劈柴机 | log splitter, wood splitter
    撒肥机 | fertilizer spreader, broadcast spreader, ?spreader
    园艺跪垫 | garden kneeler, kneeling pad, ?kneeler
    打孔播种器 | dibber, bulb planter
  花盆 花钵 种植盆 花缸 花盆子 盆栽盆 | flower pot, plant pot, planter, ?pot
    种植箱 种菜箱 花箱 花槽 | planter box, raised garden bed, window box | or flower pot
    吊盆 | hanging planter, hanging basket | or flower pot
  种植袋 美植袋 | grow bag | or flower pot
  花盆托盘 花盆底托 花盆托 | plant saucer | for flower pot
  爬藤架 植物支撑杆 爬藤网 | trellis, plant support, plant stake, moss pole
  育苗盘 育苗盒 穴盘 育苗盆 | seed tray, seedling tray, seed starter
  营养土 种植土 花土 培养土 泥炭土 多肉土 园土 腐殖土 养花土 | potting soil, potting mix, ?soil, peat moss, potting compost, garden soil, topsoil
  椰糠 椰砖 | coco coir | or potting soil
  珍珠岩 | perlite
  蛭石 | vermiculite
  陶粒 | clay pebble, leca
  水苔 | sphagnum moss
  园艺覆盖物 松树皮 松鳞 | mulch
  浇水壶 洒水壶 浇花壶 浇花喷壶 花洒壶 淋花壶 | watering can, plant mister
  浇花水管 花园水管 园艺水管 | garden hose, water hose, hosepipe, ?hose
  水管车 卷管器 | hose reel
  浇花水枪 浇花喷头 | hose nozzle, garden nozzle
  洒水器 喷灌喷头 草坪喷头 | sprinkler
  自动浇花器 滴灌 滴灌带 浇花神器 | drip irrigation, plant waterer, watering timer
  堆肥桶 堆肥箱 | compost bin, composter
  植物补光灯 植物生长灯 植物灯 | grow light, plant light
  水培种植机 水培机 | hydroponic system
  土壤检测仪 土壤湿度计 | soil tester, soil moisture meter
  园艺手套 | gardening glove, garden glove
  花园摆件 庭院摆件 庭院装饰 | garden ornament, garden decor, garden statue, garden gnome | or ornament
  鸟浴盆 | bird bath
  雨水桶 集雨桶 | rain barrel, water butt
种子 种籽 | plant seed, ?seed | also garden supply
  花种子 花种 ?花籽 花卉种子 | flower seed
  蔬菜种子 菜种子 菜种 ?菜籽 | vegetable seed
  草籽 草种 草坪种子 | grass seed
种球 球根 | flower bulb, ?bulb, tulip bulb, daffodil bulb | also garden supply
树苗 果树苗 果苗 苗木 | sapling, tree seedling
菜苗 秧苗 蔬菜苗 | vegetable seedling, seedling
菌包 蘑菇菌包 菌种 菌棒 | mushroom grow kit
肥料 化肥 花肥 植物肥料 | fertilizer, fertiliser, plant food | also garden supply
  有机肥 羊粪肥 鸡粪肥 农家肥 | organic fertilizer, manure, compost
  复合肥 缓释肥 | compound fertilizer, slow release fertilizer | or fertilizer
  植物营养液 水溶肥 叶面肥 ?营养液 | liquid fertilizer, plant nutrient | or fertilizer
  氮肥 ?尿素 | nitrogen fertilizer
  磷钾肥 磷酸二氢钾 磷肥 钾肥 | phosphate fertilizer, potash
生根粉 生根剂 生根液 | rooting hormone, rooting powder | also garden supply
农药 | pesticide | also garden supply
  除草剂 ~草甘膦 | herbicide, weed killer
  植物杀菌剂 ~多菌灵 | fungicide
  植物杀虫剂 花卉杀虫剂 ~吡虫啉 | plant insecticide, garden insecticide | or insecticide
农具 农用工具 | farm tool | also tool
  铁锹 铁锨 铁铲 锹 | shovel, spade | also garden tool
    雪铲 推雪铲 | snow shovel | or shovel
  锄头 锄 | hoe | also garden tool
  耙子 钉耙 草耙 | rake | also garden tool
  镰刀 | sickle, scythe
  镐头 十字镐 洋镐 | pickaxe, mattock
  柴刀 砍柴刀 | billhook, machete | or sickle
  草叉 | pitchfork, garden fork
  摘果器 采果器 | fruit picker
  打药机 农用喷雾器 打药桶 ?喷雾器 | garden sprayer, backpack sprayer, pump sprayer
独轮手推车 斗车 | wheelbarrow, garden cart
农机 农业机械 农用机械 | farm machinery
  拖拉机 | tractor
  微耕机 旋耕机 松土机 | tiller, cultivator, rotavator
  播种机 播种器 施肥器 | seeder, seed spreader
  收割机 | harvester
  脱粒机 | thresher, corn sheller
  碾米机 打米机 | rice mill
  铡草机 饲料粉碎机 | chaff cutter, feed grinder
  地钻 挖坑机 | earth auger, post hole digger
  碎枝机 树枝粉碎机 | wood chipper
温室 ?大棚 花房 暖房 | greenhouse, polytunnel, cold frame, glasshouse | also garden supply
农膜 地膜 大棚膜 | mulch film, greenhouse film
遮阳网 防晒网 遮阴网 | shade cloth, shade net, shade sail | also garden supply
防鸟网 防虫网 | garden netting, bird netting | also garden supply
防草布 除草布 | weed barrier, landscape fabric | also garden supply
篷布 防雨布 油布 苫布 彩条布 | tarpaulin, tarp
驱鸟器 | bird repeller, bird spike
栅栏 篱笆 ?围栏 | garden fence, ?fence, fencing panel
  围栏板 栅栏板 | fence panel, fence picket
  格栅板 | lattice panel, ?lattice
铁丝网 钢丝网 养殖网 | wire mesh, chicken wire
人造草坪 仿真草坪 假草坪 人工草皮 | artificial grass, artificial turf
凉亭 亭子 葡萄架 | gazebo, pergola
工具房 户外储物房 | garden shed, ?shed
庭院伞 罗马伞 | patio umbrella, garden parasol
庭院喷泉 ?喷泉 | garden fountain, ?fountain
火盆 篝火盆 | fire pit
饲料 畜禽饲料 | animal feed, livestock feed, ?feed
  鸡饲料 | chicken feed
  猪饲料 | pig feed
孵化器 孵化机 孵蛋器 | egg incubator, incubator
鸡笼 鸡舍 鸡窝 | chicken coop
食槽 料槽 | feed trough, chicken feeder
蜂箱 | beehive
摇蜜机 | honey extractor
打草绳 | trimmer line, trimmer string | for string trimmer
草皮 草皮卷 | sod, turf roll
草坪围边 草石隔离带 | landscape edging, lawn edging, garden edging, ?edging
户外取暖器 伞形取暖器 | patio heater, outdoor heater
游泳池 ?泳池 | swimming pool, ?pool, above ground pool
  充气泳池 充气游泳池 戏水池 充气水池 | inflatable pool, kiddie pool, paddling pool
按摩浴池 温泉浴缸 | hot tub, ~jacuzzi
泳池用品 泳池设备 | pool supply, pool equipment | for swimming pool
  泳池水泵 | pool pump
  泳池过滤器 | pool filter
  泳池盖布 泳池罩 | pool cover
  泳池消毒片 氯片 | chlorine tablet, pool chlorine, pool shock
  泳池吸污机 | pool vacuum, pool cleaner
信箱 信报箱 | mailbox, letterbox
庭院门 栅栏门 | fence gate, garden gate, ?gate
围栏立柱 | fence post | for garden fence
立柱帽 | post cap
! 种子选手 温室效应 | grape seed, seed oil, seed extract, spade pattern, kate spade, paper feed
`;
