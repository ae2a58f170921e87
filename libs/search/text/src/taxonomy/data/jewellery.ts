/** Product types: jewellery, watches, glasses, hats and other fashion accessories. Model-written; `../parse-types.ts` describes the format. */
export const JEWELLERY = `
首饰 手饰 珠宝 饰品 珠宝首饰 饰物 黄金珠宝 | jewelry, jewellery
  项链 颈链 项琏 套链 ~金链子 | necklace, neck chain, ?chain
    锁骨链 | clavicle chain | or necklace
    毛衣链 | sweater chain, long necklace | or necklace
    颈圈 choker ?项圈 | choker, choker necklace | or necklace
  吊坠 挂坠 项坠 坠子 链坠 | pendant, locket | or necklace
    平安扣 | peace buckle pendant | or pendant
    玉佩 玉坠 玉牌 无事牌 | jade pendant | or pendant
    长命锁 平安锁 金锁 银锁 | longevity lock
  戒指 指环 介指 戒子 尾戒 ?戒 ~素圈 | finger ring, ring, signet ring
    钻戒 钻石戒指 | diamond ring
    婚戒 结婚戒指 | wedding ring, wedding band | or finger ring
    求婚戒指 订婚戒指 | engagement ring | or finger ring, diamond ring
    对戒 情侣戒指 情侣戒 | couple ring, promise ring | or wedding ring
    扳指 | thumb ring
  耳饰 耳环 耳挂 | earring
    耳钉 耳针 | stud earring, ear stud, ?stud | or earring
    耳坠 耳线 | drop earring, dangle earring, threader earring | or earring
    耳圈 耳扣 | hoop earring, huggie earring, ?hoops | or earring
    耳夹 耳骨夹 | clip-on earring, ear cuff
  腕饰 | wrist jewelry
    手链 手练 | bracelet
      手串 串珠手链 佛珠 念珠 | bead bracelet, beaded bracelet, mala bead, prayer bead | or bracelet
      手绳 红绳手链 编织手绳 | cord bracelet, friendship bracelet | or bracelet
    手镯 镯子 镯 手鈪 | bangle, bangle bracelet, cuff bracelet | or bracelet
      玉镯 玉手镯 翡翠手镯 | jade bangle
  脚链 足链 脚镯 脚绳 | anklet, ankle bracelet
  胸针 胸花 襟针 | brooch, lapel pin, corsage, boutonniere
  转运珠 串饰 ?路路通 | bracelet charm, lucky bead, ?charm
  穿孔饰品 穿刺饰品 | body jewelry, piercing jewelry
    鼻钉 鼻环 | nose ring, nose stud, septum ring
    脐钉 脐环 肚脐钉 | belly button ring, navel ring, belly ring
    唇钉 唇环 舌钉 | lip ring, labret, tongue ring
  腰链 身体链 | waist chain, body chain, belly chain
  首饰套装 珠宝套装 ?三金 | jewelry set, jewellery set
  金饰 黄金首饰 黄金饰品 | gold jewelry
  银饰 银首饰 银饰品 | silver jewelry
  玉器 玉饰 ?玉石 ?翡翠 ?和田玉 | jade jewelry, ?jade
宝石 裸石 彩宝 ?红宝石 ?蓝宝石 ?祖母绿 ?猫眼石 ?碧玺 ?玛瑙 | gemstone, loose stone, ?gem
  裸钻 ?钻石 | loose diamond, ?diamond
  琥珀原石 ?琥珀 ?蜜蜡 | amber stone
金条 投资金条 ?金砖 ?金豆 | gold bar, gold bullion
银条 银锭 | silver bar, silver bullion
首饰配件 饰品配件 | jewelry finding, jump ring, ear wire | for jewelry
  耳堵 耳钉堵 耳迫 | earring back
  延长链 | necklace extender, chain extender
  擦银布 洗银水 首饰清洁剂 | jewelry cleaner, silver polishing cloth
  戒指尺 指圈测量器 | ring sizer
  项链绳 吊坠绳 | necklace cord, pendant cord
  龙虾扣 项链扣 | jewelry clasp, lobster clasp
手表 腕表 ?表 男表 女表 对表 ~水鬼表 | watch, wristwatch, timepiece
  机械表 机械手表 机械腕表 自动机械表 | mechanical watch, automatic watch
  石英表 石英手表 石英腕表 | quartz watch | or watch
  电子表 电子手表 ~GShock | digital watch
  潜水表 潜水手表 | dive watch, diver watch
  怀表 挂表 护士表 | pocket watch, fob watch, nurse watch
摇表器 上链盒 转表器 | watch winder | for watch
表盒 手表盒 手表收纳盒 | watch box, watch organizer | for watch
修表工具 拆表器 调表器 | watch repair kit, watch repair tool, watch link remover | for watch
配饰 服饰配件 服装配饰 服配 穿搭配饰 | fashion accessory, clothing accessory
  帽子 帽 | hat, ?cap, headwear
    棒球帽 鸭舌帽 弯檐帽 平沿帽 cap帽 | baseball cap, baseball hat, ball cap, snapback, trucker hat, dad hat
    渔夫帽 盆帽 | bucket hat, boonie hat | or sun hat
    遮阳帽 太阳帽 防晒帽 沙滩帽 | sun hat, beach hat
      空顶帽 无顶帽 | visor hat, visor cap, ?visor | or sun hat
      草帽 草编帽 | straw hat, panama hat | or sun hat
    毛线帽 针织帽 冷帽 线帽 毛帽 | beanie, knit hat, knit cap, beanie hat, bobble hat, skull cap
    贝雷帽 画家帽 蓓蕾帽 | beret
    礼帽 爵士帽 绅士帽 毡帽 | fedora, top hat, bowler hat, trilby
    报童帽 八角帽 前进帽 | newsboy cap, flat cap | or beret
    雷锋帽 护耳帽 | trapper hat, earflap hat, ushanka
    牛仔帽 | cowboy hat, cowgirl hat
    胎帽 囟门帽 | newborn hat
    睡帽 月子帽 | sleep cap, nightcap, sleep bonnet, ?bonnet
    厨师帽 | chef hat
  防寒头套 巴拉克拉法帽 ?头套 | balaclava, ski mask
  防晒面罩 脸基尼 | sun face cover, facekini
  围巾 颈巾 | scarf, scarves
    丝巾 纱巾 真丝方巾 | silk scarf, neckerchief | or scarf
    披肩 披巾 | shawl, pashmina | or scarf
    围脖 脖套 颈套 | neck gaiter, neck warmer, snood, infinity scarf | or scarf
  头巾 包头巾 魔术头巾 | headscarf, bandana, bandanna, head wrap, turban, hijab, durag
  手套 | glove
    连指手套 并指手套 | mitten | or glove
    半指手套 露指手套 | fingerless glove | or glove
    滑雪手套 | ski glove, snow glove
    骑行手套 | cycling glove, bike glove, bicycle glove
    健身手套 | workout glove, gym glove, weight lifting glove
    防晒手套 | sun glove | or glove
  冰袖 防晒袖 防晒袖套 冰丝袖套 臂套 | arm sleeve, sun sleeve, arm warmer
  保暖耳罩 耳暖 耳捂 耳包 耳套 ?耳罩 | ear warmer, earmuff
  腰带 皮带 裤带 裤腰带 | belt, waist belt
  背带夹 裤子背带 西装背带 | suspenders, trouser braces, ?braces
  领带 领呔 | necktie, ?tie, cravat
  领结 蝴蝶领结 煲呔 | bow tie
  领带夹 | tie clip, tie bar, tie pin
  袖扣 袖口钉 袖钉 | cufflink
  口袋巾 西装口袋巾 | pocket square
  手帕 手绢 | handkerchief, hankie, hanky
  假领子 假领 毛领 | detachable collar, fake collar
  钥匙扣 钥匙链 钥匙圈 钥匙挂件 锁匙扣 钥匙环 | keychain, key ring
  发饰 头饰 发饰品 | hair accessory, headpiece, fascinator
    发夹 发卡 边夹 刘海夹 鸭嘴夹 一字夹 BB夹 弹簧夹 香蕉夹 | hair clip, barrette, bobby pin, hair slide, hair grip, kirby grip
      抓夹 鲨鱼夹 发抓 | claw clip, hair claw | or hair clip
    发圈 头绳 发绳 扎头绳 ?皮筋 头花 大肠发圈 | hair tie, scrunchie, hair elastic, ponytail holder
    发箍 头箍 发带 束发带 运动发带 导汗带 | headband, hair band
    发簪 簪子 发钗 步摇 簪 | hair stick, hairpin
    皇冠头饰 王冠 ?皇冠 | tiara, ?crown
    头纱 | bridal veil, wedding veil, veil
    盘发器 丸子头神器 | bun maker, hair donut
    发网 | hair net
  眼镜 | glasses, eyeglasses, eyewear, spectacles
    太阳镜 墨镜 太阳眼镜 偏光镜 遮阳镜 蛤蟆镜 | sunglasses, sunglass, ?shades, ?aviators
    近视眼镜 近视镜 光学眼镜 | prescription glasses, myopia glasses | or eyeglass frame
    老花镜 老花眼镜 老光镜 | reading glasses, ?readers
    防蓝光眼镜 电脑眼镜 防辐射眼镜 | blue light glasses, blue light blocking glasses, computer glasses
    平光镜 平光眼镜 | non-prescription glasses, clear lens glasses | or eyeglass frame
    眼镜框 镜架 眼镜架 ?镜框 | eyeglass frame, glasses frame, spectacle frame
    骑行眼镜 运动眼镜 | cycling glasses, sports glasses | or sunglasses
  礼服腰封 | cummerbund
  领撑 | collar stay, collar stiffener
皮带扣 腰带扣 皮带头 | belt buckle | for belt
眼镜配件 | glasses accessory | for glasses
  眼镜片 近视镜片 ?镜片 | eyeglass lens, spectacle lens, prescription lens
  眼镜盒 墨镜盒 | glasses case, eyeglass case, sunglasses case
  眼镜布 擦镜布 | glasses cloth, eyeglass cleaning cloth
  眼镜清洁剂 眼镜清洗液 眼镜湿巾 | eyeglass cleaner, glasses cleaner, glasses wipe
  眼镜链 眼镜绳 | glasses chain, eyeglass chain, glasses strap
  鼻托 眼镜鼻托 | nose pad
  墨镜夹片 太阳镜夹片 | clip-on sunglasses
  眼镜腿 镜腿套 眼镜防滑套 | glasses temple, glasses ear grip
文玩 古董文玩 | wenwan, chinese curio
  文玩核桃 | wenwan walnut
  手把件 把件 | hand piece carving, worry stone
! 代表 发表 外表 列表 图表 报表 仪表 地表 体表 年表 量表 课程表 时间表 价格表 尺码表 配料表 成分表 对照表 周期表 口诀表 字母表 计划表 视力表 一览表 连帽 带帽 无帽 有帽 可拆帽 笔帽 盖帽 衣帽 八戒 猪八戒 魔戒 警戒 惩戒 | tie dye, tie front, tie waist, side tie, o-ring, key ring hole, ring spun, lord of the rings, black belt, cap sleeve, flip cap, screw cap, toe cap, end cap, chain link, supply chain, lucky charms
`;
