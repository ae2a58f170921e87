/** Product types: toys, games, collectibles and crafts. Model-written; `../parse-types.ts` describes the format. */
export const TOYS = `
玩具 儿童玩具 | toy, plaything
  积木 拼装积木 拼插积木 积木玩具 ~乐高 拼搭积木 ~得宝 | building block, building brick, building set, building toy, construction toy, ?block, ~lego, ~duplo
    磁力片 磁力棒 磁力积木 | magnetic tile, magnetic block | or building block
    雪花片 | interlocking disc | or building block
  益智玩具 早教玩具 启蒙玩具 | educational toy, learning toy, montessori toy
    拼图 拼板 拼图玩具 砌图 | jigsaw puzzle, puzzle, ?jigsaw
      立体拼图 3D拼图 | 3d puzzle | or jigsaw puzzle
    魔方 魔术方块 扭计骰 | puzzle cube, rubik's cube, rubiks cube, speed cube, magic cube
    七巧板 | tangram
    智力扣 鲁班锁 孔明锁 九连环 华容道 | brain teaser, puzzle lock | or educational toy
    迷宫玩具 迷宫球 | maze toy, maze ball | or educational toy
    叠叠杯 套杯 叠叠圈 | stacking toy, stacking cup, stacking ring | or educational toy
    绕珠 绕珠玩具 | bead maze | or educational toy
    形状配对玩具 形状盒 | shape sorter | or educational toy
    忙碌板 | busy board, activity cube | or educational toy
    科学实验套装 科学玩具 科学小实验 | science kit, experiment kit, stem toy
    识字卡 识字卡片 闪卡 早教卡 单词卡 认知卡 | flash card
    早教机 故事机 | story machine, storyteller toy
    磁性画板 儿童画板 涂鸦板 | doodle board, magnetic drawing board
  毛绒玩具 毛绒公仔 毛绒玩偶 布偶 布绒玩具 绒毛娃娃 公仔 玩偶 毛绒娃娃 毛公仔 毛绒挂件 填充玩具 | plush toy, stuffed animal, soft toy, plushie, stuffed toy, cuddly toy, ?plush, ~squishmallow
    泰迪熊 毛绒熊 玩具熊 抱抱熊 | teddy bear | or plush toy
    安抚巾 安抚玩偶 | security blanket, lovey | or plush toy
    手偶 指偶 木偶 | puppet, hand puppet, finger puppet, marionette
  洋娃娃 玩具娃娃 布娃娃 玩偶 ~芭比娃娃 ~芭比 ~BJD ?娃娃 换装娃娃 | doll, baby doll, rag doll, fashion doll, ~barbie
    棉花娃娃 | cotton doll | or doll
    套娃 俄罗斯套娃 | nesting doll, matryoshka
  娃衣 娃娃衣服 | doll clothes, doll clothing, doll accessory | for doll
  娃娃屋 玩具屋 | dollhouse, dolls house
  手办 人偶 公仔 可动人偶 兵人 景品 手办模型 粘土人 ~奥特曼玩具 | action figure, anime figure, collectible figure, ?figure, ?figurine, ~funko pop, ~nendoroid
  盲盒 盲袋 扭蛋 | blind box, mystery box, blind bag, capsule toy | or designer toy
  潮玩 潮流玩具 ~Labubu ~拉布布 | designer toy, art toy, ~bearbrick | or action figure
  模型玩具 ?模型 | scale model, model toy
    拼装模型 ~高达 | model kit, ~gunpla, ~gundam | or scale model
    汽车模型 车模 合金车模 合金车 | model car, diecast car, car model | or toy car
    飞机模型 航模 | model airplane, model plane, airplane model | or toy plane
    船模 轮船模型 军舰模型 | model ship, model boat
    动物模型 仿真动物 动物玩具 | animal figure, animal toy
      恐龙玩具 恐龙模型 玩具恐龙 | dinosaur toy, toy dinosaur, dinosaur figure
  玩具车 玩具汽车 汽车玩具 小汽车玩具 回力车 惯性车 ~风火轮 | toy car, toy vehicle, car toy, pull back car, ~hot wheels | or model car
    工程车玩具 挖掘机玩具 玩具挖掘机 玩具卡车 消防车玩具 | toy truck, toy excavator, truck toy | or toy car
    玩具火车 火车玩具 小火车 | toy train, train set, model train
    轨道车 轨道玩具 轨道赛车 | race track toy, slot car, toy track | or toy car
    四驱车 | mini 4wd | or toy car
  遥控玩具 | remote control toy, rc toy
    遥控车 遥控汽车 遥控赛车 遥控越野车 | remote control car, rc car, rc truck | also toy car
    遥控飞机 遥控直升机 | remote control plane, rc plane, rc helicopter, remote control helicopter
    遥控船 遥控快艇 | remote control boat, rc boat
  玩具飞机 飞机玩具 泡沫飞机 | toy plane, toy airplane, foam glider
  机器人玩具 玩具机器人 ?机器人 ?机器狗 | robot toy, toy robot, ?robot
    变形玩具 变形机器人 ~变形金刚 | transforming toy, transforming robot | or robot toy
  电子宠物 ~拓麻歌子 | virtual pet, electronic pet, ~tamagotchi
  玩具枪 | toy gun, toy blaster
    水枪 玩具水枪 呲水枪 滋水枪 | water gun, squirt gun, water pistol
    软弹枪 | foam dart blaster, dart gun, ~nerf | or toy gun
  玩具剑 玩具刀 光剑 | toy sword, lightsaber
  魔法棒 仙女棒玩具 | magic wand, fairy wand
  过家家玩具 过家家 角色扮演玩具 | pretend play toy, pretend play, play set
    厨房玩具 玩具厨房 | play kitchen, toy kitchen | or pretend play toy
    切切乐 | play food, toy food | or pretend play toy
    医生玩具 | toy doctor kit, doctor play set | or pretend play toy
    玩具手机 玩具电话 手机玩具 | toy phone
  婴儿玩具 宝宝玩具 | baby toy, infant toy
    摇铃 手摇铃 拨浪鼓 | baby rattle, rattle | or baby toy
    床铃 | crib mobile, baby mobile
    婴儿健身架 健身架 | baby play gym, play gym, activity gym
    不倒翁 | roly-poly toy
    手抓球 曼哈顿球 | grasping ball | or baby toy
  洗澡玩具 戏水玩具 | bath toy, water toy, rubber duck
  沙滩玩具 挖沙玩具 | beach toy, sand toy
  音乐玩具 玩具乐器 | musical toy, toy instrument
  发条玩具 上链玩具 | wind-up toy
  解压玩具 减压玩具 解压神器 | fidget toy, stress toy, sensory toy
    捏捏乐 解压球 | squishy, stress ball, squeeze toy | or fidget toy
    指尖陀螺 | fidget spinner | or fidget toy
  整蛊玩具 整人玩具 恶搞玩具 | prank toy, gag toy
  魔术道具 | magic trick, magic kit, magic prop
  橡皮泥 彩泥 ~培乐多 | play dough, plasticine, ~play-doh | or modeling clay
  黏土 粘土 超轻黏土 超轻粘土 软陶 | modeling clay, air dry clay, polymer clay, ?clay | or play dough
  水晶泥 史莱姆 起泡胶 | slime, ?putty
  太空沙 动力沙 | kinetic sand, play sand
  泡泡玩具 泡泡机 泡泡枪 泡泡棒 吹泡泡 | bubble toy, bubble machine, bubble gun, bubble wand
  泡泡水 泡泡液 | bubble solution | for bubble toy
  风筝 纸鸢 | kite
  陀螺 战斗陀螺 | spinning top, ~beyblade
  悠悠球 溜溜球 | yo-yo
  弹珠 玻璃弹珠 ?波子 | toy marble, glass marble
  弹力球 跳跳球 拍拍球 皮球 | bouncy ball, bouncing ball
  海洋球 波波球池 海洋球池 | ball pit, ball pit ball
  万花筒 | kaleidoscope
  竹蜻蜓 | bamboo copter
  玩具风车 ?风车 | pinwheel
  打地鼠 打地鼠机 | whack-a-mole
  抓娃娃机 娃娃机 扭蛋机 | claw machine
  滑梯 滑滑梯 溜滑梯 | playground slide, kids slide, toddler slide, ?slide
  跷跷板 | seesaw
  攀爬架 | climbing frame, jungle gym
  游戏屋 儿童帐篷 游戏帐篷 | play tent, playhouse
  充气城堡 | bounce house, bouncy castle
  童车 骑乘玩具 | ride-on toy
    扭扭车 摇摆车 溜溜车 | wiggle car, swing car | or ride-on toy
    儿童电动车 儿童电动汽车 电动童车 | ride-on car, kids electric car
    儿童三轮车 | kids tricycle, toddler trike | also tricycle
    摇摇马 摇马 跳跳马 ?木马 | rocking horse
  秋千 儿童秋千 | swing set, ?swing
  钓鱼玩具 | fishing toy
  软弹 软弹枪子弹 | foam dart | for foam dart blaster
  儿童化妆品玩具 化妆玩具 | toy makeup set, pretend makeup
  咕卡 贴纸书玩具 | quiet book
桌游 桌面游戏 棋牌 桌上游戏 ~大富翁 | tabletop game, board game, party game, ?game, ~monopoly | also toy
  棋类 棋 棋类游戏 | classic board game
    象棋 中国象棋 | chinese chess, xiangqi
    国际象棋 西洋棋 | chess, chess set
    围棋 | go game, weiqi
    五子棋 | gomoku
    跳棋 波子棋 | checkers, chinese checkers, draughts
    飞行棋 | ludo, aeroplane chess
    军棋 陆战棋 | army chess
    斗兽棋 | jungle chess
    双陆棋 | backgammon
  棋盘 | chess board, game board
  卡牌游戏 卡牌 ~三国杀 ~狼人杀 ~UNO | card game
    扑克牌 扑克 纸牌 啤牌 掼蛋牌 | playing card, poker card, deck of cards
    集换式卡牌 收藏卡 球星卡 ~宝可梦卡 ~奥特曼卡片 ~游戏王卡 ~小马宝莉卡 | trading card, collectible card, ~pokemon card
  塔罗牌 | tarot card, tarot deck, tarot, oracle card
  麻将 麻将牌 | mahjong, mahjong set, mahjong tile
  骰子 色子 骰盅 | dice, dice set
  筹码 筹码币 | poker chip
  多米诺骨牌 多米诺 骨牌 | domino, dominoes
  叠叠乐 叠叠高 层层叠 | tumbling tower, ~jenga
  剧本杀 | murder mystery game
麻将机 麻将桌 | mahjong table
卡牌保护套 卡膜 牌套 卡册 | card sleeve, trading card binder | for card game
收藏品 ?藏品 | collectible, collectable, memorabilia
  纪念币 钱币 古钱币 铜钱 银元 纪念钞 | collectible coin, commemorative coin, ?coin
  邮票 邮册 | postage stamp, ?stamp
  动漫周边 二次元周边 | anime merchandise, anime merch
    亚克力立牌 ?立牌 | acrylic standee
    吧唧 动漫徽章 | anime badge
手工材料 手工用品 手工材料包 手工DIY DIY材料 | craft supply, craft kit, arts and crafts, ?craft
  毛线 绒线 毛线团 编织线 毛冷 冷线 | yarn, knitting yarn, knitting wool, crochet yarn, ?wool, ?skein
  毛衣针 棒针 编织针 | knitting needle, circular needle, double pointed needle
  钩针 勾针 | crochet hook, crochet needle
  刺绣材料包 刺绣套件 ?刺绣 | embroidery kit, ?embroidery
    十字绣 | cross stitch, cross stitch kit | or embroidery kit
  绣线 绣花线 刺绣线 | embroidery floss, embroidery thread
  绣绷 绣花绷 | embroidery hoop
  钻石画 钻石绣 | diamond painting, diamond art
  数字油画 | paint by numbers, paint by number kit
  串珠材料 散珠 ?珠子 ?串珠 | craft bead, ?bead, beading kit
  拼豆 | fuse bead, perler bead
  扭扭棒 毛根 | pipe cleaner, chenille stem
  羊毛毡材料包 戳戳乐 ?羊毛毡 | needle felting kit, wool felt
  手工不织布 ?不织布 | craft felt, felt sheet
  折纸 手工纸 千纸鹤纸 | origami paper, origami, craft paper
  水晶滴胶 ?滴胶 | craft resin, casting resin, uv resin
  金葱粉 ?闪粉 | craft glitter, ?glitter
  刮画 刮画纸 沙画 | scratch art, sand art
  石膏娃娃 | paintable figurine
  陶泥 ?陶土 | pottery clay
  蜂蜡块 ?蜂蜡 | beeswax pellet, ?beeswax
  皮革条 皮料 | leather strip, leather scrap
  编织图解 | knitting pattern, crochet pattern, ?pattern
  记号扣 | stitch marker
卡盒 牌盒 | deck box, deck case
! 举棋 下棋 大模型 数据模型 娃娃领 娃娃脸 积木式 | color block, game changer, game day, figure flattering, toy story
`;
