/** Product types: baby gear, nappies, feeding and maternity goods. Model-written; `../parse-types.ts` describes the format. */
export const BABY = `
母婴用品 婴儿用品 宝宝用品 婴童用品 新生儿用品 母婴 母婴产品 婴幼儿用品 孕婴用品 孕婴 | baby product, baby supply, baby gear, baby essential
  尿不湿 纸尿裤 尿裤 纸尿片 尿片 尿布 婴儿尿裤 | diaper, nappy, disposable diaper
    拉拉裤 学步裤 成长裤 | diaper pants, pull-up diaper, training pants, nappy pants | or diaper
    游泳纸尿裤 | swim diaper, swim nappy
    布尿裤 尿布兜 尿布裤 尿介子 | cloth diaper, reusable diaper, diaper cover
  隔尿垫 尿布垫 换尿布垫 | changing pad, changing mat
  尿布桶 | diaper pail, nappy bin
  护臀膏 护臀霜 屁屁霜 | diaper cream, diaper rash cream, nappy cream
  喂养用品 哺育用品 | baby feeding product, baby feeding supply
    奶瓶 | baby bottle, feeding bottle, nursing bottle
    奶嘴 奶瓶嘴 | bottle nipple, bottle teat, teat, ?nipple | for baby bottle
    奶瓶刷 奶嘴刷 | baby bottle brush | for baby bottle
    奶瓶清洗剂 奶瓶清洁剂 | baby bottle cleaner | for baby bottle
    奶瓶消毒器 奶瓶消毒柜 奶瓶消毒锅 | bottle sterilizer, bottle steriliser | for baby bottle
    奶瓶沥水架 奶瓶架 | bottle drying rack | for baby bottle
    温奶器 暖奶器 热奶器 | bottle warmer
    调奶器 冲奶机 泡奶机 摇奶器 | formula maker, formula mixer | or bottle warmer
    奶粉盒 奶粉格 | formula dispenser, formula container
    学饮杯 鸭嘴杯 | sippy cup, training cup | also cup
    辅食机 | baby food maker
    辅食碗 吸盘碗 研磨碗 注水保温碗 | baby feeding bowl, suction bowl
    辅食勺 软勺 | weaning spoon, feeding spoon
    辅食盒 | baby food container
    辅食剪 | baby food scissors
    咬咬乐 咬咬袋 果蔬乐 | baby fruit feeder
    喂药器 | baby medicine dispenser
    围兜 围嘴 口水巾 饭兜 口水兜 吃饭兜 反穿衣 | baby bib, bib, burp cloth
    奶瓶吸管 奶瓶手柄 奶瓶配件 重力球 | baby bottle straw, baby bottle handle | for baby bottle
  安抚奶嘴 奶嘴 | pacifier, soother, binky, ?dummy
  奶嘴链 奶嘴夹 | pacifier clip, dummy clip | for pacifier
  牙胶 咬胶 固齿器 | teether, teething toy, teething ring
  婴儿车 婴儿推车 宝宝推车 婴儿手推车 儿童推车 BB车 ?推车 宝宝车 童推车 | stroller, baby stroller, pram, pushchair, baby carriage, ?buggy
    伞车 口袋车 | umbrella stroller | or stroller
    遛娃神器 溜娃神器 遛娃车 溜娃车 | toddler push stroller | or stroller
  婴儿车配件 推车配件 | stroller accessory, stroller organizer, footmuff | for stroller
  安全座椅 儿童安全座椅 汽车安全座椅 宝宝安全座椅 婴儿安全座椅 | child car seat, car seat, baby car seat, child safety seat
    婴儿提篮 安全提篮 | infant car seat | or child car seat
    安全增高垫 座椅增高垫 | booster seat, booster car seat | or child car seat
  婴儿背带 宝宝背带 抱娃神器 婴儿背巾 背巾 | baby carrier, baby sling, baby wrap
    腰凳 婴儿腰凳 | hip seat | or baby carrier
  学步车 助步车 | baby walker, push walker
  学步带 | walking harness
  防走失绳 防走失带 防丢绳 | toddler leash, child harness
  婴儿床 宝宝床 BB床 | crib, baby crib, baby bed, ?cot | also furniture
    摇篮 婴儿摇篮 摇床 睡篮 | bassinet, moses basket, ?cradle | or crib
  床中床 | baby lounger, baby nest
  婴儿床围 床围 | crib bumper, cot bumper | for crib
  婴儿摇椅 安抚椅 哄娃神器 | baby bouncer, baby swing, baby rocker
  宝宝餐椅 儿童餐椅 婴儿餐椅 | high chair, baby high chair, feeding chair
  尿布台 婴儿护理台 | changing table
  抱被 包被 襁褓 包巾 包单 | swaddle, swaddle blanket, receiving blanket
  婴儿睡袋 宝宝睡袋 防踢被 | baby sleeping bag, sleep sack, wearable blanket | or swaddle
  定型枕 | baby head shaping pillow
  吸汗巾 隔汗巾 垫背巾 | baby sweat cloth
  爬行垫 爬爬垫 游戏垫 | play mat, crawling mat
  游戏围栏 婴儿围栏 宝宝围栏 | playpen, play yard, playard
  婴儿浴盆 婴儿澡盆 宝宝洗澡盆 婴儿浴桶 | baby bathtub, baby bath, baby tub
  婴儿浴架 浴网 浴床 | baby bath seat, baby bath support
  洗头帽 | shampoo cap, bath visor
  儿童坐便器 儿童马桶 宝宝马桶 宝宝坐便器 | potty, potty chair, potty seat, training toilet
  吸鼻器 | nasal aspirator
  婴儿监护器 婴儿监视器 宝宝看护器 | baby monitor
  儿童防护用品 | baby proofing product, baby proofing
    儿童安全门 安全门栏 门栏 | baby gate, safety gate, stair gate
    床护栏 床围栏 床挡板 | bed rail, bed guard
    防撞角 防撞条 | corner guard, corner protector, edge guard
    儿童安全锁 ?安全锁 | child safety lock, baby lock
  孕产用品 孕妇用品 产妇用品 | maternity product, maternity supply
    吸奶器 挤奶器 吸乳器 集奶器 | breast pump
    储奶袋 母乳保鲜袋 储奶瓶 | breast milk storage bag, milk storage bag
    防溢乳垫 乳垫 溢乳垫 | nursing pad, breast pad
    乳头霜 乳头膏 羊脂膏 | nipple cream
    乳盾 乳头保护罩 | nipple shield
    哺乳枕 喂奶枕 | nursing pillow, breastfeeding pillow
    哺乳巾 | nursing cover
    孕妇枕 | pregnancy pillow, maternity pillow
    托腹带 | maternity belt, belly band
    产后收腹带 收腹带 束腹带 | postpartum belt, postpartum belly wrap
    产褥垫 产妇垫 | maternity bed pad
    待产包 | maternity hospital kit
    吸奶器配件 | breast pump part, breast pump flange | for breast pump
  婴儿洗护 宝宝洗护 婴儿洗护用品 | baby toiletry | or body wash, shampoo
  护脐贴 肚脐护理贴 护脐带 | navel patch, umbilical band
婴儿辅食 辅食 宝宝辅食 婴儿食品 婴幼儿辅食 | baby food, infant food | also food
  婴儿米粉 宝宝米粉 高铁米粉 营养米粉 婴儿米糊 ?米粉 | baby cereal, infant cereal, baby rice
  果泥 水果泥 果蔬泥 蔬菜泥 辅食泥 | baby puree, fruit puree, baby food pouch
  肉泥 肝泥 | meat puree
  磨牙饼干 磨牙棒 | teething biscuit, teething rusk, teething wafer
  溶豆 溶溶豆 | yogurt melt
! 摇篮曲 | potty training
`;
