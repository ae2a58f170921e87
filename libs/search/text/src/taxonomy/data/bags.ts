/** Product types: bags, wallets and luggage. Model-written; `../parse-types.ts` describes the format. */
export const BAGS = `
包 包包 箱包 包袋 ~流浪包 ~云朵包 ~饺子包 ~凯莉包 ~皮包 | bag
  背包 双肩包 双肩背包 背囊 后背包 双肩背 | backpack, rucksack, knapsack, daypack, back pack
    书包 学生书包 护脊书包 | school bag, school backpack, book bag | or backpack
      拉杆书包 | rolling backpack, wheeled backpack | or school bag
    电脑背包 电脑双肩包 笔记本背包 | laptop backpack, computer backpack | also laptop bag | or backpack
    登山包 徒步背包 登山背包 户外背包 | hiking backpack, trekking backpack, hiking pack | or backpack
    水袋背包 越野跑背包 | hydration pack, hydration backpack, running vest, hydration vest
    抽绳包 束口背包 抽绳背包 | drawstring bag, drawstring backpack, gym sack | or backpack
    旅行背包 旅行双肩包 | travel backpack | or backpack
  手提包 手袋 手拎包 拎包 坤包 | handbag, purse, top handle bag | or crossbody bag, shoulder bag
    单肩包 肩背包 | shoulder bag, hobo bag | or handbag, crossbody bag
      腋下包 法棍包 | underarm bag, baguette bag | or shoulder bag
    托特包 托特袋 | tote bag, tote | or shoulder bag
    水桶包 | bucket bag | or shoulder bag
    链条包 | chain bag | or shoulder bag
    马鞍包 | saddle bag | or shoulder bag
    波士顿包 枕头包 | boston bag | or handbag
    剑桥包 | satchel | or crossbody bag
    贝壳包 | dome bag | or handbag
    草编包 编织包 沙滩包 | straw bag, beach bag
    手拿包 手包 手抓包 信封包 | clutch bag, clutch purse, wristlet, ?clutch
      晚宴包 晚装包 宴会包 | evening bag | or clutch bag
  斜挎包 挎包 斜跨包 斜背包 侧背包 跨包 ~小方包 | crossbody bag, crossbody, crossbody purse | or shoulder bag
    邮差包 信使包 | messenger bag | or crossbody bag
    手机包 手机挎包 | phone purse, phone crossbody bag | or crossbody bag
  胸包 | sling bag, chest bag, sling backpack | or crossbody bag
  腰包 跑步腰包 | fanny pack, waist bag, belt bag, bum bag, waist pack, running belt | or sling bag
  臂包 手机臂包 运动臂包 | arm bag, running armband
  帆布包 帆布袋 布包 | canvas bag, canvas tote | or tote bag
  公文包 公事包 商务包 | briefcase, attache case | or laptop bag
  电脑包 笔记本电脑包 笔记本包 笔电包 | laptop bag, computer bag, laptop briefcase | for laptop
  运动包 健身包 训练包 | gym bag, sports bag | or travel bag
  化妆包 化妆袋 | makeup bag, cosmetic bag, makeup pouch | or toiletry bag
  化妆箱 跟妆箱 | makeup case, train case, vanity case | or makeup bag
  洗漱包 盥洗包 洗漱袋 | toiletry bag, wash bag, dopp kit | or makeup bag
  钱包 钱夹 皮夹 银包 皮夹子 票夹 长夹 短夹 | wallet, billfold, ?purse
    零钱包 硬币包 散纸包 | coin purse, coin pouch, change purse | or wallet
    卡包 卡夹 卡片包 银行卡包 | card holder, card wallet, credit card holder, card case | or wallet
    钞票夹 钞夹 | money clip | or wallet
  钥匙包 锁匙包 | key pouch, key wallet
  护照夹 护照包 护照套 证件包 | passport holder, passport cover, passport wallet, travel wallet
  旅行箱包 行李 | luggage, baggage
    行李箱 拉杆箱 旅行箱 密码箱 皮箱 托运箱 行李喼 拉杆行李箱 拉箱 旅行拉杆箱 | suitcase, trolley case, rolling luggage, spinner luggage, checked luggage
      登机箱 | carry-on luggage, carry-on suitcase, cabin luggage, cabin case, ?carry-on | or suitcase
    旅行包 旅行袋 行李包 行李袋 旅游包 | travel bag, duffel bag, duffle bag, duffel, duffle, holdall, weekender, overnight bag
      拉杆包 | rolling duffel, wheeled duffel, trolley bag | or travel bag
    西装袋 西服收纳包 | garment bag, suit carrier
  妈咪包 母婴包 妈妈包 | diaper bag, nappy bag, changing bag | also baby product
  补习袋 补课包 | tutoring bag | or canvas bag
  游泳包 泳包 | swim bag | also swimming gear | or gym bag
箱包配件 行李箱配件 | luggage accessory | for luggage
  行李牌 行李吊牌 | luggage tag, suitcase tag
  行李箱套 箱套 行李箱保护套 | luggage cover, suitcase cover
  行李带 行李绑带 行李箱绑带 | luggage strap
  行李箱轮子 行李箱轮 | luggage wheel, suitcase wheel
  行李秤 | luggage scale
  旅行收纳袋 旅行收纳包 行李收纳袋 | packing cube, luggage organizer
  行李箱拉杆 行李箱把手 | luggage handle, suitcase handle
包带 包包肩带 包链 包包链条 | bag strap, purse strap, purse chain | for bag
包中包 包包内胆 | purse organizer, bag organizer insert | for handbag
包挂 包包挂件 包挂件 | bag charm, purse charm | for bag
背包防雨罩 背包罩 | backpack rain cover, backpack cover | for backpack
! 打包 外包 承包 全包 半包 软包 硬包 表情包 安装包 数据包 压缩包 语音包 流量包 扩展包 升级包 礼包 大礼包 小包 大包 整包 每包 单包 一包 两包 二包 三包 四包 五包 六包 八包 十包 多包 鼓包 起包 蚊子包 荷包 草包 掉包 包邮 包装 包含 包括 包裹 包边 包臀 包头 包跟 包教包会 包换 包退 | bag of, bags of, per bag, eye bag, resealable bag, bag in box
! 利乐包 独立包 独立小包 便携包 补充包 分享包 家庭包 量贩包 实惠包 经济包 超值包 试用包 体验包 替换包 组合包 促销包 优惠包 随享包 真空包 无菌包 百利包 屋顶包 连包 联包 中包 散包 加量包 特惠包 尝鲜包 | value pack, refill pack
`;
